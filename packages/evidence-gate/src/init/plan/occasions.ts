// In which pipelines a job runs, for a change that does nothing special to start or skip it.
import {
  type Admission,
  ANY_TEXT,
  admissionOf,
  branchPipeline,
  type CiJob,
  evaluate,
  expand,
  list,
  type Mapping,
  mapping,
  mergeRequestPipeline,
  type Occasion,
  SOURCE_BRANCH,
  strings,
  VARIABLE,
  type Variables,
} from "@gauntlet/ci";
import { memoize } from "@gauntlet/cli";
import { pathMatcher } from "@gauntlet/project";
import type { Survey } from "../survey/survey.ts";

/** A job, or the `workflow`. */
export type Conditional = Pick<CiJob, "keys" | "variables" | "matrix">;

/** What an opt-out looks at, as it is when nobody opts out. */
const ORDINARY: Variables = {
  ...Object.fromEntries(
    ["COMMIT_MESSAGE", "COMMIT_TITLE", "COMMIT_DESCRIPTION", "MERGE_REQUEST_TITLE"].map((name) => [
      `CI_${name}`,
      "A change",
    ]),
  ),
  CI_COMMIT_AUTHOR: "A person",
  GITLAB_USER_LOGIN: "a-person",
  CI_COMMIT_REF_SLUG: SOURCE_BRANCH,
  CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: SOURCE_BRANCH,
  CI_MERGE_REQUEST_DRAFT: "false",
  CI_MERGE_REQUEST_LABELS: null,
  CI_PIPELINE_TRIGGERED: null,
  CI_EXTERNAL_PULL_REQUEST_IID: null,
  CI_DEPLOY_FREEZE: null,
};
const SOURCE_BRANCHES = [SOURCE_BRANCH, "feature/a", "feat/a", "fix/a", "bugfix/a"];
const SET_BY_GITLAB = /^(?:CI|GITLAB)_/;
/** From the most to the least. */
const HOW_OFTEN: Admission["runs"][] = ["always", "on_changes", "sometimes", "manually", "never"];

export class Occasions {
  readonly mergeRequest: Occasion;
  /** The pipelines of the branches on which changes are usually made, and of their merge requests. */
  readonly sourceBranches: Occasion[];
  readonly mergeRequests: Occasion[];
  /** The same with the branch's name left open. */
  readonly anyBranch: Occasion;
  readonly anyRequest: Occasion;
  readonly defaultBranch: Occasion;
  readonly workflow: Conditional;
  /** The kinds of pipeline, other than a merge request's, in which the gate runs: those of target branches. */
  readonly withoutChange: Occasion[];
  private readonly hasFile: (glob: string) => boolean;
  private readonly variablesOfWorkflow = new Map<Occasion, Record<string, string>>();

  constructor(private readonly survey: Pick<Survey, "defaultBranch" | "files" | "pipeline">) {
    const { defaultBranch, files, pipeline } = survey;
    this.hasFile = memoize((glob) => files.paths.some(pathMatcher([glob])));
    this.mergeRequest = { ...mergeRequestPipeline(defaultBranch), hasFile: this.hasFile };
    this.sourceBranches = SOURCE_BRANCHES.map((name) => this.branch(name));
    this.mergeRequests = SOURCE_BRANCHES.map((name) => this.requestFrom(name));
    this.anyBranch = this.branch(ANY_TEXT);
    this.anyRequest = this.requestFrom(ANY_TEXT);
    this.defaultBranch = this.branch(defaultBranch);
    this.workflow = { keys: pipeline.workflow, variables: pipeline.variables, matrix: [] };
    this.withoutChange = this.targetBranches();
  }

  branch(name: string, variables: Variables = {}): Occasion {
    const usual = branchPipeline(name, this.survey.defaultBranch);
    return { ...usual, variables: { ...usual.variables, ...variables }, hasFile: this.hasFile };
  }

  /** In one of them at least. */
  runs(subject: Conditional, ...occasions: Occasion[]): boolean {
    return occasions.some((occasion) => this.admission(subject, occasion).runs !== "never");
  }

  /** Whether the name of a merge request's branch can keep the job from starting. */
  dependsOnSource(job: Conditional): boolean {
    const { keys, variables } = job;
    const waysOut = list(keys.rules)
      .map(mapping)
      .filter(({ when = keys.when }) => when === "never" || when === "manual");
    const truthIn = (occasion: Occasion, test: string): boolean | undefined =>
      evaluate(test, { ...ordinaryVariables(keys, occasion), ...variables });
    return (
      new Set([this.anyRequest, ...this.mergeRequests].map((request) => this.admission(job, request).runs)).size > 1 ||
      strings([waysOut.map((rule) => rule.if), mapping(keys.except).variables]).some(
        (test) => truthIn(this.anyRequest, test) !== truthIn(this.mergeRequest, test),
      )
    );
  }

  /** For a matrix, that of its job that runs most often, with the `changes` of all. */
  admission({ keys, variables, matrix }: Conditional, occasion: Occasion): Admission {
    const ofWorkflow = keys === this.workflow.keys ? {} : this.workflowVariables(occasion);
    const each = (matrix.length > 0 ? matrix : [{}]).map((own) =>
      ordinaryAdmission(keys, occasion, { ...variables, ...ofWorkflow, ...own }),
    );
    const most = each.reduce((first, second) =>
      HOW_OFTEN.indexOf(second.runs) < HOW_OFTEN.indexOf(first.runs) ? second : first,
    );
    const changes = most.runs === "on_changes" ? [...new Set(each.flatMap((one) => one.changes))] : [];
    return { ...most, changes, blocking: each.some(({ blocking }) => blocking) };
  }

  private requestFrom(name: string): Occasion {
    const names = {
      CI_COMMIT_REF_NAME: name,
      CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: name,
      CI_COMMIT_REF_SLUG: name.replace("/", "-"),
    };
    return { ...this.mergeRequest, variables: { ...this.mergeRequest.variables, ...names } };
  }

  /** We do not know which branches are protected, so any that the workflow names may be. */
  private targetBranches(): Occasion[] {
    const named = [
      ...JSON.stringify(list(this.workflow.keys.rules).map((rule) => mapping(rule).if)).matchAll(
        /["']([\w./-]+)\\?["']/g,
      ),
    ].map(([, name = ""]) => name);
    const others = [...new Set(["develop", ...named])].map((name) =>
      this.branch(name, { CI_COMMIT_REF_PROTECTED: "true" }),
    );
    const byHand = this.branch(this.survey.defaultBranch, { CI_PIPELINE_SOURCE: "web" });
    return [this.defaultBranch, ...[byHand, ...others].filter((occasion) => this.runs(this.workflow, occasion))];
  }

  private workflowVariables(occasion: Occasion): Record<string, string> {
    const earlier = this.variablesOfWorkflow.get(occasion);
    if (earlier) return earlier;
    const { keys, variables } = this.workflow;
    const known = { ...occasion.variables, ...ordinaryVariables(keys, occasion), ...variables };
    const rule = list(keys.rules)
      .map(mapping)
      .find((each) => typeof each.if !== "string" || evaluate(each.if, known));
    const set = Object.fromEntries(Object.entries(mapping(rule?.variables)).map(([name, value]) => [name, `${value}`]));
    this.variablesOfWorkflow.set(occasion, set);
    return set;
  }
}

/** A job that an unset variable turns on runs always. One that a variable would turn on runs sometimes. */
function ordinaryAdmission(keys: Mapping, occasion: Occasion, variables: Record<string, string>): Admission {
  const ordinary = admissionOf(keys, occasion, { ...ordinaryVariables(keys, occasion), ...variables });
  const couldRun = ordinary.runs === "never" && admissionOf(keys, occasion, variables).runs !== "never";
  return {
    ...ordinary,
    runs: couldRun ? "sometimes" : ordinary.runs,
    changes: ordinary.changes.map((glob) => expand(glob, variables)),
  };
}

function ordinaryVariables({ rules, only, except }: Mapping, occasion: Occasion): Variables {
  const names = Array.from(
    JSON.stringify([rules, only, except]).matchAll(VARIABLE),
    ([, braced, bare]) => `${braced ?? bare}`,
  );
  const unset = names.filter((name) => !SET_BY_GITLAB.test(name)).map((name) => [name, null]);
  return { ...Object.fromEntries(unset), ...ORDINARY, ...occasion.variables };
}
