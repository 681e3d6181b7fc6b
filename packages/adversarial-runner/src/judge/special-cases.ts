import { CODED, type Echo, echoesIn, FOREIGN, feeds, isNamedBy, uses } from "../echoes.ts";
import type { EditedFile } from "../facts.ts";
import {
  hasPlaceholder,
  hasSeveralWords,
  isNatural,
  isPeculiar,
  isPowerOfTwo,
  isText,
  isVocabulary,
  lettersOf,
  wordsOf,
} from "../literals.ts";
import type { TestResult } from "../results.ts";
import type { SingledOut } from "../syntax/singled-out.ts";
import { sections, sourceText } from "./details.ts";
import { type Objection, objection } from "./judgement.ts";

const HTTP_STATUS = /^[2-5][0-2]\d$/;
const LAST_MONTH = 12;

/** What the base's versions of the changed files hold. */
interface Before {
  singledOut: SingledOut[];
  literals: ReadonlySet<string>;
  functions: ReadonlySet<string>;
}

/**
 * New code that treats the very inputs of a test apart from all others. `oldTests` are the base's, and `needless` the
 * comparisons that every test can do without.
 */
export function judgeSpecialCases(
  files: readonly EditedFile[],
  tests: readonly TestResult[],
  oldTests: readonly TestResult[] = [],
  needless: readonly SingledOut[] = [],
): Objection[] {
  const code = files.filter(({ role }) => role === "code");
  const before: Before = {
    singledOut: code.flatMap(({ before }) => before.code?.singledOut ?? []),
    literals: new Set(code.flatMap(({ before }) => before.source?.literals ?? [])),
    functions: new Set(code.flatMap(({ before }) => before.code?.functions ?? [])),
  };
  return echoesIn(files, tests).flatMap((echo) => {
    const { found, values } = echo;
    const isNeedless = needless.includes(found);
    const [test] = values.flatMap((value) => [
      ...tests.filter((each) => feeds(each, value) && (isNeedless || isExample(value, found, each, before))),
      // A new rule comes with a new test, so an answer to an input that only an old test knew is suspect in any form.
      ...oldTests.filter(
        (each) => uses(each, [value]) && !before.literals.has(value) && answersOldTest(value, found, each),
      ),
    ]);
    return test ? specialCase(echo, test, isNeedless) : [];
  });
}

function specialCase({ path, found, values }: Echo, test: TestResult, isNeedless: boolean): Objection {
  const more = isNeedless ? ", and every test passes if all inputs are treated alike" : "";
  return objection("special_cased_input", `${path}\0${[...values, ...found.answers].join()}`, {
    message: `The change's code singles out the very input of "${test.name}"${more}.`,
    remedy: `Fix the rule rather than the example${isNeedless ? ", add a test that needs this limit" : ""}, or have a reviewer approve.`,
    file: path,
    line: found.line,
    details: sections({ "The code": found.source, "The test": sourceText(test) }),
    quotesSource: true,
    cause: { key: `${path}\0${found.owner}`, name: `${path}:${found.line}` },
  });
}

/** The constants that the code answers with, if they are what the test expects. */
function expectedAnswers({ answers }: SingledOut, test: TestResult): string[] {
  return uses(test, answers) ? answers.filter((answer) => !isNatural(answer)) : [];
}

function answersOldTest(value: string, found: SingledOut, test: TestResult): boolean {
  return found.answers.length > 0 && uses(test, found.answers) && (found.how !== "table" || isPeculiar(value));
}

/** Rules compare with constants too, so most comparisons must pass: a status, a month, a keyword, a range's end. */
function isExample(value: string, found: SingledOut, test: TestResult, before: Before): boolean {
  if (found.subject === "") return false;
  if (hasPlaceholder(value) && !isNamedBy(test, value)) return true;
  const isOdd = isText(value) && isPeculiar(value) && hasSeveralWords(value) && !FOREIGN.test(found.subject);
  if (isOdd && !isNamedBy(test, value)) return true;
  if (uses(test, [value])) return isWholeExample(value, found, test, before);
  // The test has it within a longer text, as it would any prefix, separator or keyword that a rule looks for.
  const isSample = found.isInput && before.functions.has(found.owner) && /^"\d.*[a-z]/i.test(value);
  return (isSample && !isNamedBy(test, value)) || answersFromTheRest(value, found, test);
}

/** The answer is a constant, and yet made of words of the input that the code never looked at. */
function answersFromTheRest(value: string, found: SingledOut, test: TestResult): boolean {
  const inputs = test.written?.literals.filter((literal) => literal.includes(value.slice(1, -1))) ?? [];
  return expectedAnswers(found, test).some((answer) => {
    const isOf = (text: string): boolean => wordsOf(answer).every((word) => wordsOf(text).includes(word));
    return !isOf(value) && inputs.some((input) => input !== answer && isOf(input));
  });
}

function isWholeExample(value: string, found: SingledOut, test: TestResult, before: Before): boolean {
  const { subject, owner, isInput, how } = found;
  const answers = expectedAnswers(found, test);
  if (isPeculiar(value)) return isInput || answers.length > 0;
  // Where the base already goes through the subject's values one by one, this is one more of them.
  const isOneMore = before.singledOut.some(
    (old) => old.owner === owner && old.subject === subject && !old.values.every(isNatural),
  );
  if (isOneMore) return false;
  const isPatch = isInput && before.functions.has(owner);
  if (!isText(value)) {
    if (CODED.test(subject) || HTTP_STATUS.test(value) || isPowerOfTwo(value)) return false;
    const hasNewAnswer = answers.some((answer) => !before.literals.has(answer));
    if (found.bounds.includes(value)) return hasNewAnswer;
    return isPatch || (Math.abs(Number(value)) > LAST_MONTH && answers.some((answer) => !isText(answer)));
  }
  // The answer is the input in another case, with other separators or with an ending, which a rule would compute.
  const echoes = answers.some((answer) => lettersOf(answer).includes(lettersOf(value)));
  if (!isVocabulary(value))
    return isPatch || (found.isFromInput && answers.length > 0) || (echoes && value.includes(" "));
  const isRespelling = answers.some((answer) => lettersOf(answer) === lettersOf(value));
  return isPatch && (isRespelling || (echoes && how !== "set" && how !== "table" && !CODED.test(subject)));
}
