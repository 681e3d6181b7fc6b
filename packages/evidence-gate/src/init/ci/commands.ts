import { posix } from "node:path";
import { commandsIn } from "@gauntlet/project";

export interface ShellCommand {
  text: string;
  /** The files to which its output is redirected. */
  outputs?: string[];
  /** Where it runs, from the repository's root, as far as the script's own `cd` commands tell. */
  dir: string;
}

/** The commands of a job's script. */
export function commandsOf(script: string[]): ShellCommand[] {
  let dir = ".";
  return script.flatMap(commandsIn).map(({ text, outputs, words: [program, target] }) => {
    if (target && (program === "cd" || program === "pushd")) dir = pathFrom(dir, target);
    return { text, outputs, dir };
  });
}

export function pathFrom(dir: string, path: string): string {
  const [, start, rest = ""] = /^(?:\$\{?(CI_PROJECT_DIR|PWD)\}?(?:\/|$))?(.*)$/s.exec(path) ?? [];
  return posix.join(start === "CI_PROJECT_DIR" ? "." : dir, rest);
}
