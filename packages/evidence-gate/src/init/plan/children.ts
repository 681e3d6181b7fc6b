// A trigger job passes at once unless it is told to wait, and a child pipeline has no job for a merge request unless it is told to.
import { type CiFiles, list, mapping, readCiPipeline, strings } from "@gauntlet/ci";
import { ConfigError } from "@gauntlet/config";
import type { Files } from "@gauntlet/project";
import { type PlannedAdvice, step, warning } from "./advice.ts";
import type { Job } from "./jobs.ts";
import { mayStart } from "./merge-requests.ts";
import { namesBranches } from "./twins.ts";
import { isBranchJob } from "./workflow.ts";

/** `moves` says that the job ran in a branch's pipeline until now. */
export function childAdvice({ name, keys }: Job, files: Files, moves: boolean, mustPass: boolean): PlannedAdvice[] {
  const { include, strategy } = mapping(keys.trigger);
  if (!include) return [];
  const jobs = [name];
  const wait = step(
    "child_not_awaited",
    "Have {jobs} wait for its child pipeline, so that the gate sees how that ends.",
    {
      jobs,
      merge: { [name]: { trigger: { strategy: "depend" } } },
    },
  );
  const gain = warning(
    "report_would_add",
    "The gate sees only how the child pipeline of {jobs} ends. To see its tests too, keep their reports under artifacts:paths and name them in a tests check: see docs/child-pipelines.md.",
    { jobs },
  );
  return [
    ...(strategy || !mustPass ? [] : [wait]),
    ...(mustPass ? [gain] : []),
    ...(moves ? admissionAdvice(list(include), files, jobs) : []),
  ];
}

function admissionAdvice(includes: unknown[], files: Files, jobs: string[]): PlannedAdvice[] {
  const [path = "", ...others] = includes.map(
    (entry) => strings(mapping(entry).local ?? entry)[0]?.replace(/^\.?\//, "") ?? "",
  );
  const byHand = warning(
    "job_not_in_merge_requests",
    "Check that the child pipeline of {jobs} has jobs for merge requests. One with no rules runs there only if the child has workflow:rules.",
    { jobs },
  );
  const unseen = mayStart(jobs, "the child pipeline of {jobs}");
  if (others.length > 0 || !files.read(path)) return [byHand, unseen];
  const ciFiles: CiFiles = { read: (each) => files.read(each) || undefined, list: () => [...files.paths] };
  try {
    const child = readCiPipeline(path, ciFiles);
    const looksAtBranch = /CI_COMMIT_BRANCH|"branches"/.test(
      JSON.stringify([child.workflow, child.jobs.map(({ keys }) => [keys.rules, keys.only, keys.except])]),
    );
    const admit = step(
      "job_not_in_merge_requests",
      `Let the jobs of ${path} run for merge requests, which takes a workflow.`,
      {
        file: path,
        merge: { workflow: { rules: [{ when: "always" }] } },
      },
    );
    // That workflow would start a job for the very branches that its `except` names.
    if (child.jobs.some(({ keys }) => namesBranches(keys.except))) return [byHand, unseen];
    return [
      ...(!child.workflow.rules && child.jobs.some(isBranchJob) ? [admit] : []),
      ...(looksAtBranch ? [byHand, unseen] : []),
    ];
  } catch (error) {
    if (error instanceof ConfigError) return [byHand, unseen];
    throw error;
  }
}
