import type { Format } from "../format.ts";
import { type FileCoverage, recordWrittenLine } from "../model/coverage.ts";
import { UnusableReport } from "../unusable.ts";
import { detached, visitXml, type XmlVisitor } from "../xml.ts";

export const cobertura: Format<"coverage"> = {
  title: "Cobertura",
  kind: "coverage",
  recognises: ({ root }) => root === "coverage",
  read({ path }): FileCoverage[] {
    const files: FileCoverage[] = [];
    visitXml(path, visitorInto(files));
    return files;
  },
};

function visitorInto(files: FileCoverage[]): XmlVisitor {
  const roots: string[] = [];
  const parents: string[] = [];
  return {
    open(element, { filename, number, hits }): void {
      if (parents.length === 1 && element === "project")
        throw new UnusableReport("report_foreign", "is a Clover report, not Cobertura.");
      if (element === "class") files.push({ path: detached(filename ?? ""), roots, lines: new Map() });
      // A method's lines repeat those of its class.
      if (element === "line" && !parents.includes("methods")) recordWrittenLine(files.at(-1), number, hits);
      parents.push(element);
    },
    text(text): void {
      if (parents.at(-1) === "source" && text.trim() !== "") roots.push(text.trim());
    },
    close(): void {
      parents.pop();
    },
  };
}
