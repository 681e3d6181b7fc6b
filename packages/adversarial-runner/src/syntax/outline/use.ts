import { type Outline, type Statement, WHOLE_MODULE } from "./model.ts";
import { PYTHON_LOADERS } from "./python.ts";

/** With these, code gets at a definition without spelling its name. */
const LOOKUPS = new Set(["eval", "globals", "vars", "__dict__", "__subclasses__", ...PYTHON_LOADERS]);

/** What leads to the code in question. Scopes are not followed, so a namesake counts too. */
export interface Trail {
  names: Set<string>;
  /** The names of whole modules that hold one of those. */
  modules: Set<string>;
}

/** The trail as other modules have it. */
interface Others extends Trail {
  /** Whether this text mentions a file from which something on the trail can be imported. */
  isOffering(text: string): boolean;
  /** The same, but not for an index that only passes it on: aliases and build settings name those. */
  isDefining(text: string): boolean;
}

/** One module's part of the trail, with the statements that are on it. */
export interface Use extends Trail {
  statements: Statement[];
}

export function useOf({ bindings, statements: all }: Outline, others: Others, own: readonly string[]): Use {
  const [names, modules] = [new Set(own), new Set<string>()];
  for (const { theirs, ours } of bindings.filter(({ from }) => others.isOffering(from))) {
    if (ours === "") {
      for (const name of others.names) names.add(name);
      for (const name of others.modules) modules.add(name);
    } else if (theirs === WHOLE_MODULE || others.modules.has(theirs)) modules.add(ours);
    if (others.names.has(theirs)) names.add(ours);
  }
  // A Python package has each of its modules that anyone has loaded, so any import may lead on to one.
  const imported = new Set(bindings.flatMap(({ theirs, ours }) => (theirs === WHOLE_MODULE ? ours : [])));
  const leads = ([root = "", ...members]: string[]): boolean => {
    const last = members.at(-1);
    const takesByName = imported.has(root) || modules.has(root);
    // A module that is used for more than a named member may yield any of them.
    const takesWhole = last === undefined ? modules.has(root) : takesByName && others.modules.has(last);
    return (
      names.has(root) ||
      takesWhole ||
      (takesByName && members.some((name) => others.names.has(name))) ||
      [root, ...members].some((name) => LOOKUPS.has(name))
    );
  };
  const isOnTrail = ({ chains, loads, paths }: Statement): boolean =>
    chains.some(leads) || others.isOffering(loads) || others.isDefining(paths);

  let statements: Statement[] = [];
  for (let known = -1; known < names.size; ) {
    known = names.size;
    statements = all.filter(isOnTrail);
    for (const name of statements.flatMap(({ defines }) => defines)) names.add(name);
  }
  for (const { theirs, ours } of bindings.filter(({ from }) => from === "")) {
    for (const kind of [names, modules]) if (kind.has(theirs)) kind.add(ours);
  }
  return { names, modules, statements };
}
