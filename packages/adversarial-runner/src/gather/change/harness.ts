// The files and scripts that the test command reaches.
import { posix } from "node:path";
import type { Tree } from "@gauntlet/git";
import { isBuildStep, isRunnerConfig, loadedByConfig, scriptsReachedBy, stepsOf } from "@gauntlet/project";
import type { Change } from "./change.ts";

/** These flags name the code, to measure it. */
const COVERAGE_FLAG = /--\S*cov(?:erage)?(?:[.-]include)?[= ](?!-)\S+/g;
/** A path may lie inside a word, a list or a script for `node -e`. In pytest, a test's name follows it after `::`. */
const AROUND_PATHS = /[\s"'`=;&|<>()[\],]+|::/;
const CURRENT_FOLDER = /^\$\{?(?:PWD|CI_PROJECT_DIR)\}?/;
const HAS_NO_EXTENSION = /(?:^|\/)\.?[\w-]+$/;

/** A preset takes its arguments from the `test` script. */
export async function harnessOf(
  change: Change,
  command = "npm test",
): Promise<{ files: Set<string>; scripts: string[] }> {
  const { folder, contents, trees } = change;
  const [files, scripts] = [new Set<string>(), new Set<string>()];
  for (const tree of Object.values(trees)) {
    const all = contents.scripts(tree, folder);
    const reached = scriptsReachedBy(command, all);
    for (const name of reached) scripts.add(name);
    const named = [command, ...reached.map((name) => all[name] ?? "")].flatMap((line) =>
      filesNamedBy(line, folder, tree),
    );
    const configs = [...tree.keys()].filter((path) => isRunnerConfig(path) || path === `${folder}package.json`);
    const loaded: string[] = [];
    for (const [config, text] of contents.textsOf(tree, [...configs, ...named])) {
      for (const value of await loadedByConfig(config, text))
        loaded.push(...filesIn(value, posix.dirname(config), tree));
    }
    // Were a change able to make harness of the base's code, the base's tests would never meet the new code.
    for (const path of [...named, ...loaded]) if (tree === trees.base || !trees.base.has(path)) files.add(path);
  }
  return { files, scripts: [...scripts] };
}

/** The files that a shell line names, other than to build or measure them. */
export function filesNamedBy(line: string, folder: string, tree: Tree): string[] {
  const steps = stepsOf(line).filter((step) => !isBuildStep(step));
  const text = steps.join(" ").replace(COVERAGE_FLAG, "");
  return filesIn(/\bmake\b/.test(text) ? `${text} Makefile` : text, folder, tree);
}

function filesIn(text: string, folder: string, tree: Tree): string[] {
  const isModule = (path: string): boolean => HAS_NO_EXTENSION.test(path) && text.includes(`./${posix.basename(path)}`);
  return text
    .split(AROUND_PATHS)
    .map((word) => posix.join(folder, word.replace(CURRENT_FOLDER, ".")))
    .flatMap((path) => (isModule(path) ? [path, `${path}.js`, `${path}.ts`] : path))
    .filter((path) => tree.has(path));
}
