import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { startGitLab } from "@gauntlet/gitlab-test-server";
import { tempDir } from "@gauntlet/testing";
import { expect, onTestFinished, test } from "vitest";
import { definitions } from "./extract.ts";
import { sandboxedShell } from "./scene.ts";

const UPLOAD = `${"ab".repeat(16)}/sample.csv`;
const SAMPLE = Buffer.from("Caf\xe9;1,00\r\n", "latin1");
const curlLines = definitions
  .flatMap(({ steps }) => steps.flatMap(({ commands }) => commands))
  .filter((command) => command.startsWith("curl "));

async function download(version) {
  const gitlab = await startGitLab({ version });
  onTestFinished(gitlab.close);
  gitlab.addIssue({ iid: 7, description: "The rows" });
  gitlab.project.uploads[UPLOAD] = SAMPLE;
  const cwd = tempDir();
  const run = await sandboxedShell({ cwd, gitlab, values: { issue: "7", upload: UPLOAD } });
  const results = (await Promise.all(curlLines.map(run))).flat();
  return { results, sample: join(cwd, ".import-samples/7.csv"), issue: join(cwd, ".import-samples/7.json") };
}

test("the prompts' curl lines fetch an issue and its attachment, byte for byte, from the sandbox", async () => {
  const { results, sample, issue } = await download("19.6");
  expect(results.map(({ status, stdout }) => [status, stdout])).toEqual(Array(2).fill([0, ""]));
  expect(readFileSync(sample)).toEqual(SAMPLE);
  expect(JSON.parse(readFileSync(issue, "utf8"))).toMatchObject({ description: "The rows" });
});

test("where a flow may not download an attachment, curl says 403, which the prompt explains", async () => {
  const { results, sample } = await download("19.2");
  expect(results.map(({ stderr }) => stderr)).toEqual([expect.stringContaining("403"), ""]);
  expect(existsSync(sample)).toBe(false);
  expect(definitions.find(({ name }) => name === "import-fixer").text).toMatch(/curl says 403/);
});
