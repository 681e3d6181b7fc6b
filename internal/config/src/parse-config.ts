import { readFileSync, statSync } from "node:fs";
import { messageOf, UsageError } from "@gauntlet/cli";
import type { ErrorObject, ValidateFunction } from "ajv";
import { decodeBuffer } from "encoding-sniffer";
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import { explain, type KeyPath, keyPathOf } from "./explain.ts";

const MAX_BYTES = 2 * 1024 * 1024;

export class ConfigError extends UsageError {
  constructor(
    readonly file: string,
    readonly line: number,
    readonly problem: string,
    remedy?: string,
  ) {
    super(`${file}:${line}: ${problem}`, remedy);
  }
}

export interface Config<T> {
  /** The file that errors name. */
  file: string;
  validate: ValidateFunction;
  /** For rules that a schema cannot state. `reject` throws, with the line of that key. */
  refine?(value: T, reject: (path: KeyPath, problem: string, remedy?: string) => never): void;
}

/** In whichever encoding the byte order mark names. A bare carriage return ends a line in YAML, but not for our parser. */
export function decodeText(bytes: Buffer): string {
  return decodeBuffer(bytes, { defaultEncoding: "utf-8", maxBytes: 4 }).replace(/\r(?!\n)/g, "\n");
}

/** A small text file. */
export function readText(path: string): string {
  try {
    if (statSync(path).size > MAX_BYTES) throw new Error("it is larger than 2 MB");
    return decodeText(readFileSync(path));
  } catch (error) {
    const absent = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new UsageError(absent ? `${path} does not exist.` : `Cannot read ${path}: ${messageOf(error)}`);
  }
}

/** YAML that fits the schema, or a `ConfigError` with the line and, where there is one, the right spelling. */
export function parseConfig<T>(text: string, { file, validate, refine }: Config<T>): T {
  if (text.length > MAX_BYTES) throw new ConfigError(file, 1, "The file is larger than 2 MB.");
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false });
  const fail = (offset: number, problem: string, remedy?: string): never => {
    throw new ConfigError(file, Math.max(1, lineCounter.linePos(offset).line), problem, remedy);
  };
  const reject = (path: KeyPath, problem: string, remedy?: string): never =>
    fail(offsetOf(document, path), problem, remedy);

  const [syntax] = document.errors;
  if (syntax) fail(syntax.pos[0], `This is not valid YAML: ${syntax.message}.`, QUOTING_HINT);
  let value: unknown;
  try {
    value = document.toJS();
  } catch (error) {
    fail(0, `This is not valid YAML: ${messageOf(error)}.`, QUOTING_HINT);
  }
  if (value === null) fail(0, "The file is empty.");

  while (!validate(value)) {
    const errors = validate.errors ?? [];
    if (errors.filter((error) => mend(value, error)).length > 0) continue;
    const { path, problem, remedy } = explain(errors);
    reject(path, problem, remedy);
  }
  refine?.(value as T, reject);
  return value as T;
}

const QUOTING_HINT = "Indent with spaces, and put quotes around a value that starts with * or @, or that holds { or }.";

/** Accepts what can mean only one thing: a choice in another letter case, and one string or nothing where a list belongs. */
function mend(root: unknown, error: ErrorObject): boolean {
  const path = keyPathOf(error);
  const key = path.pop();
  const parent = path.reduce((node, step) => (node as Record<string, unknown>)[step], root) as Record<string, unknown>;
  const given = key === undefined ? undefined : parent[key];
  if (key === undefined || error.propertyName !== undefined) return false;
  const wantsList = error.keyword === "type" && error.params.type === "array";
  // That is what is left once a list's last entry is deleted.
  if (wantsList && given === null && !Array.isArray(parent)) return delete parent[key];
  if (typeof given !== "string") return false;
  const choices: unknown[] = error.keyword === "enum" ? error.params.allowedValues : [];
  const meant = wantsList ? [given] : choices.find((choice) => String(choice).toLowerCase() === given.toLowerCase());
  if (meant === undefined) return false;
  parent[key] = meant;
  return true;
}

/** Where the key is written or, if it is not, where its nearest parent is. */
export function offsetOf(document: Document, path: KeyPath): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === String(path.at(-1)))?.key
    : document.getIn(path, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, path.slice(0, -1));
}
