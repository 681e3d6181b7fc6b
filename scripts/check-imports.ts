// Fails if source files or folders import each other in a circle, if a library imports a package, or if one package
// imports another. Imports of types count too: a reader has to follow those as well.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { readSource } from "../internal/project/src/syntax/index.ts";

interface Import {
  from: string;
  to: string;
}

/** From each file or folder to its siblings that it imports, with one import that shows it. */
type Graph = Map<string, Map<string, Import>>;

const workspaces = ["internal", "packages"]
  .flatMap((parent) => readdirSync(parent).map((name) => `${parent}/${name}`))
  .filter((folder) => existsSync(`${folder}/package.json`) && existsSync(`${folder}/src`));
const workspaceByName = new Map<string, string>(
  workspaces.map((folder) => [JSON.parse(readFileSync(`${folder}/package.json`, "utf8")).name, folder]),
);

async function importsOf(from: string): Promise<Import[]> {
  const source = await readSource(from, readFileSync(from, "utf8"));
  if (source?.unreadable) throw new Error(`${from}:${source.unreadable.line} cannot be parsed.`);
  return (source?.imports ?? []).flatMap((name) => {
    const workspace = workspaceByName.get(name.split("/", name.startsWith("@") ? 2 : 1).join("/"));
    const to = name.startsWith(".") ? posix.join(posix.dirname(from), name) : workspace;
    return to ? { from, to } : [];
  });
}

/** An import joins the two entries of the folder at which its paths part: `a/b/c.ts` and `a/d.ts` join `a/b` to `a/d.ts`. */
function graphOf(imports: Import[]): Graph {
  const graph: Graph = new Map();
  for (const each of imports) {
    const [from, to] = [each.from.split("/"), each.to.split("/")];
    const depth = from.findIndex((part, index) => part !== to[index]) + 1;
    const [importer, imported] = [from.slice(0, depth).join("/"), to.slice(0, depth).join("/")];
    graph.set(importer, (graph.get(importer) ?? new Map()).set(imported, each));
  }
  return graph;
}

function circlesIn(graph: Graph): string[] {
  const circles: string[] = [];
  const finished = new Set<string>();
  const visit = (entry: string, trail: { entry: string; by: Import }[]): void => {
    const start = trail.findIndex((step) => step.entry === entry);
    if (start >= 0) {
      const steps = trail.slice(start);
      const shown = steps.map(({ by }) => `\n  ${by.from} imports ${by.to}`).join("");
      circles.push(`These import each other in a circle: ${steps.map((step) => step.entry).join(", ")}${shown}`);
    } else if (!finished.has(entry)) {
      for (const [next, by] of graph.get(entry) ?? []) visit(next, [...trail, { entry, by }]);
      finished.add(entry);
    }
  };
  for (const entry of graph.keys()) visit(entry, []);
  return circles;
}

function crossingsIn(imports: Import[]): string[] {
  const workspaceOf = (path: string): string => path.split("/", 2).join("/");
  return imports
    .filter(({ from, to }) => to.startsWith("packages/") && workspaceOf(from) !== workspaceOf(to))
    .map(({ from, to }) => `${from} imports ${to}. Nothing may import a package: share the code through internal/.`);
}

const files = workspaces.flatMap((folder) =>
  readdirSync(`${folder}/src`, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => `${folder}/src/${path.replaceAll("\\", "/")}`),
);
const imports = (await Promise.all(files.sort().map(importsOf))).flat();
const faults = [...crossingsIn(imports), ...circlesIn(graphOf(imports))];
for (const fault of faults) console.error(fault);
console.log(`Checked ${imports.length} imports in ${files.length} files.`);
process.exitCode = faults.length > 0 ? 1 : 0;
