import { UsageError } from "@gauntlet/cli";

export interface Access {
  /** Such as `https://gitlab.example.com`, with no trailing slash. */
  url: string;
  token: string;
  /** Where the token came from, so that a message can say what to replace. */
  tokenVariable: string;
  /** True for the job token, which reads jobs, artifacts, files and merge requests, but no approvals, and cannot post. */
  readOnly: boolean;
  /** True for the token of a Duo flow, whose scope GitLab chooses and nobody can widen. */
  ofFlow: boolean;
}

export interface AccessOptions {
  /** The value of `--gitlab-url`. */
  url?: string;
  env?: NodeJS.ProcessEnv;
  /** Replaces the whole default list, the job token included. The first that is set wins. */
  tokenVariables?: readonly string[];
}

const JOB_TOKEN = "CI_JOB_TOKEN";
export const TOKEN_VARIABLES: readonly string[] = ["EVIDENCE_GATE_TOKEN", "GITLAB_TOKEN", JOB_TOKEN];
// GitLab passes `TOKEN: $OTHER` on as written when OTHER is absent, as a protected variable is in most pipelines.
const UNEXPANDED = /^\$\{?\w+\}?$/;

/** Undefined when there is no address or no token. */
export function readAccess(options: AccessOptions = {}): Access | undefined {
  const { env = process.env, tokenVariables = TOKEN_VARIABLES } = options;
  const url = readAddress(options);
  if (!url) return undefined;
  for (const tokenVariable of tokenVariables) {
    const token = env[tokenVariable]?.trim();
    if (!token || UNEXPANDED.test(token)) continue;
    const ofFlow = tokenVariable === "GITLAB_TOKEN" && Boolean(env.DUO_WORKFLOW_PROJECT_ID);
    return { url, token, tokenVariable, readOnly: tokenVariable === JOB_TOKEN, ofFlow };
  }
  return undefined;
}

/** For a command that can do nothing without GitLab. */
export function requireAccess(options: AccessOptions = {}): Access {
  const access = readAccess(options);
  if (access) return access;
  if (!readAddress(options)) {
    throw new UsageError("GitLab's address is not known.", "Pass --gitlab-url, or set GITLAB_BASE_URL.");
  }
  const variables = (options.tokenVariables ?? TOKEN_VARIABLES).filter((name) => name !== JOB_TOKEN);
  throw new UsageError("There is no GitLab token.", `Set ${variables.join(" or ")} to an access token.`);
}

function readAddress({ url, env = process.env }: AccessOptions): string | undefined {
  const sources = { "--gitlab-url": url, CI_SERVER_URL: env.CI_SERVER_URL, GITLAB_BASE_URL: env.GITLAB_BASE_URL };
  const [source, text] = Object.entries(sources).find(([, value]) => value?.trim()) ?? [];
  if (!text) return undefined;
  const address = URL.parse(text.trim());
  if (!address || !/^https?:$/.test(address.protocol) || address.username || address.password) {
    // The value is not shown, since it may hold a password.
    throw new UsageError(
      `${source} is not the address of a GitLab server.`,
      "Write it like https://gitlab.example.com, with no user name or password.",
    );
  }
  return address.origin + address.pathname.replace(/(\/api\/v4)?\/*$/, "");
}
