import { posix } from "node:path";
import { isWhole, type Parts, unpack } from "./archive.ts";
import { damaged, tooLarge, WORKBOOK_LIMITS, WorkbookError } from "./limits.ts";
import { otherTextCollector, type Report } from "./other-texts.ts";
import { type Context, isShownText, rowCollector } from "./sheet.ts";
import type { OtherText, Row, Sheet, Workbook } from "./types.ts";
import { type DateSystem, readStyles } from "./values.ts";
import { visit, withoutPrefix } from "./xml.ts";

/** How one part of the archive points to another. */
interface Link {
  id: string;
  type: string;
  path: string;
}

interface Tab {
  name: string;
  hidden: boolean;
  linkId: string | undefined;
}

/** An xlsx or xlsm workbook, whole. Throws a `WorkbookError` if it cannot be read so. */
export function readWorkbook(bytes: Uint8Array): Workbook {
  if (!isWhole(bytes)) throw damaged();
  const parts = unpack(bytes);
  const main = linksOf(parts, "").find(({ type }) => type === "officeDocument")?.path ?? "xl/workbook.xml";
  const { tabs, dateSystem } = readTabs(parts.get(main));
  const links = linksOf(parts, main);
  const linked = (type: string): Link | undefined => links.find((link) => link.type === type && parts.has(link.path));
  const stylesPart = parts.get(linked("styles")?.path ?? "");
  const sharedPath = linked("sharedStrings")?.path ?? "";
  const shared = readSharedTexts(parts.get(sharedPath));
  const used = new Set<number>();
  const count = counter();
  const context: Context = {
    styles: stylesPart ? readStyles(stylesPart) : [],
    dateSystem,
    count,
    sharedText(index): string {
      const text = shared[index];
      if (text === undefined) throw damaged();
      used.add(index);
      return text;
    },
  };
  const otherTexts: OtherText[] = [];
  const reporterFor =
    (part: string): Report =>
    (text): void => {
      if (text.trim() === "") return;
      count(text);
      otherTexts.push({ part, text });
    };

  const sheets = tabs.map(({ name, hidden, linkId }): Sheet => {
    const path = links.find(({ id }) => id === linkId)?.path ?? "";
    const rows = readRows(parts.get(path), context, reporterFor(path));
    // No part is read twice, however many tabs point to it.
    parts.delete(path);
    return { name, hidden, rows };
  });
  shared.filter((_, index) => !used.has(index)).forEach(reporterFor(sharedPath));
  parts.delete(sharedPath);
  for (const [path, pieces] of parts) {
    if (pieces.some((piece) => piece.length > 0)) visit(pieces, otherTextCollector(false, reporterFor(path)));
  }
  return { sheets, otherTexts };
}

function readRows(pieces: Uint8Array[] | undefined, context: Context, report: Report): Row[] {
  const rows: Row[] = [];
  const cells = rowCollector(rows, context);
  const others = otherTextCollector(true, report);
  visit(pieces, {
    open: cells.open,
    close(name, text, parent): void {
      cells.close(name, text, parent);
      others.close(name, text, parent);
    },
  });
  return rows;
}

function linksOf(parts: Parts, source: string): Link[] {
  const folder = posix.dirname(source);
  const pieces = parts.get(posix.join(folder, "_rels", `${posix.basename(source)}.rels`));
  const links: Link[] = [];
  if (!pieces) return links;
  visit(pieces, {
    open(_, { Id: id, Type: type, Target: target }): void {
      if (!id || !type || !target) return;
      if (links.length > WORKBOOK_LIMITS.parts) throw tooLarge(`${WORKBOOK_LIMITS.parts} parts`);
      links.push({ id, type: posix.basename(type), path: posix.resolve("/", folder, target).slice(1) });
    },
  });
  return links;
}

function readTabs(pieces: Uint8Array[] | undefined): { tabs: Tab[]; dateSystem: DateSystem } {
  const tabs: Tab[] = [];
  let dateSystem: DateSystem = 1900;
  if (pieces) {
    visit(pieces, {
      open(element, attributes, parent): void {
        const { name = "", state = "visible", date1904 } = attributes;
        if (date1904 === "1" || date1904 === "true") dateSystem = 1904;
        if (element !== "sheet" || parent !== "sheets") return;
        const linkId = Object.entries(attributes).find(([key]) => withoutPrefix(key) === "id")?.[1];
        if (tabs.push({ name, hidden: state !== "visible", linkId }) > WORKBOOK_LIMITS.parts) throw damaged();
      },
    });
  }
  if (tabs.length === 0) throw new WorkbookError("not_a_workbook", "The archive is not an xlsx workbook.");
  return { tabs, dateSystem };
}

function readSharedTexts(pieces: Uint8Array[] | undefined): string[] {
  const texts: string[] = [];
  if (!pieces) return texts;
  const count = counter();
  let runs = "";
  visit(pieces, {
    close(name, text, parent): void {
      if (isShownText(name, parent)) runs += text;
      if (name !== "si") return;
      count(runs);
      texts.push(runs);
      runs = "";
    },
  });
  return texts;
}

function counter(): (text: string) => void {
  let cells = 0;
  let characters = 0;
  return (text) => {
    characters += text.length;
    if (++cells > WORKBOOK_LIMITS.cells) throw tooLarge(`${WORKBOOK_LIMITS.cells} cells`);
    if (characters > WORKBOOK_LIMITS.characters) throw tooLarge(`${WORKBOOK_LIMITS.characters} characters`);
  };
}
