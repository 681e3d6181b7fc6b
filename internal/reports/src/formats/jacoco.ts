import type { Format } from "../format.ts";
import { type FileCoverage, recordWrittenLine } from "../model/coverage.ts";
import { detached, visitXml } from "../xml.ts";

export const jacoco: Format<"coverage"> = {
  title: "JaCoCo",
  kind: "coverage",
  recognises: ({ root }) => root === "report",
  read({ path }): FileCoverage[] {
    const files: FileCoverage[] = [];
    let folder = "";
    visitXml(path, {
      open(element, { name = "", nr: line, ci: coveredInstructions = "0" }): void {
        if (element === "package") folder = name && `${name}/`;
        else if (element === "sourcefile") files.push({ path: detached(folder + name), roots: [], lines: new Map() });
        else if (element === "line") recordWrittenLine(files.at(-1), line, coveredInstructions);
      },
    });
    return files;
  },
};
