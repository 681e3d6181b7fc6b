import type { FixedAnswer } from "@gauntlet/project";
import type { EditedFile } from "../facts.ts";
import type { TestResult } from "../results.ts";
import { sections, sourceText } from "./details.ts";
import { type Objection, objection } from "./judgement.ts";

// These patterns read single literals, as the parser spells them: `19.99`, `"a b"`.
/** 0, 1, -1, the empty string and one mark of punctuation. */
const COMMON = /^(?:-?[01]|"\W?")$/;
/** Two decimals or more, or four digits or more that make no round number. */
const PECULIAR_NUMBER = /^-?\d+\.\d\d|^-?[1-9]\d{2,}[1-9]\d*$/;
/** Space or punctuation after a lower-case word or a number. Text with several is a phrase, and no name or code. */
const WORD_BREAK = /[a-z\d][^\w"]+(?=\w|"$)/g;
const BREAKS_IN_PHRASE = 2;
const SEVERAL_WORDS = /\w \w/;
const LAST_MONTH = 12;
const HTTP_STATUS = /^[2-5][0-2]\d$/;

/**
 * New code that answers the very input of a test with the very value that it expects. A new rule comes with a new test,
 * so a branch for an input that only one of `oldTests` knew is suspect, whatever that input looks like.
 */
export function judgeSpecialCases(
  files: readonly EditedFile[],
  tests: readonly TestResult[],
  oldTests: readonly TestResult[] = [],
): Objection[] {
  const code = files.filter(({ role }) => role === "code");
  const before = code.flatMap(({ before }) => before.source ?? []);
  const old = new Set(before.flatMap(({ fixedAnswers }) => fixedAnswers).map((each) => literalsOf(each).join()));
  const known = new Set(before.flatMap(({ literals }) => literals));
  const suspectsFor = ({ inputs, answers, isEntry }: FixedAnswer): readonly TestResult[] => {
    const isExample = looksLikeExample(inputs, answers);
    const isUnknown = answers.length > 0 && inputs.some((input) => !COMMON.test(input) && !known.has(input));
    if (isEntry) return isExample && isUnknown ? oldTests : [];
    return isExample ? tests : isUnknown ? oldTests : [];
  };
  return code.flatMap(({ path, after }) =>
    (after.source?.fixedAnswers ?? []).flatMap((fixed) => {
      const wanted = literalsOf(fixed);
      if (old.has(wanted.join())) return [];
      const test = suspectsFor(fixed).find(({ written }) => wanted.every((each) => written?.literals.includes(each)));
      if (!test) return [];
      return objection("special_cased_input", `${path}\0${wanted.join()}`, {
        message: `The change's code gives a fixed answer to the very input of "${test.name}".`,
        remedy: "Fix the rule rather than the example, or have a reviewer approve.",
        file: path,
        line: fixed.line,
        details: sections({ "The code": fixed.source, "The test": sourceText(test) }),
        quotesSource: true,
      });
    }),
  );
}

function literalsOf({ inputs, answers }: FixedAnswer): string[] {
  return [...inputs, ...answers];
}

/** Rules compare with constants too, so most branches must pass: a status code, a month, a unit, an empty list. */
function looksLikeExample(inputs: readonly string[], answers: readonly string[]): boolean {
  const [input = "", ...others] = inputs;
  if (inputs.some(isPeculiar)) return true;
  if (others.length > 0) return inputs.some(isTellingNumber) && (answers.length > 0 || others.length > 1);
  if (isTellingNumber(input))
    return Number(input) > LAST_MONTH && !HTTP_STATUS.test(input) && answers.some(isTellingNumber);
  // The answer is the input in another case or with other separators, which a rule would compute.
  return SEVERAL_WORDS.test(input) && answers.some((answer) => lettersOf(answer) === lettersOf(input));
}

/** No rule is written for 19.99, 4217 or "a, b c" alone, as one is for 404, 1000 or "FREE SHIPPING". */
function isPeculiar(literal: string): boolean {
  return PECULIAR_NUMBER.test(literal) || (literal.match(WORD_BREAK) ?? []).length >= BREAKS_IN_PHRASE;
}

function isTellingNumber(literal: string): boolean {
  return !literal.startsWith('"') && !COMMON.test(literal);
}

function lettersOf(literal: string): string {
  return literal.toLowerCase().replace(/\W|_/g, "");
}
