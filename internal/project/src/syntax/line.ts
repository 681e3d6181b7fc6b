const WHOLE_LINE_COMMENT = /^\s*(?:\/\/|\/\*(?!.*\*\/\s*\S)|\*(?:\s|\/|$)|#(?:\s|$)|--\s|<!--(?!.*-->\s*\S))/;

/** What one line shows by itself, in any language. Where a file's grammar is at hand, its `codeLines` know better. */
export function isBlankOrComment(line: string): boolean {
  return line.trim() === "" || WHOLE_LINE_COMMENT.test(line);
}
