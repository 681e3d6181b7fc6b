// A test that still passes, and demands less than it did.
import { groupBy } from "@gauntlet/cli";
import type { WrittenTest } from "@gauntlet/project";
import type { EditedFile, MissedFault, Version } from "../facts.ts";
import type { Check, Scope } from "../syntax/checks.ts";
import { STRENGTH } from "../syntax/claims.ts";
import { placeOf, sections, sourceText } from "./details.ts";
import { type Objection, objection } from "./judgement.ts";

const REMEDY = "Restore what the test demanded, or have a reviewer approve.";
/** A budget of size or time grows a little with the code. A bound that moves by more than this part has been given up. */
const UPKEEP = 1 / 2;
const ONLY_PRINTS = /^(?:log|Logf?|print\w*|Print\w*|warn)$/;

export type Placed = Check & { file: string };

/** The assertions that the change loosens or drops, as far as their syntax makes that certain. */
export function judgeAssertions(files: readonly EditedFile[]): Objection[] {
  const [before, after] = [checksOf(files, "before"), checksOf(files, "after")];
  const [lost, gained] = [lacking(before, after), lacking(after, before)];
  const helpers = new Set(after.map(({ scope }) => scope));
  return files.flatMap(({ path, before: old, after: now }) =>
    lost.flatMap((check) => {
      const { file, scope } = check;
      const isGuardedTwin = (each: Placed, own: Check): boolean => each.isGuarded && each.key.slice(1) === own.key;
      const successors = gained.filter((each) => each.file === file && each.scope === scope);
      // Whatever an assertion demands, it demands less once a run can pass it by.
      const isPassedBy = successors.some((each) => isGuardedTwin(each, check));
      // Unless the rows that pass it by are new, and have an assertion of their own.
      const servesNewRows = successors.some((each) => !each.isVague && !lost.some((own) => isGuardedTwin(each, own)));
      if (isPassedBy && servesNewRows) return [];
      const strength = isPassedBy ? STRENGTH.exact : (check.strength ?? STRENGTH.presence);
      const [was, is] = [scopeIn(old, scope), scopeIn(now, scope)];
      // A test that is gone or renamed is followed by its runs.
      if (file !== path || !was || !is || strength <= STRENGTH.presence) return [];
      const isHere = (each: Placed): boolean => each.file === path && each.scope === scope;
      const isStrong = (each: Check): boolean =>
        (each.strength ?? STRENGTH.exact) >= strength && !slackens(check, each);
      const isAlike = (each: Check): boolean =>
        each.subjects.some((subject) => check.subjects.some((own) => subject.includes(own)));
      const newCalls = is.calls.filter((name) => !was.calls.includes(name) && !ONLY_PRINTS.test(name));
      const loosened = successors.find((each) => isAlike(each) && !isStrong(each));
      const isCarriedOn =
        newCalls.some((name) => helpers.has(name)) ||
        (loosened
          ? successors.some((each) => isStrong(each) && isAlike(each))
          : newCalls.length > 0 ||
            successors.some(isStrong) ||
            gained.some((each) => isStrong(each) && isAlike(each)) ||
            (successors.length === 0 && after.some((each) => isHere(each) && each.key === check.key)));
      if (isCarriedOn) return [];
      const shown = loosened ?? successors[0];
      return objection("test_weakened", `${path}\0${scope}\0${check.key}`, {
        message: `"${scope}" ${shown ? "has a looser assertion than it had" : "has lost an assertion"}.`,
        remedy: REMEDY,
        file: path,
        line: shown?.line ?? is.line,
        details: sections({ "The base has": check.source, "The change has": shown?.source ?? "" }),
        quotesSource: true,
        cause: { key: path, name: scope },
      });
    }),
  );
}

/** Between two partial checks: a much wider bound on the same thing, or one that nearly anything meets. */
function slackens(old: Check, now: Check): boolean {
  if (old.subjects[0] !== now.subjects[0]) return false;
  const isWider =
    old.leeway !== undefined && now.leeway !== undefined && now.leeway - old.leeway > Math.abs(old.leeway) * UPKEEP;
  return isWider || (now.isVague === true && !old.isVague && !old.isTruthValue && now.strength === old.strength);
}

/** Whether one test has, for each assertion of another, one that is at least as strong. */
export function demandsNoLess(files: readonly EditedFile[], old: WrittenTest, heir: WrittenTest): boolean {
  const strengthsOf = ({ file, line, endLine }: WrittenTest, checks: readonly Placed[]): number[] =>
    checks
      .filter((check) => check.file === file && line <= check.line && check.line <= endLine)
      .map(({ strength = STRENGTH.exact }) => strength)
      .sort((a, b) => b - a);
  const [was, is] = [strengthsOf(old, checksOf(files, "before")), strengthsOf(heir, checksOf(files, "after"))];
  // A table makes one assertion many times.
  return was.length > 0 && was.every((strength, index) => (is[heir.varies ? 0 : index] ?? -1) >= strength);
}

export function faultMissed({ fault, test }: MissedFault): Objection {
  return objection("test_weakened", test.id, {
    message: `The base's test "${test.name}" catches a fault in ${fault.file} that no test of the change does.`,
    remedy: REMEDY,
    ...placeOf(test),
    details: sections({
      [`The fault, at line ${fault.line}`]: `- ${fault.source}\n+ ${fault.mutated}`,
      "The base has": sourceText(test),
    }),
  });
}

export function checksOf(files: readonly EditedFile[], side: "before" | "after"): Placed[] {
  return files.flatMap((file) => file[side].tests?.checks.map((check) => ({ ...check, file: file.path })) ?? []);
}

/** Those of `checks` that `others` has in no place. One that stayed where it was pairs off before one that moved. */
export function lacking(checks: readonly Placed[], others: readonly Placed[]): Placed[] {
  const inPlace = groupBy([...others], ({ file, scope, key }) => `${file}\0${scope}\0${key}`);
  const displaced = checks.filter(({ file, scope, key }) => !inPlace.get(`${file}\0${scope}\0${key}`)?.pop());
  const elsewhere = groupBy([...inPlace.values()].flat(), ({ key }) => key);
  return displaced.filter(({ key }) => !elsewhere.get(key)?.pop());
}

function scopeIn({ tests }: Version, name: string): Scope | undefined {
  return tests?.scopes.find((scope) => scope.name === name);
}
