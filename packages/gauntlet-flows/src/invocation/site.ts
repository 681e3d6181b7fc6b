import { UsageError } from "@gauntlet/cli";
import { connect, type GitLab, type Limits, requireAccess, TOKEN_VARIABLES } from "@gauntlet/gitlab";

export interface SiteOptions {
  project?: string;
  gitlabUrl?: string;
  dryRun?: boolean;
  /** The command pushes a branch or a tag, so the token that may push comes first. */
  pushes?: boolean;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  limits?: Partial<Limits>;
  onProgress?(message: string): void;
}

/** One project on GitLab. */
export interface Site {
  gitlab: GitLab;
  project: string;
}

export const PUSH_TOKEN = "GAUNTLET_PUSH_TOKEN";

const PROJECT_VARIABLES = [
  // A fork's pipeline works on the project of its merge request.
  "CI_MERGE_REQUEST_PROJECT_ID",
  "CI_PROJECT_ID",
  "CI_PROJECT_PATH",
  // The sandbox of a Duo flow passes no `CI_` variable on.
  "DUO_WORKFLOW_PROJECT_ID",
  "GITLAB_PROJECT_PATH",
];

export async function openSite(options: SiteOptions): Promise<Site> {
  const { env = process.env, gitlabUrl, limits, onProgress } = options;
  const tokenVariables = options.pushes ? [PUSH_TOKEN, ...TOKEN_VARIABLES] : TOKEN_VARIABLES;
  const access = requireAccess({ env, url: gitlabUrl, tokenVariables });
  const project = options.project || PROJECT_VARIABLES.map((name) => env[name]).find(Boolean);
  if (!project) throw new UsageError("The project is not known.", "Pass --project with its path, such as acme/shop.");
  return { gitlab: await connect(access, { limits, onWait: onProgress }), project };
}
