const QUOTE = 34;
const TAB = 9;
const LINE_FEED = 10;
const RETURN = 13;
const LINE_BREAK = /[\r\n]/g;

/**
 * A delimited text as rows and cells. It keeps only each cell's offset, so a million rows cost little more than their
 * text, and it forgives what banks write: ragged rows, mixed line ends, spaces around quotes, quotes left unescaped.
 */
export class Grid {
  /** The line on which a quote opens and never closes. That cell is read as if it were not quoted. */
  readonly openQuoteLine: number | undefined;
  /** Where each cell starts, and after each row, one past where its last cell ends. */
  private readonly offsets = new Integers();
  private readonly firstCells = new Integers();
  private readonly lines = new Integers();

  constructor(
    readonly text: string,
    readonly delimiter: string,
  ) {
    const separator = delimiter.charCodeAt(0);
    let line = 1;
    let at = 0;
    // Few quoted cells reach past it, and the others need no counting of lines.
    let nextBreak = -1;
    while (at < text.length) {
      this.firstCells.push(this.offsets.length);
      this.lines.push(line);
      do {
        this.offsets.push(at);
        const opening = skipPadding(text, at, separator);
        if (text.charCodeAt(opening) === QUOTE) {
          const end = this.openQuoteLine ? -1 : endOfQuoted(text, opening, separator);
          if (end < 0) this.openQuoteLine ??= line;
          if (nextBreak < at) nextBreak = nextLineBreak(text, at);
          if (end <= nextBreak) at = Math.max(at, end);
          for (; at < end; at++) if (endsLine(text, at)) line++;
        }
        while (!endsCell(text, at, separator)) at++;
      } while (text.charCodeAt(at++) === separator);
      this.offsets.push(at);
      if (text.charCodeAt(at - 1) === RETURN && text.charCodeAt(at) === LINE_FEED) at++;
      line++;
    }
    this.firstCells.push(this.offsets.length);
  }

  get rowCount(): number {
    return this.lines.length;
  }

  /** The line of the file, from 1, on which the row starts. */
  line(row: number): number {
    return this.lines.at(row);
  }

  width(row: number): number {
    return this.firstCells.at(row + 1) - this.firstCells.at(row) - 1;
  }

  /** Where a cell is in the text, with its quotes and padding. */
  span(row: number, column: number): { start: number; end: number } {
    const index = this.firstCells.at(row) + column;
    return { start: this.offsets.at(index), end: this.offsets.at(index + 1) - 1 };
  }

  /** A cell's value, unquoted and trimmed. Empty where the row is too short. */
  cell(row: number, column: number): string {
    if (column < 0 || column >= this.width(row)) return "";
    const { start, end } = this.span(row, column);
    const raw = this.text.slice(start, end).trim();
    if (raw.charCodeAt(raw.length - 1) !== QUOTE) return raw;
    // ="0123" is how banks keep a spreadsheet from reading a number.
    const opening = raw.startsWith('="') ? 1 : 0;
    if (raw.charCodeAt(opening) !== QUOTE) return raw;
    const quoted = raw.slice(opening + 1, -1);
    return (quoted.includes('"') ? quoted.replaceAll('""', '"') : quoted).trim();
  }

  cells(row: number): string[] {
    const cells: string[] = [];
    for (let column = 0, width = this.width(row); column < width; column++) cells.push(this.cell(row, column));
    return cells;
  }
}

function endsCell(text: string, at: number, separator: number): boolean {
  const code = text.charCodeAt(at);
  return code === separator || code === LINE_FEED || code === RETURN || at >= text.length;
}

function endsLine(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code === LINE_FEED || (code === RETURN && text.charCodeAt(at + 1) !== LINE_FEED);
}

function nextLineBreak(text: string, from: number): number {
  LINE_BREAK.lastIndex = from;
  return LINE_BREAK.test(text) ? LINE_BREAK.lastIndex - 1 : text.length;
}

function skipPadding(text: string, from: number, separator: number): number {
  let at = from;
  while (text[at] === " " || (text[at] === "\t" && separator !== TAB)) at++;
  return at;
}

/** Just past the quote that closes the cell, or -1. A cell may hold line breaks or unescaped quotes, but not both. */
function endOfQuoted(text: string, opening: number, separator: number): number {
  // Nearly always the next quote closes the cell, and the search for it is far quicker than the loop below.
  const afterNext = text.indexOf('"', opening + 1) + 1;
  if (afterNext > 0 && endsCell(text, afterNext, separator)) return afterNext;
  let stray = -1;
  let inQuotation = false;
  let multiline = false;
  for (let at = opening + 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      // In `"Everyday" 01,"Grocer"`, the first cell only begins with a quoted word.
      if (stray >= 0 && opensCell(text, at, separator)) break;
      // In `"Café "Rose""`, the last two quotes are no escape: one ends the quotation, and one the cell.
      if (text.charCodeAt(at + 1) === QUOTE && !inQuotation) at++;
      else if (endsCell(text, skipPadding(text, at + 1, separator), separator)) return at + 1;
      else if (multiline) return -1;
      else {
        inQuotation = !inQuotation;
        if (stray < 0) stray = at;
      }
    } else if (code === LINE_FEED || code === RETURN) {
      if (stray >= 0) break;
      multiline = true;
    }
  }
  // `"Joe's" Diner` only begins with a quoted word.
  return stray < 0 ? -1 : stray + 1;
}

/** Whether the quote at this place follows a delimiter, and has something after it. */
function opensCell(text: string, at: number, separator: number): boolean {
  let before = at - 1;
  while (text[before] === " ") before--;
  return text.charCodeAt(before) === separator && !endsCell(text, at + 1, separator);
}

class Integers {
  length = 0;
  private values = new Int32Array(256);

  push(value: number): void {
    if (this.length === this.values.length) {
      const grown = new Int32Array(this.length * 2);
      grown.set(this.values);
      this.values = grown;
    }
    this.values[this.length++] = value;
  }

  at(index: number): number {
    return this.values[index] ?? 0;
  }
}
