import { chmodSync } from "node:fs";
import { join } from "node:path";
import { openSandbox, startGitLab, type TestGitLab } from "@gauntlet/gitlab-test-server";
import { binOf, type Files, runProcess, tempDir, tempRepository } from "@gauntlet/testing";
import { onTestFinished } from "vitest";
import { CLIS } from "./extract.ts";

export interface Scene {
  cwd: string;
  /** An empty one, unless given. */
  gitlab?: TestGitLab;
  /** What triggered the flow. */
  goal?: string;
  /** By placeholder. With a list, a line runs once for each value, so that both a refusal and a success print their fields. */
  values?: Record<string, string | string[]>;
  /** Stands in for the agent's own work: called before each line, with its placeholders not yet filled in. */
  before?(line: string, step: string): unknown;
  /** Lines to run last, for fields that the prompt's own print only when something is wrong. */
  alsoRun?: string[];
  /** Checks where the lines led, given the JSON documents that they printed. */
  after?(documents: unknown[]): unknown;
}

/** A repository with `files` on main, and a remote to push to. */
export function clonedRepository(files: Files) {
  const repository = tempRepository(files);
  const remote = tempDir();
  repository.git("init", "--quiet", "--bare", remote);
  repository.git("remote", "add", "origin", remote);
  repository.git("push", "--quiet", "origin", "main");
  return repository;
}

/** A function that runs a prompt's line as a flow's sandbox would, with the built CLIs on the PATH. */
export async function sandboxedShell({ cwd, gitlab: given, goal, values = {} }: Scene) {
  const gitlab = given ?? (await startGitLab());
  if (!given) onTestFinished(gitlab.close);
  const sandbox = await openSandbox(gitlab, goal);
  onTestFinished(sandbox.close);
  const bin = tempDir(
    Object.fromEntries(CLIS.map((cli) => [cli, `#!/bin/sh\nexec "${process.execPath}" "${binOf(cli)}" "$@"\n`])),
  );
  for (const cli of CLIS) chmodSync(join(bin, cli), 0o755);

  const variables = Object.entries({ ...sandbox.env, PATH: `${bin}:${process.env.PATH}` }).map((pair) =>
    pair.join("="),
  );

  const filled = (line: string): string[] => {
    const [placeholder, name] = /<([a-z][\w -]*)>/.exec(line) ?? [];
    if (!placeholder) return [line];
    if (!(name in values)) throw new Error(`The scene has no value for ${placeholder}, in: ${line}`);
    return [values[name]].flat().flatMap((value) => filled(line.replaceAll(placeholder, value)));
  };
  return async (line: string) => {
    const results = [];
    for (const command of filled(line)) {
      results.push(await runProcess("env", ["-i", ...variables, "sh", "-c", command], { cwd }));
    }
    return results;
  };
}
