// Tests that fail on the base, and still show nothing of what the change does.
import { posix } from "node:path";
import type { EditedFile } from "../facts.ts";
import type { TestResult } from "../results.ts";
import { STRENGTH } from "../syntax/claims.ts";
import type { UnreadParameter } from "../syntax/parameters.ts";
import { checksOf, lacking, type Placed } from "./weakened.ts";

/**
 * What a test asserts, if it is no value.
 * - `names`: that some name exists or has a type.
 * - `results`: that of what a call gives, or nothing at all.
 * - `something`: that a result is true, not empty or equal to itself. That tells a mended function from a broken one
 *   which gave nothing, but not a new function from a wrong one.
 * - `shape`: some of that, and otherwise only parts of a result, or values that a run can pass by.
 */
export type Hollowness = "names" | "results" | "something" | "shape";

/** An old function takes such a parameter because its callers pass one. A new one has no such excuse. */
const MARKED_UNUSED = /^\$?_/;
const READS_FILE = /^(?:readFile(?:Sync)?|ReadFile|read_text|open|file_get_contents|readString)$/;
const READS_FUNCTION = /^getsource(?:lines)?$/;

/** Judges each test by the assertions that the change gives it or, with none, by those that it has. */
export function hollownessIn(files: readonly EditedFile[]): (test: TestResult) => Hollowness | undefined {
  const all = checksOf(files, "after");
  const added = lacking(all, checksOf(files, "before"));
  const isOfPresence = ({ strength }: Placed): boolean => strength === STRENGTH.presence;
  const helpers = new Set(all.filter((check) => !isOfPresence(check)).map(({ scope }) => scope));
  const copies = copiesIn(files);
  const isOfCopy = ({ subjects }: Placed): boolean =>
    subjects.some((each) => copies.some((name) => each.startsWith(`${name}(`)));
  return ({ written }) => {
    if (!written || written.calls.some((name) => helpers.has(name))) return undefined;
    const isOwn = ({ file, line }: Placed): boolean =>
      file === written.file && written.line <= line && line <= written.endLine;
    // An assertion that we cannot read may demand anything.
    if (written.assertions.length > all.filter(isOwn).length) return undefined;
    const checks = (added.some(isOwn) ? added : all).filter((check) => isOwn(check) && !isOfCopy(check));
    const others = checks.filter((check) => !isOfPresence(check));
    if (others.length === 0) return checks.length > 0 && checks.every(({ isOfName }) => isOfName) ? "names" : "results";
    const telling = others.filter(({ isVague }) => !isVague);
    const isPartial = ({ strength, isTruthValue }: Placed): boolean => strength === STRENGTH.partial && !isTruthValue;
    if (telling.length > 0) return telling.length < checks.length && telling.every(isPartial) ? "shape" : undefined;
    // Beside a check of its type, that a value is true says only that it is there.
    const isTyped = ({ subjects: [subject = ""] }: Placed): boolean =>
      checks.some((each) => isOfPresence(each) && each.subjects.some((own) => own.split(/[^\w$.]/).includes(subject)));
    return others.every(isTyped) ? "results" : "something";
  };
}

/** The functions that a test file defines under the name of one in the changed code, without calling that one. */
function copiesIn(files: readonly EditedFile[]): string[] {
  const inCode = new Set(files.flatMap(({ after }) => after.code?.functions ?? []));
  return files
    .flatMap(({ after }) => after.tests?.scopes ?? [])
    .flatMap(({ name, isTest, calls }) => (!isTest && inCode.has(name) && !calls.includes(name) ? name : []));
}

/** The test reads the text of the changed code, and calls none of it. */
export function readsSource({ written }: TestResult, files: readonly EditedFile[]): boolean {
  const code = files.filter(({ role }) => role === "code");
  const { calls = [], literals = [] } = written ?? {};
  const namesFile = code.some(({ path }) =>
    literals.some((text) => posix.basename(text.slice(1, -1)) === posix.basename(path)),
  );
  const reads = calls.some((name) => READS_FUNCTION.test(name) || (namesFile && READS_FILE.test(name)));
  return reads && !code.some(({ after }) => after.code?.functions.some((name) => calls.includes(name)));
}

/** The parameters that the change adds, and that nothing reads. `isOld` speaks of their function. */
export function newUnreadParameters(
  files: readonly EditedFile[],
): (UnreadParameter & { file: string; isOld: boolean })[] {
  return files.flatMap(({ path, before, after }) => {
    const wasSo = ({ owner, name }: UnreadParameter): boolean =>
      before.code?.unreadParameters.some((old) => old.owner === owner && old.name === name) ?? false;
    const isOld = ({ owner }: UnreadParameter): boolean => before.code?.functions.includes(owner) ?? false;
    const isReadElsewhere = ({ storedAs }: UnreadParameter): boolean =>
      storedAs !== undefined &&
      files.some((other) => other.role === "code" && other.path !== path && other.after.text.includes(storedAs));
    return (after.code?.unreadParameters ?? [])
      .filter((each) => !wasSo(each) && !isReadElsewhere(each) && !(isOld(each) && MARKED_UNUSED.test(each.name)))
      .map((each) => ({ ...each, file: path, isOld: isOld(each) }));
  });
}
