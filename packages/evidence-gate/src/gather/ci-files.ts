import { ownComponentFiles } from "@gauntlet/ci";
import { asObject, asString, type JsonObject } from "@gauntlet/cli";
import { decodeText } from "@gauntlet/config";
import { bytesAt, git } from "@gauntlet/git";
import { parseAllDocuments } from "yaml";
import { matcher } from "../decide/globs.ts";

const YAML = /\.ya?ml$/;

/**
 * Globs for every file of the repository that the pipeline is made of, at any of `commits`. The change's own copy
 * need not be read: to include one more file, it must edit one of these.
 */
export function includedFiles(root: string, commits: string[], ciFile: string): string[] {
  return [...new Set(commits)].flatMap((commit) => {
    const files = git(root, "ls-tree", "-r", "-z", "--name-only", commit).split("\0");
    const yamlFiles = files.filter((path) => path === ciFile || YAML.test(path));
    const globs = new Set([ciFile]);
    // A set's loop also visits what is added during it.
    for (const glob of globs) {
      for (const path of yamlFiles.filter(matcher([glob]))) {
        for (const include of includesOf(decodeText(bytesAt(root, commit, path) as Buffer))) globs.add(include);
      }
    }
    return [...globs];
  });
}

function includesOf(text: string): string[] {
  const pipelines = documentsOf(text);
  // GitLab's parser takes more than ours. Then any YAML file that the text names may be an include.
  if (!pipelines) return text.split(/[\s"',[\]{}]+/).flatMap((word) => (YAML.test(word) ? globsOf(word, {}) : []));
  const jobs = pipelines.flatMap(Object.values).map(asObject);
  const variables = Object.assign({}, ...[...pipelines, ...jobs].map((each) => asObject(each.variables)));
  const includes = [...pipelines, ...jobs.map(({ trigger }) => asObject(trigger))].flatMap(({ include }) => include);
  return includes.flatMap((include) => globsOf(include, variables));
}

function documentsOf(text: string): JsonObject[] | undefined {
  try {
    const documents = parseAllDocuments(text, { merge: true, uniqueKeys: false, logLevel: "silent" });
    if (documents.some(({ errors }) => errors.length > 0)) return undefined;
    return documents.map((document) => asObject(document.toJS({ maxAliasCount: -1 })));
  } catch {
    return undefined;
  }
}

function globsOf(include: unknown, variables: JsonObject): string[] {
  const { local = include, component, project, file } = asObject(include);
  if (component) return ownComponentFiles(component);
  const paths = String(project).includes("CI_PROJECT_PATH") ? [file].flat() : [local];
  return paths
    .filter((path): path is string => typeof path === "string" && !/^https?:/.test(path))
    .map((path) => path.replace(/^\$\{?(\w+)\}?$/, (whole, variable) => asString(variables[variable]) ?? whole))
    .map((path) => path.replace(/\$\[\[.*?\]\]|\$\{?\w+\}?/g, "**").replace(/\*\*$/, "**.{yml,yaml}"))
    .map((path) => path.replace(/\*\*(?!\/)/g, "{*,*/**/*}"));
}
