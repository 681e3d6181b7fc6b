import { oneLine } from "@gauntlet/cli";
import type { GitLab } from "./client.ts";
import { type CommitOptions, commitOnNewBranch, writeOnce } from "./commits.ts";
import { GitLabError } from "./error.ts";
import { guarded } from "./keep-one.ts";
import { listMergeRequests } from "./merge-requests.ts";
import { getProject } from "./projects.ts";

export interface ProposeOptions extends CommitOptions {
  /** The default branch, unless given. */
  targetBranch?: string;
  /** Plain text. GitLab still links `#1` and notifies `@name` in a title. */
  title: string;
  description: string;
  labels?: string[];
}

export interface Proposal {
  /** `closed` and `merged`: people have decided on this branch's merge request, so it is not opened again. */
  outcome: "created" | "unchanged" | "closed" | "merged";
  /** Absent when a dry run would have created it. */
  iid?: number;
  webUrl?: string;
}

const LONGEST_TITLE = 255;

/**
 * Commits files to a new branch and opens its one merge request. The branch's name is the key: a second run, a racing
 * run and a run after a lost answer all end with the same branch and merge request. Neither is ever rewritten.
 */
export async function proposeChange(gitlab: GitLab, options: ProposeOptions): Promise<Proposal> {
  const { project, branch, dryRun } = options;
  const { id, defaultBranch } = await getProject(gitlab, project);

  const look = async (tried: boolean): Promise<Proposal | undefined> => {
    const found = await findProposal(gitlab, id, branch);
    return tried && found?.outcome === "unchanged" ? { ...found, outcome: "created" } : found;
  };

  const earlier = branch === defaultBranch ? undefined : await look(false);
  if (earlier) return earlier;
  if ((await commitOnNewBranch(gitlab, options)).outcome === "moved") {
    throw new GitLabError(`The branch ${branch} already holds other work. Open its merge request, or delete it.`);
  }
  if (dryRun) return { outcome: "created" };

  return writeOnce(gitlab, look, async () => {
    const title = oneLine(gitlab.mask(options.title), LONGEST_TITLE);
    const opened = await gitlab.api.mergeRequests.create(
      project,
      branch,
      options.targetBranch ?? defaultBranch,
      title,
      {
        description: guarded(options.description, gitlab),
        labels: options.labels?.join(","),
        removeSourceBranch: true,
      },
    );
    return { outcome: "created", iid: opened.iid, webUrl: opened.web_url };
  });
}

/** What became of the branch's merge request, if it has had one. For callers whose files are costly to make. */
export async function findProposal(gitlab: GitLab, projectId: number, branch: string): Promise<Proposal | undefined> {
  const listed = await listMergeRequests(gitlab, projectId, { sourceBranch: branch });
  // A fork may have a branch of the same name.
  const own = listed.filter((each) => each.sourceProjectId === projectId && each.sourceBranch === branch);
  const found = own.find(({ state }) => state === "opened") ?? own.at(-1);
  if (!found) return undefined;
  const outcome = found.state === "closed" || found.state === "merged" ? found.state : "unchanged";
  return { outcome, iid: found.iid, webUrl: found.webUrl };
}
