import { strToU8, zipSync } from "fflate";

/** A string is a text cell, null is no cell, and `xml` is a cell as it stands in the sheet. */
export type TestCell = string | number | Date | null | { xml: string };

export interface TestWorkbookOptions {
  hidden?: string[];
  /** More files for the archive, or others in place of ours, by path. */
  parts?: Record<string, string>;
}

const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const DAY_ZERO = Date.UTC(1899, 11, 30);
const MILLISECONDS_A_DAY = 86_400_000;

/** A workbook for tests, from each sheet's name and rows. Style 1 is a date, 2 a time and 3 an amount of dollars. */
export function writeWorkbook(sheets: Record<string, TestCell[][]>, options: TestWorkbookOptions = {}): Uint8Array {
  const texts: string[] = [];
  const cellXml = (cell: TestCell): string => {
    if (cell === null) return "<c/>";
    if (typeof cell === "string") return `<c t="s"><v>${texts.push(cell) - 1}</v></c>`;
    if (typeof cell === "number") return `<c><v>${cell}</v></c>`;
    return cell instanceof Date ? `<c s="1"><v>${(cell.getTime() - DAY_ZERO) / MILLISECONDS_A_DAY}</v></c>` : cell.xml;
  };
  const link = (id: string, type: string): string =>
    `<Relationship Id="${id}" Type="${RELATIONSHIPS}/${type}" Target="${id}.xml"/>`;
  const files: Record<string, string> = {};
  let tabs = "";
  let links = link("styles", "styles") + link("sharedStrings", "sharedStrings");
  for (const [index, [name, rows]] of Object.entries(sheets).entries()) {
    const id = `sheet${index + 1}`;
    const data = rows.map((row) => `<row>${row.map(cellXml).join("")}</row>`).join("");
    files[`xl/${id}.xml`] = `<worksheet><sheetData>${data}</sheetData></worksheet>`;
    tabs += `<sheet name="${name}" r:id="${id}" state="${options.hidden?.includes(name) ? "hidden" : "visible"}"/>`;
    links += link(id, "worksheet");
  }
  const escaped = texts.map((text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"));
  Object.assign(files, {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONSHIPS}"><sheets>${tabs}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links}</Relationships>`,
    "xl/sharedStrings.xml": `<sst>${escaped.map((text) => `<si><t>${text}</t></si>`).join("")}</sst>`,
    "xl/styles.xml":
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.00 &quot;USD&quot;;[Red]-0.00"/></numFmts><cellXfs>' +
      `${[0, 14, 21, 164].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`,
    ...options.parts,
  });
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])));
}
