import { startGitLab } from "@gauntlet/gitlab-test-server";
import { runCli, tempRepository } from "@gauntlet/testing";
import { onTestFinished } from "vitest";
import { DEFAULTS } from "../../src/delivery/command-line/options.ts";

export const smokeReport = (commit, failure?, url = "https://shop.example.com") =>
  JSON.stringify({
    ...{ schemaVersion: 1, kind: "smoke", commit, dirty: false, url, build: commit },
    probes: [
      { name: "the service is up", passed: true },
      ...(failure ? [{ name: "quotes", passed: false, message: failure }] : []),
    ],
  });

export const gateNote = (head, state = "merged") =>
  `<!-- evidence-gate merge -->\n\nMerged\n\n<!-- record v1 ${state} ${head} -->`;

export async function deliverySite(files = {}) {
  const repository = tempRepository({ ".gitignore": "delivery/\n", version: "0", ...files });
  const gitlab = await startGitLab({ repository: repository.dir });
  onTestFinished(gitlab.close);
  const gate = gitlab.addUser("merge-gate", { role: "maintainer" });
  const head = () => repository.git("rev-parse", "HEAD");
  const env = { CI_SERVER_URL: gitlab.url, CI_PROJECT_ID: `${gitlab.project.id}`, EVIDENCE_GATE_TOKEN: gitlab.token };

  /** A merge request of one commit, which is left open. */
  const open = ({ files: changes = {}, message = "Change", committer = "Ada <ada@example.com>", ...fields } = {}) => {
    const [baseSha, number] = [head(), gitlab.project.mergeRequests.length + 1];
    repository.git("switch", "--quiet", "--create", `change-${number}`);
    repository.write({ version: `${number}`, ...changes });
    repository.git("add", "--all");
    repository.git("commit", "--quiet", "--author", committer, "--message", message);
    const sha = head();
    repository.git("switch", "--quiet", "main");
    return gitlab.addMergeRequest({ sha, baseSha, source_branch: `change-${number}`, ...fields });
  };
  /** As the gate merges, with its note, unless `by` is someone else. */
  const merge = (mergeRequest, by = gate) => {
    repository.git("merge", "--quiet", "--no-ff", "--message", "Merged by evidence-gate", mergeRequest.sha);
    if (by === gate) gitlab.addNote(mergeRequest, gateNote(mergeRequest.sha), { author: gate });
    return Object.assign(mergeRequest, {
      state: "merged",
      merge_user: by,
      merged_at: gitlab.now(),
      merge_commit_sha: head(),
    });
  };
  const deployed = (sha = head(), { report = smokeReport(sha), ...fields } = {}) => {
    const job = gitlab.addJob(gitlab.addPipeline({ sha }), "deliver-production", {
      files: { [DEFAULTS.report]: report },
    });
    gitlab.addDeployment(sha, { job, ...fields });
    return sha;
  };
  const withPacket = (mergeRequest, checks = []) =>
    gitlab.addJob(gitlab.addMergeRequestPipeline(mergeRequest), "evidence-gate", {
      files: { "evidence-packet/packet.json": JSON.stringify({ checks }) },
    });
  /** For a command run in this process. With no retries, an injected fault reaches it. */
  const options = {
    ...DEFAULTS,
    cwd: repository.dir,
    env: { ...env, PATH: process.env.PATH },
    limits: { retries: 0, backoffMs: 1 },
  };
  const cli = (args, variables = {}) =>
    runCli("gauntlet-flows", args, { cwd: repository.dir, env: { ...env, ...variables } });
  return { repository, gitlab, gate, head, open, merge, deployed, withPacket, options, cli };
}
