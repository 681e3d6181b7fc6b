import { tmpdir } from "node:os";
import type { User } from "./model.ts";
import { startProxy } from "./proxy.ts";
import type { TestGitLab } from "./server.ts";

export interface Sandbox {
  /** All that a flow's command gets, but for PATH. It has no `CI_` variable, and no HOME. */
  env: Record<string, string>;
  /** The flow's service account. */
  user: User;
  close(): Promise<void>;
}

/**
 * Where a Duo flow runs its commands, as GitLab's ee/lib/gitlab/duo_workflow/sandbox.rb and start_workflow_service.rb
 * set it up: an OAuth token with the scope `ai_workflows`, and a proxy as the only way to GitLab.
 */
export async function openSandbox(gitlab: TestGitLab, goal = ""): Promise<Sandbox> {
  const proxy = await startProxy(gitlab.url);
  const user = gitlab.addUser("ai-flow-acme", { bot: true });
  const token = gitlab.addToken(user, { oauth: true, scopes: ["ai_workflows", "mcp"] });
  const proxies = ["HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"].map((name) => [name, proxy.url]);
  const env = {
    ...Object.fromEntries(proxies),
    // The real list has 127.0.0.1 too, which is where this GitLab is.
    NO_PROXY: "localhost,.local",
    TMPDIR: tmpdir(),
    GITLAB_WORKFLOW_SANDBOX: "true",
    GITLAB_BASE_URL: proxy.hiddenUrl,
    GITLAB_PROJECT_PATH: gitlab.project.path_with_namespace,
    GITLAB_TOKEN: token,
    GITLAB_OAUTH_TOKEN: token,
    DUO_WORKFLOW_GOAL: goal,
    DUO_WORKFLOW_PROJECT_ID: `${gitlab.project.id}`,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_TERMINAL_PROMPT: "0",
    GIT_AUTHOR_NAME: user.username,
    GIT_AUTHOR_EMAIL: `service_account_group_1_${user.id}@example.com`,
    GIT_COMMITTER_NAME: gitlab.author.username,
    GIT_COMMITTER_EMAIL: `${gitlab.author.username}@example.com`,
  };
  return { env, user, close: proxy.close };
}
