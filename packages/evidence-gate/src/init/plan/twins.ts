// A job's conditions, so that they hold for a merge request where they held for its branch. A merge request's pipeline
// has no $CI_COMMIT_BRANCH, and `only` and `except` match no branch's name or pattern there.
import { evaluate, isMapping, list, type Mapping, mapComparisons, mapping, type Occasion, strings } from "@gauntlet/ci";
import type { Conditional, Occasions } from "./occasions.ts";

export const IN_MERGE_REQUESTS = '$CI_PIPELINE_SOURCE == "merge_request_event"';
const ELSEWHERE = IN_MERGE_REQUESTS.replace("==", "!=");
const SOURCE = "$CI_MERGE_REQUEST_SOURCE_BRANCH_NAME";
/** What `only` and `except` call such a pipeline. */
const MERGE_REQUESTS = "merge_requests";
const EVERY_BRANCH = /^(?:branches|push(?:es)?)(?=@|$)/;
const NO_BRANCH = /^(?:tag|api|external|(?:external_pull|merge)_request|pipeline|schedule|trigger|web|chat)s?(?:@|$)/;

/** The rules, with a twin for merge requests of each that would decide otherwise there. Opt-outs still apply. */
export function withMergeRequestRules({ keys, variables }: Conditional, occasions: Occasions): Mapping[] {
  const { anyBranch, anyRequest, sourceBranches, defaultBranch } = occasions;
  const rules = list(keys.rules).map(mapping);
  const holds = (rule: Mapping, known: Occasion["variables"]): boolean | undefined =>
    typeof rule.if === "string" ? evaluate(rule.if, known) : true;
  const onBranch = (rule: Mapping): boolean | undefined => holds(rule, anyBranch.variables);
  const inRequest = (rule: Mapping): boolean | undefined => holds(rule, anyRequest.variables);
  const mayHoldOn = (rule: Mapping, branch: Occasion): boolean =>
    holds(rule, { ...branch.variables, ...variables }) !== false;
  const isForChanges = (rule: Mapping): boolean => sourceBranches.some((branch) => mayHoldOn(rule, branch));
  const isAlike = (rule: Mapping): boolean =>
    (onBranch(rule) !== undefined && onBranch(rule) === inRequest(rule)) ||
    // An opt-out by a label, which only merge requests have.
    (rule.when === "never" &&
      /merge_request/i.test(`${rule.if}`) &&
      onBranch(rule) === false &&
      inRequest(rule) === undefined) ||
    forMergeRequests(`${rule.if}`, occasions) === `${rule.if}`.trim();

  const decider = rules.findIndex((rule) => onBranch(rule) && !rule.changes && !rule.exists);
  const reached = rules.slice(0, decider < 0 ? undefined : decider + 1);
  const lastToAdmit = rules.findLastIndex(
    (rule) => rule.when !== "never" && (isForChanges(rule) || inRequest(rule) !== false),
  );
  const twinOf = (rule: Mapping): Mapping[] => {
    // The default branch keeps its own pipeline, and what it alone starts must not start twice.
    const isForDefault =
      rule.when !== "never" && rule.when !== "manual" && !isForChanges(rule) && mayHoldOn(rule, defaultBranch);
    if (!reached.slice(0, lastToAdmit + 1).includes(rule) || onBranch(rule) === false || isForDefault) return [];
    const { if: condition, ...rest } = rule;
    return [{ if: onBranch(rule) ? IN_MERGE_REQUESTS : twinCondition(`${condition}`, occasions), ...rest }];
  };

  // No merge request may come as far as a rule that would wrongly hold for it, nor beyond the one that a branch ends at.
  const wrong = reached.findIndex((rule) => !isAlike(rule) && inRequest(rule) !== false);
  const shared = wrong < 0 ? rules : rules.slice(0, wrong);
  const rest = rules.slice(shared.length);
  const twins = rest.flatMap(twinOf);
  const isOpen =
    !twins.some((twin) => twin.if === IN_MERGE_REQUESTS && !twin.changes && !twin.exists) &&
    rest.some((rule) => rule.when !== "never" && inRequest(rule) !== false);
  return [
    ...shared.flatMap((rule) => (isAlike(rule) ? [rule] : [rule, ...twinOf(rule)])),
    ...twins,
    ...(isOpen ? [{ if: IN_MERGE_REQUESTS, when: "never" }] : []),
    ...rest,
  ];
}

/** The same for `only` and `except`. It gives just the keywords that change. */
export function withMergeRequestRefs({ only, except }: Mapping, occasions: Occasions): Mapping {
  const differs = (test: string): boolean => forMergeRequests(test, occasions) !== test.trim();
  const [wanted, refused] = [partsOf(only), partsOf(except)];
  const keys: Mapping = {};
  if (only) {
    // With no refs, `only` means branches and tags.
    const refs = wanted.refs.length > 0 ? wanted.refs : ["branches", "tags"];
    const all = refs.filter((ref) => EVERY_BRANCH.test(ref)).map((ref) => ref.replace(EVERY_BRANCH, MERGE_REQUESTS));
    const names =
      all.length > 0
        ? []
        : refs.filter((ref) => ref !== occasions.defaultBranch.variables.CI_COMMIT_BRANCH).flatMap(sourceTest);
    const tests = [names, wanted.variables.map((test) => forMergeRequests(test, occasions))].filter(
      ({ length }) => length > 0,
    );
    const elsewhere =
      wanted.variables.length > 0 ? wanted.variables.map((test) => `${ELSEWHERE} && (${test.trim()})`) : [ELSEWHERE];
    const variables = [...elsewhere, [IN_MERGE_REQUESTS, ...tests.map((any) => `(${any.join(" || ")})`)].join(" && ")];
    keys.only = withParts(
      only,
      [...refs, ...(all.length > 0 ? all : [MERGE_REQUESTS])],
      names.length > 0 || wanted.variables.some(differs) ? variables : undefined,
    );
  }
  const names = refused.refs.flatMap(sourceTest);
  if (names.length > 0 || refused.variables.some(differs) || refused.refs.includes(MERGE_REQUESTS)) {
    const variables = [
      ...refused.variables.flatMap((test) =>
        differs(test) ? [`${ELSEWHERE} && (${test.trim()})`, twinCondition(test, occasions)] : test,
      ),
      ...names.map((test) => `${IN_MERGE_REQUESTS} && ${test}`),
    ];
    keys.except = withParts(
      except,
      refused.refs.filter((ref) => ref !== MERGE_REQUESTS),
      variables.length > 0 ? variables : undefined,
    );
  }
  return keys;
}

export function withoutMergeRequests({ rules, except }: Mapping): Mapping {
  return rules
    ? { rules: [{ if: IN_MERGE_REQUESTS, when: "never" }, ...list(rules)] }
    : { except: withParts(except, [...partsOf(except).refs, MERGE_REQUESTS]) };
}

/** Whether `only` or `except` says something of branches, which a merge request's pipeline would not heed. */
export function namesBranches(keyword: unknown): boolean {
  const { refs, variables } = partsOf(keyword);
  return refs.some((ref) => !NO_BRANCH.test(ref)) || variables.some((test) => test.includes("$CI_COMMIT_BRANCH"));
}

function twinCondition(condition: string, occasions: Occasions): string {
  return `${IN_MERGE_REQUESTS} && (${forMergeRequests(condition, occasions)})`;
}

function forMergeRequests(condition: string, { anyBranch, anyRequest }: Occasions): string {
  return mapComparisons(condition.trim(), (comparison) => {
    const truth = evaluate(comparison, anyBranch.variables);
    if (truth === undefined) return comparison.replace(/\$CI_COMMIT_BRANCH\b/g, SOURCE);
    return truth === evaluate(comparison, anyRequest.variables) ? comparison : truth ? IN_MERGE_REQUESTS : ELSEWHERE;
  });
}

/** For a ref that is a branch's name or pattern. Only there may a pattern leave its slashes bare. */
function sourceTest(ref: string): string[] {
  if (EVERY_BRANCH.test(ref) || NO_BRANCH.test(ref)) return [];
  const [name = "", project] = ref.split("@");
  const [, pattern, flags] = /^\/(.*)\/([a-z]*)$/s.exec(name) ?? [];
  const escaped = pattern?.replace(/\\.|\//g, (part) => (part === "/" ? "\\/" : part));
  const test = escaped === undefined ? `${SOURCE} == "${name}"` : `${SOURCE} =~ /${escaped}/${flags}`;
  return [project ? `${test} && $CI_PROJECT_PATH == "${project}"` : test];
}

function partsOf(keyword: unknown): { refs: string[]; variables: string[] } {
  return { refs: strings(mapping(keyword).refs ?? keyword), variables: strings(mapping(keyword).variables) };
}

function withParts(keyword: unknown, refs: string[], variables?: string[]): unknown {
  const distinct = [...new Set(refs)];
  if (!isMapping(keyword) && !variables) return distinct;
  return {
    ...((refs.length > 0 || mapping(keyword).refs !== undefined) && { refs: distinct }),
    ...(variables && { variables }),
  };
}
