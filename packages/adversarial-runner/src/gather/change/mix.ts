import { posix } from "node:path";
import { differences, SYMLINK, type Tree } from "@gauntlet/git";
import type { Change, Side } from "./change.ts";
import { filesNamedBy } from "./harness.ts";
import type { Roles } from "./roles.ts";
import { isSharedFile, withRunnerSettings } from "./shared-files.ts";

/** One side's code, with the other side's tests, test data and harness. */
export function mix(change: Change, roles: Roles, codeSide: Side, command = ""): Tree {
  const { store, contents, trees, files, folder } = change;
  const code = trees[codeSide];
  const tests = trees[codeSide === "base" ? "head" : "base"];
  const isCode = (path: string): boolean => !roles.isTest(path) && !roles.isHarness(path);
  // The user's command cannot start without the files that it names, even those that the change adds.
  const needed = new Set(filesNamedBy(command, folder, trees.head));
  const mixed = new Map(code);
  for (const path of differences(code, tests)) {
    const entry = tests.get(path);
    if (!isCode(path)) {
      if (entry) mixed.set(path, entry);
      else if (!needed.has(path)) mixed.delete(path);
    } else if (isSharedFile(path) && (code.has(path) || !path.endsWith(".json"))) {
      const own = contents.text(code, path);
      const text = withRunnerSettings(path, own, contents.text(tests, path), roles.scripts);
      if (text !== own) mixed.set(path, store.add(text));
    }
  }
  if (differences(mixed, code).length === 0) return code;
  // A renamed file stays reachable at the path where the other side's tests look for it.
  for (const { path, oldPath } of files) {
    const [expected, actual] = codeSide === "head" ? [oldPath, path] : [path, oldPath];
    if (!mixed.has(expected) && mixed.has(actual) && isCode(expected) && isCode(actual) && !COMPILED.test(actual)) {
      const target = posix.relative(posix.dirname(expected), actual);
      const hasNewName = PYTHON_MODULE.test(actual) && moduleOf(expected, tests) !== moduleOf(actual, code);
      // Through a link, Python would load a second copy of the module, with its own classes and state.
      mixed.set(expected, hasNewName ? store.add(aliasOf(target)) : store.add(target, SYMLINK));
    }
  }
  return mixed;
}

/** Not `__init__.py` or `__main__.py`, which are named by their folder. */
const PYTHON_MODULE = /(?<!__)\.py$/;
/** These compilers take every file in a folder, so a second path would define everything twice. */
const COMPILED = /\.(go|java|kt|scala|cs|swift)$/;

/** A Python file's path from its outermost package. */
function moduleOf(path: string, tree: Tree): string {
  const folder = posix.dirname(path);
  return posix.join(tree.has(`${folder}/__init__.py`) ? moduleOf(folder, tree) : "", posix.basename(path));
}

/** A Python module that stands for the one at the relative path `target`. */
function aliasOf(target: string): string {
  return `import importlib, os, sys
_here = os.path.dirname(os.path.abspath(__file__))
_root = os.path.join(_here, *[".."] * __name__.count("."))
_path = os.path.relpath(os.path.join(_here, ${JSON.stringify(target)}), _root)
sys.modules[__name__] = importlib.import_module(_path[:-3].replace(os.sep, "."))
`;
}
