import { asNumber } from "@gauntlet/cli";
import { UnusableReport } from "../unusable.ts";
import { detached, type XmlVisitor } from "../xml.ts";
import { type FileCoverage, recordLine } from "./model.ts";

export function coberturaVisitor(files: FileCoverage[]): XmlVisitor {
  const roots: string[] = [];
  const parents: string[] = [];
  return {
    open(element, { filename, number, hits }): void {
      if (parents.length === 1 && element === "project")
        throw new UnusableReport("report_foreign", "is a Clover report, not Cobertura.");
      if (element === "class") files.push({ path: detached(filename ?? ""), roots, lines: new Map() });
      // A method's lines repeat those of its class.
      if (element === "line" && !parents.includes("methods")) addLine(files, number, hits);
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

export function jacocoVisitor(files: FileCoverage[]): XmlVisitor {
  let folder = "";
  return {
    open(element, { name = "", nr, ci = "0" }): void {
      if (element === "package") folder = name && `${name}/`;
      else if (element === "sourcefile") files.push({ path: detached(folder + name), roots: [], lines: new Map() });
      else if (element === "line") addLine(files, nr, ci);
    },
  };
}

function addLine(files: FileCoverage[], lineText: string | undefined, hitsText: string | undefined): void {
  const [file, line, hits] = [files.at(-1), asNumber(lineText), asNumber(hitsText)];
  if (!file || line === undefined || hits === undefined) {
    throw new UnusableReport("report_malformed", "has a <line> with no file, number or hit count.");
  }
  recordLine(file.lines, line, hits > 0);
}
