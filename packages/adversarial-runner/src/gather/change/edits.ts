import { isSource } from "@gauntlet/checkout";
import {
  configuresRunner,
  expandedSteps,
  isFixture,
  pathMatcher,
  placedCommandsIn,
  presets,
  readSource,
  retriesIn,
  runnerStartedBy,
  type Scripts,
  scriptsReachedBy,
} from "@gauntlet/project";
import type { EditedFile, TestScript, Version } from "../../facts.ts";
import { halvesOf } from "../../syntax/inline-tests.ts";
import { parsed } from "../../syntax/parsed.ts";
import { readCode, readTests } from "../../syntax/read.ts";
import type { Change, Side } from "./change.ts";
import type { Roles } from "./roles.ts";

/** Settings of other tools, and what a build made, are not the product's own source. */
const isNotProduct = pathMatcher([
  "**/*.config.{js,jsx,mjs,cjs,ts,tsx,mts,cts,py,rb,php}",
  "**/*.min.js",
  "**/.*",
  "**/{.*,dist,scripts,bench,testing}/**",
]);

const SUCCEEDS = /^(?:true|:|exit 0|echo\b.*)$/;

/** Both versions of each changed source or harness file. */
export async function editedFiles({ contents, trees, files }: Change, roles: Roles): Promise<EditedFile[]> {
  const roleOf = (path: string): EditedFile["role"] | undefined => {
    if (isFixture(path)) return undefined;
    if (roles.isHarness(path) || configuresRunner(path)) return "harness";
    if (!isSource(path)) return undefined;
    return roles.isTest(path) ? "test" : isNotProduct(path) ? undefined : "code";
  };
  const wanted = files.flatMap((file) => {
    const role = roleOf(file.path);
    return role ? { ...file, role } : [];
  });
  const [oldPaths, paths] = [wanted.map(({ oldPath }) => oldPath), wanted.map(({ path }) => path)];
  const texts = { base: contents.textsOf(trees.base, oldPaths), head: contents.textsOf(trees.head, paths) };
  const version = (side: Side, path: string, role: EditedFile["role"]): Promise<Version> =>
    versionOf(path, texts[side].get(path) ?? "", role, contents.syntax(trees[side], path));
  const edits: EditedFile[] = [];
  for (const { path, oldPath, role } of wanted) {
    edits.push({ path, role, before: await version("base", oldPath, role), after: await version("head", path, role) });
  }
  return edits;
}

export async function versionOf(
  path: string,
  text: string,
  role: EditedFile["role"],
  source = readSource(path, text),
): Promise<Version> {
  const halves = role === "code" ? await halvesOf(path, text) : undefined;
  const code = role === "code" ? await parsed(path, halves?.code ?? text) : undefined;
  const tests = role !== "code" || halves ? await parsed(path, halves?.tests ?? text) : undefined;
  return {
    text,
    source: await source,
    code: code && readCode(code),
    tests: tests && readTests(tests),
    retries: await retriesIn(path, text),
  };
}

export function testScriptIn(scripts: Scripts): TestScript {
  const commands = scriptsReachedBy("npm test", scripts).flatMap((name) => placedCommandsIn(scripts[name] ?? ""));
  return {
    commands: commands.map(({ text, rescue }) => ({ text, mayFail: SUCCEEDS.test(rescue.at(-1)?.text ?? "") })),
    line: scripts.test ?? "",
    startsPreset: runnerStartedBy(expandedSteps("npm test", scripts), presets()) !== undefined,
  };
}
