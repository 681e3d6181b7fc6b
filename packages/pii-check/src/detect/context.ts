import { ACRONYMS, CUES, type Cue, FILLERS, WORD } from "./cues.ts";

/** What the words around a value say about it. */
export interface Context {
  /** The cue that stands right before or after the value, or heads its column. */
  label?: Cue;
  /** Every telling word nearby, the label included, and what they stand for. */
  words: string[];
  cues: Cue[];
  /** Whether it stands among words, as in a sentence, and not among symbols, as in code. */
  inSentence: boolean;
}

const REACH = 100;
const MOST_WORDS = 12;
const LAST_DIGIT = "9".charCodeAt(0);
/** Only after one of these is a pair of words worth putting together. */
const ENDS_OF_PHRASES = new Set([...CUES.keys()].flatMap((words) => words.split(" ").slice(1)));
/** "555 0100 (office)", and "555 0100 is my new number". */
const LABEL_AFTER = /^[ -]{0,3}[([]?(\p{L}+)(.{0,3})/u;
/** "Office: 555 0100", and "Home 555 0100, work 555 0101", but not "we work 1200 1800". */
const LINE_LABEL = /(?:[:.]| -)\s*$|(?:^|\d[,;] )\p{L}{4,} $/u;
const WORD_BEFORE = /(?<=(?<!\p{L})([a-z]{2,16})[ :=#"]{1,4})/uy;
const NAMED_AFTER = /^ (?:is|was) ((?:\p{L}+ ?){1,5})/u;
/** "Why does 555 0100 keep calling?" */
const SPOKEN_OF_AFTER =
  /^(?: \p{L}+){0,4} (?:call(?:ed|ing)|text(?:ed|ing)|messag(?:ed|ing)|r[ai]ng(?:ing)?|contact|best number)\b/u;
const SENTENCE_BEFORE = /(?:\p{L}{2}[ ']\p{L}+[:,?]?| (?:to|on|from)|\b(?:Call|Dial|Ring|Text)) $/u;
const STREET_AFTER =
  /^ (?:\p{L}[\p{L}.'-]* ){0,3}(?:street|st|road|rd|avenue|ave|lane|ln|drive|dr|boulevard|blvd|way|court|place|square|terrace|highway|apt|suite)\b/iu;

export function contextOf(text: string, start: number, end: number, heading = ""): Context {
  const lead = leadOf(text, start);
  const tail = text.slice(end, end + REACH / 2);
  // A cell's column says what its first value is, as a label would.
  const context = readWords(/\p{L}/u.test(lead) ? lead : `${heading}: ${lead}`);
  const named = NAMED_AFTER.exec(tail)?.[1];
  if (named) {
    const { words, cues } = readWords(named);
    context.words.push(...words);
    context.cues.push(...cues);
  }
  if (SPOKEN_OF_AFTER.test(tail)) context.cues.push("calling");
  const isHouseNumber = /^ \p{Lu}/u.test(tail) && STREET_AFTER.test(tail);
  if (isHouseNumber && (context.label ?? "line") === "line") context.label = "place";
  context.label ??= labelAfter(tail);
  context.inSentence = SENTENCE_BEFORE.test(lead.slice(-30)) || /^,? \p{Ll}+ \p{L}/u.test(tail);
  if (isBesideEmail(lead, tail)) context.cues.push("calling");
  return context;
}

/** "order 1234567": a label that `contextOf` would find too, but after reading the whole line. */
export function isLabelledImpersonal(text: string, start: number): boolean {
  WORD_BEFORE.lastIndex = start;
  const word = WORD_BEFORE.exec(text)?.[1] ?? "";
  const cue = CUES.get(word);
  return (cue === "other" || cue === "reference") && !ENDS_OF_PHRASES.has(word);
}

/** The line up to the value or, for a value that starts its line, the line above: forms put their labels there. */
function leadOf(text: string, start: number): string {
  const lead = text.slice(Math.max(0, start - REACH), start);
  const filled = lead.trimEnd();
  const lastReturn = filled.includes("\r") ? filled.lastIndexOf("\r") : -1;
  return lead.slice(Math.max(filled.lastIndexOf("\n"), lastReturn) + 1);
}

/** Backwards from the value. */
function readWords(lead: string): Context {
  const context: Context = { words: [], cues: [], inSentence: false };
  const words = lead.match(WORD)?.slice(-MOST_WORDS) ?? [];
  let adjacent = true;
  for (let index = words.length - 1; index >= 0; index--) {
    const written = words[index] ?? "";
    // Half of a log's words are numbers, and none is a cue.
    if (written.charCodeAt(0) <= LAST_DIGIT) {
      adjacent = false;
      continue;
    }
    const single = written.toLowerCase();
    const pair = ENDS_OF_PHRASES.has(single) ? `${words[index - 1]?.toLowerCase()} ${single}` : single;
    const word = pair !== single && CUES.has(pair) ? pair : single;
    const listed = CUES.get(word);
    const cue = listed && ACRONYMS.has(word) && written !== word.toUpperCase() ? undefined : listed;
    if (cue && adjacent && (cue !== "line" || LINE_LABEL.test(lead))) context.label = cue;
    // What was said before an address began is not about its house number or postcode.
    if (cue === "place") break;
    if (cue) {
      context.words.push(word);
      context.cues.push(cue);
    }
    adjacent &&= !cue && FILLERS.has(single);
  }
  return context;
}

function labelAfter(tail: string): Cue | undefined {
  const [, word = "", next = ""] = LABEL_AFTER.exec(tail) ?? [];
  const cue = CUES.get(word.toLowerCase());
  if (cue === "phone" && !/^\.?(?::| ?[+(]?\d)/.test(next)) return cue;
  return cue === "line" && word.length > 1 && !/^:|^ \p{Lu}/u.test(next) ? cue : undefined;
}

/** As in a signature, where the two stand together and neither has a label. */
function isBesideEmail(lead: string, tail: string): boolean {
  if (!lead.includes("@") && !tail.includes("@")) return false;
  const isOwnLine = /[\r\n] *$/.test(lead) && /^ *\r?\n *[\w.+-]+@/.test(tail);
  return isOwnLine || /^ \| [\w.+-]+@/.test(tail) || /@[\w.-]+(?: *[\r\n|]\s*|, | or (?:\w+ )?)$/.test(lead);
}
