import { oneLine } from "@gauntlet/cli";
import { git, resolveCommit } from "@gauntlet/git";
import {
  commitOnBranch,
  GitLabError,
  isRefusal,
  listMergeRequests,
  markdownText,
  proposeChange,
} from "@gauntlet/gitlab";
import { Declined } from "../../dependencies/declined.ts";
import { type ProjectFiles, projectAt } from "../../dependencies/project-files.ts";
import { PUSH_TOKEN } from "../../invocation/site.ts";
import type { RepairEdit } from "../repair/edit.ts";
import { isRepairable, type Repair, repair } from "../repair/plan.ts";
import { checkoutRoot } from "../repair/working-tree.ts";
import type { Context } from "./context.ts";
import type { FailedJob } from "./examine-jobs.ts";
import { evidenceBlock } from "./note.ts";

export type Delivery = "merge-request" | "commit";
type Delivered = Pick<Repair, "outcome" | "url">;

const BRANCH_PREFIX = "fix/auto-heal-";
const COMMIT_PREFIX = "ci-fix:";
const LABEL = "pipeline-doctor";
/** Such a pipeline runs a commit that is on no branch. Its second parent is the branch's. */
const MERGED_RESULT = /^refs\/merge-requests\/\d+\/(?:merge|train)$/;
const REFERENCE_START = /(?<!\w)@|[#!](?=\d)|(?<=\/)(?=issues\/\d)/g;
const WORD_JOINER = "\u2060";

/** Jobs that failed for one reason share one repair, which is named after the first of them. */
export async function repairJobs(
  context: Context,
  jobs: FailedJob[],
  how: Delivery,
  dryRun: boolean,
): Promise<Map<FailedJob, Repair>> {
  const root = checkoutRoot();
  const { pipeline, mergeRequest } = context;
  const branch = mergeRequest?.sourceBranch ?? pipeline.ref;
  const parent = resolveCommit(root, MERGED_RESULT.test(pipeline.ref) ? `${pipeline.sha}^2` : pipeline.sha) ?? "";

  const files = (): ProjectFiles => {
    if (pipeline.tag) throw new Declined("A tag's pipeline has no branch to repair.");
    if (mergeRequest && mergeRequest.sourceProjectId !== context.project.id)
      throw new Declined("The branch is in a fork.");
    if (!parent) throw new Declined(`This checkout lacks the commit ${pipeline.sha}. Fetch it, and run this again.`);
    if (branch.startsWith(BRANCH_PREFIX) || git(root, "log", "-1", "--format=%s", parent).startsWith(COMMIT_PREFIX)) {
      throw new Declined("This commit is itself a repair, so the next step is a person's.");
    }
    return projectAt(root, parent);
  };

  const deliver = async (failed: FailedJob, edit: RepairEdit): Promise<Delivered> => {
    const { gitlab, project } = context;
    const message = `${COMMIT_PREFIX} ${withoutReferences(edit.title)}\n\n${withoutReferences(edit.notes.join("\n"))}`;
    const commit = { project: project.id, parent, message, files: edit.files, dryRun };
    if (how === "commit" && branch !== project.defaultBranch) {
      const { outcome, sha } = await commitOnBranch(gitlab, { ...commit, branch });
      if (outcome === "moved") throw new Declined(`${branch} has moved on since this pipeline.`);
      return { outcome, url: sha && `${project.webUrl}/-/commit/${sha}` };
    }
    const title = oneLine(withoutReferences(edit.title));
    const earlier = await earlierProposal(context, branch, title);
    if (earlier) return earlier;
    const proposal = { branch: BRANCH_PREFIX + failed.job.id, targetBranch: branch, title, labels: [LABEL] };
    const { outcome, webUrl } = await proposeChange(gitlab, {
      ...commit,
      ...proposal,
      description: describe(failed, edit),
    });
    return { outcome, url: webUrl };
  };

  const byFault = new Map<string, Repair>();
  const repairs = new Map<FailedJob, Repair>();
  for (const failed of jobs.filter((job) => isRepairable(job) && !(job.pin && job.recovered))) {
    const fault = JSON.stringify(failed.pin ? [failed.pin.name, failed.pin.range] : failed.tests);
    const result =
      byFault.get(fault) ?? (await repair(failed, files, (edit) => deliver(failed, edit).catch(asDeclined)));
    byFault.set(fault, result);
    repairs.set(failed, result);
  }
  return repairs;
}

/** Each pipeline has new job ids, so the branch's name alone would let every push propose the same repair again. */
async function earlierProposal(
  { gitlab, project }: Context,
  targetBranch: string,
  title: string,
): Promise<Delivered | undefined> {
  const ours = await listMergeRequests(gitlab, project.id, { targetBranch, labels: [LABEL] });
  const same = ours.findLast((each) => each.title === title && each.state !== "merged");
  return same && { outcome: same.state === "closed" ? "closed" : "unchanged", url: same.webUrl };
}

/** A protected branch or a low role stops the repair, but not the report. */
function asDeclined(error: unknown): never {
  if (!(error instanceof GitLabError)) throw error;
  const lacksToken = isRefusal(error) && !process.env[PUSH_TOKEN];
  throw new Declined(`${lacksToken ? `A repair needs ${PUSH_TOKEN}, which this job lacks. ` : ""}${error.message}`);
}

/** In a title or a commit message, `@types/node` would notify a group, and a test named "fixes #1" would close an issue. */
function withoutReferences(text: string): string {
  return text.replace(REFERENCE_START, `$&${WORD_JOINER}`);
}

function describe({ job, diagnosis, pass }: FailedJob, { notes }: RepairEdit): string {
  const passed = pass ? ` It [passed on the same commit](${pass.webUrl}).` : "";
  return [
    `The job ${markdownText(job.name)} [failed](${job.webUrl}).${passed}`,
    evidenceBlock(diagnosis),
    notes.map(markdownText).join(" "),
    "`gauntlet-flows doctor` made this change by rule, and has not run it. This merge request's pipeline is its test.",
  ].join("\n\n");
}
