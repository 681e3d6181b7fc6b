// Which files may be part of the pipeline. The gate sends an edit to one of them to review, so where reading the jobs
// takes the likeliest meaning of an include, this takes every meaning, and it never refuses a file.
import { ConfigError } from "@gauntlet/config";
import { type CiFiles, ciFilesAt, pathsOf, YAML_FILE } from "./files.ts";
import { localGlobs, ownComponentFiles } from "./include.ts";
import { parseDocuments } from "./parse.ts";
import { list, type Mapping, mapping, strings, variablesIn } from "./values.ts";

const INPUT_OR_VARIABLE = /\$\[\[.*?\]\]|\$\{?\w+\}?/g;

/**
 * Globs for every file of the repository that the pipeline is made of, at any of `commits`. The change's own copy
 * need not be read: to include one more file, it must edit one of these.
 */
export function includedFiles(root: string, commits: string[], ciFile: string): string[] {
  return [...new Set([...new Set(commits)].flatMap((commit) => globsIn(ciFilesAt(root, commit), ciFile)))];
}

function globsIn(files: CiFiles, ciFile: string): string[] {
  const globs = new Set([ciFile]);
  // A set's loop also visits what is added during it.
  for (const glob of globs) {
    for (const path of pathsOf([glob], files)) {
      for (const include of includesOf(path, files.read(path) ?? "")) globs.add(include);
    }
  }
  return [...globs];
}

function includesOf(path: string, text: string): string[] {
  let pipelines: Mapping[];
  try {
    pipelines = parseDocuments(path, text).map(({ value }) => mapping(value));
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    // GitLab's parser takes more than ours. Then any YAML file that the text names may be an include.
    return text.split(/[\s"',[\]{}]+/).flatMap((word) => (YAML_FILE.test(word) ? globsOf(word, {}) : []));
  }
  const jobs = pipelines.flatMap(Object.values).map(mapping);
  const variables = Object.assign({}, ...[...pipelines, ...jobs].map(variablesIn));
  const includers = [...pipelines, ...jobs.map(({ trigger }) => mapping(trigger))];
  return includers.flatMap(({ include }) => list(include)).flatMap((include) => globsOf(include, variables));
}

function globsOf(include: unknown, variables: Record<string, string>): string[] {
  const { local = include, component, project, file } = mapping(include);
  if (component) return ownComponentFiles(component);
  const paths = strings(String(project).includes("CI_PROJECT_PATH") ? file : local)
    .map((path) => path.replace(/^\$\{?(\w+)\}?$/, (whole, name: string) => variables[name] || whole))
    // What a pipeline fills in could be anything.
    .map((path) => path.replace(INPUT_OR_VARIABLE, "**").replace(/\*\*$/, "**.{yml,yaml}"));
  return localGlobs(paths);
}
