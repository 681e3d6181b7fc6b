import { posix } from "node:path";
import { pathMatcher } from "../paths/globs.ts";
import { isUnder, settingsIn } from "../settings/index.ts";

export interface ShellLine {
  /** With the lines that continue it. */
  value: string;
  line: number;
}

const isScript = pathMatcher(["**/{*.sh,*.bash,*.mk,Makefile,GNUmakefile,justfile,Justfile}"]);
/** The settings whose values are shell lines, by the file's name. */
const COMMAND_KEYS = new Map([
  ["package.json", "scripts"],
  ["composer.json", "scripts"],
  ["tox.ini", "commands"],
]);

/** The shell lines of a script, a Makefile or a manifest. Empty for any other file. */
export async function shellLinesIn(path: string, text: string): Promise<ShellLine[]> {
  const key = COMMAND_KEYS.get(posix.basename(path));
  if (key) return ((await settingsIn(path, text)) ?? []).filter((setting) => isUnder(setting, key));
  if (!isScript(path)) return [];
  let next = 1;
  // A Makefile is no shell script, but each line of a recipe is, less the `@` or `-` before it.
  return text.split(/(?<!\\\r?)\n/).map((value) => {
    const line = next;
    next += value.split("\n").length;
    return { value: value.replace(/^\t[@-]+/, ""), line };
  });
}
