import { isBlankOrComment } from "@gauntlet/project/line";

const ONLY_BRACKETS = /^[\s{}()[\];,]+$/;

/** For a language that we have no grammar for. */
export function holdsNoCode(line: string): boolean {
  return isBlankOrComment(line) || ONLY_BRACKETS.test(line);
}
