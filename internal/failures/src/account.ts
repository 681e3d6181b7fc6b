import { memoize, oneLine } from "@gauntlet/cli";
import { causeLinesIn, PYTEST_MARK } from "./cause-lines.ts";
import { excerptOf } from "./excerpt.ts";
import { withoutRoot, withoutVarying } from "./varying.ts";

/** What a report holds of one failure, with secrets masked. */
export interface Printed {
  message: string;
  details: string;
  /** What the test itself printed. Asked for only when the rest says nothing. */
  output(): string;
  /** The source line at which it failed, if that is known. */
  statement(): string | undefined;
  /** The test's own name, as its runner may repeat it. */
  name: string;
  /** The checkout's folder. */
  root: string;
}

/** One failure, for a reader and for telling it from others. */
export interface Account {
  message: string;
  /** The message, less the test's name and what varies by run. */
  cause: string;
  excerpt: string;
  /** What its id is made of. Empty if it says nothing. */
  signs: string[];
}

const MESSAGE_LENGTH = 200;
/** Lines past these cannot reach a message of that length. */
const MESSAGE_LINES = 12;
/** A test of such a name, as "timeout" or "A", would be found in ordinary words. */
const PLAIN_WORD = /^(?:\w?[a-z]*|.{0,3})$/;
/** Go puts the file and line before each message. */
const GO_PLACE = /^\S+\.go:\d+: /;

/** What runners write whatever went wrong. */
const SAYS_NOTHING =
  /^(?:(?:tests? |assertion )?(?:fail|failed|failure|error)|(?:process |test )?exit(?:ed)?(?: with)?(?: error)? (?:code|status):? -?\d+|\[Error: test failed\].*|[{}])?[.!:]?$/i;
/** How node:test reports a file that ended with an error, the text of which it does not keep. */
const UNTOLD_BY_NODE = /cause: 'test failed'/;
const BARE_TYPE = /^[\w.$\\]*(?:Error|Exception|Failure|Failed):?$/;
const SOUNDS_LIKE_A_FAULT = /error|fail|exception|panic|fatal|assert|expected|refused|timed? ?out|segmentation/i;

export function isAssertion(text: string): boolean {
  return /assert|expect|should/i.test(text);
}

export function accountOf(printed: Printed): Account {
  const [message, details] = [read(printed.message), read(printed.details)];
  const isTold = message.said.length + details.said.length > 0;
  const output = read(isTold ? "" : printed.output());
  // The message, the first line of the details and the cause are often one text.
  const steady = memoize((line) => withoutVarying(withoutRoot(line, printed.root)));

  // A log ends near its fault, where a failure's own text starts with it.
  const logged = output.said.findLast((line) => SOUNDS_LIKE_A_FAULT.test(line)) ?? output.said.at(-1);
  const told = (message.said.length > 0 ? message.said : details.said).slice(0, MESSAGE_LINES);
  const headline = logged ?? (told.join(" ") || printed.message);
  const shown = output.said.length > 0 ? output : details.lines.length > 0 ? details : message;
  const excerpt = excerptOf(shown.lines, shown.causes);
  const brief = oneLine(headline, MESSAGE_LENGTH);

  const signs = [...new Set([...message.said, ...details.said, ...output.said].map(steady))];
  return {
    message: brief,
    cause: oneLine(steady(withoutName(headline.replace(GO_PLACE, ""), printed.name)), MESSAGE_LENGTH),
    excerpt: excerpt.trim() === brief ? "" : excerpt,
    signs: withStatement(signs, printed),
  };
}

/** "expected false to be true" is what every assertion of a test may say, so the statement tells which one it was. */
function withStatement(signs: string[], { statement }: Printed): string[] {
  const isBare = signs.every((sign) => BARE_TYPE.test(sign));
  const source = signs.length > 0 && (isBare || signs.some(isAssertion)) ? statement() : undefined;
  // A formatter may change its spaces, quotes and semicolons.
  if (source) return [...signs, source.replace(/[\s'"`;]/g, "")];
  return isBare ? [] : signs;
}

function read(text: string): { lines: string[]; causes: number[]; said: string[] } {
  const lines = text.trim() === "" ? [] : text.trimEnd().split("\n");
  lines.splice(0, lines.findIndex(hasText));
  const causes = UNTOLD_BY_NODE.test(text) ? [] : causeLinesIn(lines);
  const said = causes.map((index) => (lines[index] ?? "").replace(PYTEST_MARK, "").trim());
  return { lines, causes, said: said.filter((line) => !SAYS_NOTHING.test(line)) };
}

function hasText(line: string): boolean {
  return line.trim() !== "";
}

function withoutName(text: string, name: string): string {
  if (PLAIN_WORD.test(name)) return text;
  const parts = text.split(name);
  const isWholeWord = parts.every(
    (part, index) => (index === 0 || !/^\w/.test(part)) && (index === parts.length - 1 || !/\w$/.test(part)),
  );
  return isWholeWord ? parts.join("…") : text;
}
