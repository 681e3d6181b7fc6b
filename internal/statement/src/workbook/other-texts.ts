import { isShownText } from "./sheet.ts";
import type { Visitor } from "./xml.ts";

export type Report = (text: string) => void;

/** Elements whose runs of differently formatted text make one text: a comment, a text box's paragraph, a cell. */
const PARAGRAPHS = new Set(["text", "p", "is"]);
/** Elements that hold what a person typed. The others hold layout, whose long numbers would pass for identifiers. */
const TYPED = new Set([
  ...["f", "definedName", "author"],
  ...["oddHeader", "oddFooter", "evenHeader", "evenFooter", "firstHeader", "firstFooter"],
  ...["creator", "lastModifiedBy", "title", "subject", "description", "keywords", "lpwstr"],
]);

/** Reports the texts of a part that are not in a cell of one of the workbook's sheets. */
export function otherTextCollector(isSheet: boolean, report: Report): Required<Visitor> {
  let paragraph = "";
  return {
    open(name, { v: cached, Target: target, TargetMode: mode }): void {
      // A pivot table keeps a copy of its source, which outlives the sheet that it came from.
      if (name === "s" && cached) report(cached);
      if (mode === "External" && target) report(target);
    },
    close(name, text, parent): void {
      if (TYPED.has(name)) report(text);
      else if (isSheet) return;
      else if (name === "v") report(text);
      else if (isShownText(name, parent)) paragraph += text;
      else if (PARAGRAPHS.has(name)) {
        report(paragraph + text);
        paragraph = "";
      }
    },
  };
}
