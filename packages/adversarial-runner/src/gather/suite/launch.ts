// Which command runs the tests, and where its reports are.
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Workspace } from "@gauntlet/checkout";
import { anyOf, UsageError } from "@gauntlet/cli";
import type { Tree } from "@gauntlet/git";
import { type Launch, type Project, presetFor, presets, quote, testScriptOf } from "@gauntlet/project";
import { globSync } from "tinyglobby";
import type { SuiteOptions } from "../../options.ts";
import type { Change } from "../change/change.ts";
import type { Roles } from "../change/roles.ts";

/** What all the runs of one invocation share. */
export interface Session {
  change: Change;
  roles: Roles;
  options: SuiteOptions;
  workspace: Workspace;
}

/** The rest of a path in a shell line. */
const TO_END_OF_PATH = /^[^\s"';&|:]*/;

/** What a preset is asked to run, with paths from the root. */
export type Selection = Pick<Project, "only" | "picked" | "stopsAtFailure">;

/** The user's command or a preset's. */
export async function launchFor(session: Session, tree: Tree, selection: Selection): Promise<Launch> {
  const { options, change } = session;
  if (options.command !== undefined) return { command: options.command };
  const project = await projectOf(session, tree, selection);
  let preset = options.preset ? presets().find(({ id }) => id === options.preset) : presetFor(project);
  // A change that deletes every sign of the runner is judged with the base's.
  for (const other of options.preset ? [] : [change.trees.head, change.trees.base]) {
    preset ??= presetFor(await projectOf(session, other));
  }
  if (preset) return preset.run(project);
  if (options.preset) {
    throw new UsageError(`There is no preset "${options.preset}".`, `Choose ${anyOf(presets().map(({ id }) => id))}.`);
  }
  throw new UsageError(
    `Found no ${anyOf(presets().map(({ name }) => name))} tests in ${change.folder || "this repository's root"}.`,
    "Run this in the project's folder, or give --command with a shell line that writes JUnit XML to {report}.",
  );
}

async function projectOf(
  { change, roles, workspace }: Session,
  tree: Tree,
  { only, picked, stopsAtFailure }: Selection = {},
): Promise<Project> {
  const { folder, contents } = change;
  const within = (path: string): string[] => (path.startsWith(folder) ? [path.slice(folder.length)] : []);
  const tests = await contents.testFiles(tree, roles.isTest);
  return {
    paths: [...tree.keys()].flatMap(within),
    read: (path) => contents.text(tree, folder + path),
    testScript: testScriptOf(contents.scripts(tree, folder)),
    tests: tests.flatMap(({ path, imports }) => within(path).map((own) => ({ path: own, imports }))),
    only: only?.flatMap(within),
    picked: picked?.flatMap((test) => within(test.path).map((path) => ({ ...test, path }))),
    stopsAtFailure,
    python: () => workspace.python(),
  };
}

/** The line to run in the checkout. */
export function filledIn(
  { change: { root }, workspace: { dir, helpers } }: Session,
  command: string,
  report: string,
): string {
  // A path into the user's tree would test the user's code on every side.
  const [start, ...rests] = command.split(root);
  const moved = rests.map((rest) => {
    const [path = ""] = TO_END_OF_PATH.exec(rest) ?? [];
    return (/^(\/|$)/.test(path) && existsSync(dir + path) ? dir : root) + rest;
  });
  return [start, ...moved].join("").replaceAll("{report}", quote(report)).replaceAll("{helpers}", quote(helpers));
}

/** `{report}` may be a file, a folder of XML files, or the start of several files' names. */
export function reportsAt(report: string): string[] {
  const names = readdirSync(dirname(report)).filter((name) => name.startsWith(basename(report)));
  return names.sort().flatMap((name) => {
    const path = join(dirname(report), name);
    return statSync(path).isDirectory() ? globSync("**/*.xml", { cwd: path, absolute: true }).sort() : path;
  });
}
