// What a change does to the files that tell a tool where to look.
import { posix } from "node:path";
import ignore from "ignore";
import { isProse, isSourcePath, type PathTest, pathMatcher } from "../paths/index.ts";
import { isUnder, settingsIn } from "../settings/index.ts";
import { ANY_SCANNER } from "./catalogue/security.ts";
import { commandLinesOf } from "./command-lines.ts";
import { isScanner, TOOLS } from "./table.ts";
import type { Tool } from "./tool.ts";

/** One file on both sides of a change. A side that lacks it gives an empty text. */
export interface Edit {
  path: string;
  status: "added" | "modified" | "deleted";
  before(): string;
  after(): string;
}

const COMMENT_OR_BLANK = /^\s*(?:$|#|\/\/|;)/;
const NAMED_AS_CONFIGURATION = /(?:conf|rc\.|gradle)[^/]*$|(?:^|\/)\.|\.(?:ba)?sh$/;
const YAML = /\.ya?ml$/;
const GRADLE = /\.gradle(\.kts)?$/;

const matchers = new Map<string, PathTest>();

/** A scanner's own file matters even where nobody reads the scanner's report, since its job can fail on it. */
export function scannerOwning(path: string): Tool | undefined {
  return TOOLS.find(
    (tool) =>
      isScanner(tool) && tool !== ANY_SCANNER && isAmong(path, [...(tool.files ?? []), ...(tool.ignoreFiles ?? [])]),
  );
}

/** Most changed files are plain code or prose, and need not be held against any tool. */
export function mayConfigure(path: string): boolean {
  return !isProse(path) && (!isSourcePath(path) || NAMED_AS_CONFIGURATION.test(path));
}

/** The tool whose rules, exclusions or thresholds the edit changes. `tracked` lists the repository's files. */
export async function toolRetunedBy(
  edit: Edit,
  isRead: (tool: Tool) => boolean,
  tracked: () => readonly string[],
): Promise<Tool | undefined> {
  if (!mayConfigure(edit.path)) return undefined;
  for (const tool of new Set([scannerOwning(edit.path) ?? [], TOOLS.filter(isRead)].flat())) {
    if (await alters(tool, edit, tracked)) return tool;
  }
  return undefined;
}

async function alters(tool: Tool, edit: Edit, tracked: () => readonly string[]): Promise<boolean> {
  const { path, status, before, after } = edit;
  const differ = async (read: (text: string) => Promise<string[]> | string[]): Promise<boolean> =>
    (await read(before())).join("\n") !== (await read(after())).join("\n");

  if (isAmong(path, tool.ignoreFiles)) return hidesMore(edit, tracked());
  // Even an empty file can take the place of a tool's own rules.
  if (isAmong(path, tool.files)) return status !== "modified" || differ(meaningfulLines);
  for (const [glob, keys] of Object.entries(tool.keys ?? {})) {
    if (isAmong(path, [glob]) && (await differ((text) => ownSettings(tool, keys, path, text)))) return true;
  }
  if (YAML.test(path) && (await holdsRules(tool, path, before))) return differ(meaningfulLines);
  // A command that is added can only check more.
  const now = await commandLinesOf(tool, path, after);
  return (await commandLinesOf(tool, path, before)).some((line) => !now.includes(line));
}

function isAmong(path: string, globs: readonly string[] = []): boolean {
  const key = globs.join("\n");
  const matches =
    matchers.get(key) ??
    pathMatcher(
      globs.map((glob) => `**/${glob}`),
      { ignoreCase: true },
    );
  matchers.set(key, matches);
  return matches(path);
}

function meaningfulLines(text: string): string[] {
  return text.split("\n").flatMap((line) => (COMMENT_OR_BLANK.test(line) ? [] : line.trimEnd()));
}

function hidesMore({ path, before, after }: Edit, tracked: readonly string[]): boolean {
  const [was, is] = [ignore({ ignorecase: false }).add(before()), ignore({ ignorecase: false }).add(after())];
  const folder = posix.dirname(path) === "." ? "" : `${posix.dirname(path)}/`;
  return tracked
    .filter((file) => file.startsWith(folder) && file !== path)
    .map((file) => file.slice(folder.length))
    .some((file) => is.ignores(file) && !was.ignores(file));
}

async function ownSettings({ harmless = [] }: Tool, keys: string[], path: string, text: string): Promise<string[]> {
  if (GRADLE.test(path)) return blocksNamed(keys, text);
  const settings = await settingsIn(path, text);
  // What cannot be parsed may hold anything.
  if (!settings) return meaningfulLines(text);
  return settings
    .filter((setting) => keys.length === 0 || keys.some((key) => isUnder(setting, key)))
    .filter((setting) => !harmless.some((key) => isUnder(setting, key)))
    .map(({ keys: at, value }) => `${at.join(".")} ${value}`)
    .sort();
}

/** A Gradle script is a program in a language that we have no grammar for. A plug-in's settings are a block in braces. */
function blocksNamed(names: readonly string[], text: string): string[] {
  const count = (line: string, brace: string): number => line.split(brace).length - 1;
  let depth = 0;
  return meaningfulLines(text).flatMap((line) => {
    if (depth === 0 && !(line.includes("{") && names.some((name) => line.includes(name)))) return [];
    depth = Math.max(0, depth + count(line, "{") - count(line, "}"));
    return line.trim();
  });
}

async function holdsRules({ ruleKeys }: Tool, path: string, text: () => string): Promise<boolean> {
  // One file may hold several rules, as documents.
  const [first = ""] = ruleKeys
    ? text()
        .split(/^---/m)
        .filter((part) => meaningfulLines(part).length > 0)
    : [];
  const settings = first === "" ? [] : ((await settingsIn(path, first)) ?? []);
  return ruleKeys?.every((key) => settings.some((setting) => isUnder(setting, key))) ?? false;
}
