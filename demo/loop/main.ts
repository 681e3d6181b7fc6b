import { createProgram, runProgram } from "@gauntlet/cli";
import { startGitLab } from "@gauntlet/gitlab-test-server";
import manifest from "../../package.json";
import { type Workspace, withWorkspace } from "../workspace.ts";
import { startHost } from "./host.ts";
import { layOut } from "./project.ts";
import { createRunner } from "./runner.ts";
import { tellStory } from "./story.ts";

const description = "Takes an issue against csv-normalizer to production, then drills a rollback";

async function run(workspace: Workspace): Promise<void> {
  const gitlab = await startGitLab({ repository: workspace.dir, tier: "free", token: "access" });
  const host = await startHost(workspace);
  try {
    await tellStory({ workspace, gitlab, host, runner: createRunner(workspace, gitlab, host) });
  } finally {
    await Promise.all([host.close(), gitlab.close()]);
  }
}

await runProgram(
  createProgram({ name: "npm run demo:loop", version: manifest.version, description }).action(() =>
    withWorkspace(undefined, run, layOut),
  ),
);
