const EMPTY_COMMENT_OR_BRACKET = /^(?:$|\/\/|\/\*|\*(?: |\/|$)|#(?: |$)|-- |[\s{}()[\];,]+$)/;

/** What one line shows by itself, for a language that we have no grammar for. */
export function holdsNoCode(line: string): boolean {
  return EMPTY_COMMENT_OR_BRACKET.test(line.trim());
}
