import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type CollectionTag, type Document, parseAllDocuments, visit, YAMLSeq } from "yaml";
import { acceptInputs, type Inputs, interpolate } from "./inputs.ts";
import { STAND_INS, TEMPLATES } from "./templates.ts";

export interface IncludeOptions {
  checkout: string;
  /** False for a user who is no member of the server's private copy of Gauntlet, such as a project's bot. */
  readsTemplates: boolean;
  /** Keeps a file whose inputs are filled in, and returns the entry that includes it. */
  keep(document: Document): object;
}

interface Entry {
  local?: string;
  component?: string;
  project?: string;
  file?: string;
  remote?: string;
  template?: string;
  inputs?: Inputs;
  rules?: unknown;
}

/** A file, and the repository in which its own local includes are looked up. A remote file has none. */
interface Source {
  path: string;
  root?: string;
}

const COMPONENT = /^\$CI_SERVER_FQDN\/(?<project>.+)\/(?<name>[\w-]+)@/;
const REFERENCE: CollectionTag = { tag: "!reference", collection: "seq", nodeClass: YAMLSeq };

/** Reads the CI file and its includes as GitLab does, and throws where GitLab would make no pipeline. */
export function expandIncludes(options: IncludeOptions): Document {
  const expand = ({ path, root }: Source, inputs: Inputs = {}): Document => {
    const document = withInputs(path, inputs);
    const entries: Entry[] = [document.toJS().include ?? []].flat();
    const expanded = entries.map((entry) => {
      const source = locate(entry, root, options);
      if (source && existsSync(source.path)) {
        return { ...options.keep(expand(source, entry.inputs)), rules: entry.rules };
      }
      // GitLab does not look for a file whose rules leave it out. gitlab-ci-local judges the rules.
      if (entry.rules) return { local: "/not-found.yml", rules: entry.rules };
      throw new Error(`${path} includes what does not exist: ${JSON.stringify(entry)}`);
    });
    if (expanded.length > 0) document.set("include", document.createNode(expanded, { aliasDuplicateObjects: false }));
    return document;
  };
  return expand({ path: join(options.checkout, ".gitlab-ci.yml"), root: options.checkout });
}

function locate(entry: Entry, root: string | undefined, options: IncludeOptions): Source | undefined {
  const { local, component = "", remote, template } = entry;
  if (local) return root ? { path: join(root, local), root } : undefined;
  if (template) return { path: join(STAND_INS, template) };
  if (remote?.startsWith(TEMPLATES.url)) return { path: remote.replace(TEMPLATES.url, TEMPLATES.folder) };

  const { project = entry.project, name } = COMPONENT.exec(component)?.groups ?? {};
  const file = entry.file ?? `templates/${name}.yml`;
  if (project === "$CI_PROJECT_PATH") return { path: join(options.checkout, file), root: options.checkout };
  if (project !== TEMPLATES.project) return undefined;
  if (!options.readsTemplates) throw new Error(`Project \`${project}\` not found or access denied!`);
  const copy = join(TEMPLATES.folder, "..");
  return { path: join(copy, file), root: copy };
}

function withInputs(path: string, given: Inputs): Document {
  const parts = parseAllDocuments(readFileSync(path, "utf8"), { merge: true, customTags: [REFERENCE] });
  const [body, header] = parts.toReversed();
  if (!body) throw new Error(`${path} is empty.`);
  const inputs = acceptInputs(header?.toJS().spec.inputs ?? {}, given);
  if (!header) return body;
  visit(body, {
    Scalar(_, scalar) {
      const value = typeof scalar.value === "string" ? interpolate(scalar.value, inputs) : scalar.value;
      if (Array.isArray(value)) return body.createNode(value);
      // In place, so that its anchor stays.
      if (typeof value !== "string") scalar.type = "PLAIN";
      scalar.value = value;
      return undefined;
    },
  });
  body.directives.docStart = null;
  return body;
}
