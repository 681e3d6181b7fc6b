import { fieldOf, nodesIn, partsOf, type SyntaxNode } from "@gauntlet/project";
import { Declined } from "../../dependencies/declined.ts";
import { newlineOf } from "../../dependencies/project-files.ts";
import { indentAt, inserted, type RetryTarget } from "./retry-target.ts";

const FUNCTION = /^(?:arrow_function|function_expression)$/;
/** How a time limit is written: `5000`, `5 * SECONDS`, `TIMEOUT`. */
const TIME_LIMIT = /^(?:number|binary_expression|identifier)$/;
const JEST_GLOBALS = ["afterAll", "beforeAll", "describe", "jest"];

/** Vitest takes `(title, body, time limit)`, `(title, body, options)` or `(title, options, body)`. This writes the last. */
export function withVitestRetry({ tree: { text }, test }: RetryTarget, retries: number): string {
  const list = fieldOf(test.node, "arguments");
  const [title, second, third] = partsOf(list);
  const options = [second, third].find((argument) => argument?.type === "object");
  const [body, limit] = options && options === second ? [third] : [second, options ? undefined : third];
  if (!list || !title || !body || (limit && !(TIME_LIMIT.test(limit.type) && FUNCTION.test(body.type)))) {
    throw new Declined("The test's options are not written out in its call.");
  }
  // Not a retry, as it is 0, but a second key of that name would be overruled by it.
  if (partsOf(options).some((option) => fieldOf(option, "key")?.text === "retry")) {
    throw new Declined("The test turns retries off.");
  }
  const others = options ? partsOf(options).map((option) => option.text) : limit ? [`timeout: ${limit.text}`] : [];
  const written = `(${title.text}, { ${[`retry: ${retries}`, ...others].join(", ")} }, ${body.text})`;
  return text.slice(0, list.start) + written + text.slice(list.end);
}

/** `jest.retryTimes` holds for a whole file, so the test gets a block that turns it on and off again. */
export function withJestRetry(target: RetryTarget, retries: number, isModule: boolean): string {
  const { text, root } = target.tree;
  const statement = statementToWrap(target);
  const [newline, indent] = [newlineOf(text), indentAt(text, statement.start)];
  const step = /^\t/m.test(text) ? "\t" : "  ";
  const block = [
    'describe("with retries", () => {',
    `${step}beforeAll(() => { jest.retryTimes(${retries}); });`,
    `${step}afterAll(() => { jest.retryTimes(0); });`,
    step + indented(statement, step),
    "});",
  ].join(newline + indent);
  const edited = text.slice(0, statement.start) + block + text.slice(statement.end);

  // An ES module has no global `jest`, and a file that imports its globals may have none at all.
  const imports = partsOf(root).filter(({ type }) => type === "import_statement");
  if (!isModule && !imports.some((each) => fieldOf(each, "source")?.text.slice(1, -1) === "@jest/globals"))
    return edited;
  const bound = imports.flatMap(namesBoundBy);
  const missing = JEST_GLOBALS.filter((name) => !bound.includes(name));
  if (missing.length === 0) return edited;
  const first = partsOf(root).find(({ type }) => type !== "hash_bang_line") ?? statement;
  return inserted(edited, first.start, `import { ${missing.join(", ")} } from "@jest/globals";${newline}`);
}

function statementToWrap({ test: { node }, retries }: RetryTarget): SyntaxNode {
  if (retries.length > 0) throw new Declined("The file has a retry already.");
  if (fieldOf(node, "function")?.text.includes("concurrent")) {
    throw new Declined("Jest cannot retry one concurrent test alone.");
  }
  if (nodesIn(node).some(({ field, text }) => field === "property" && /Match(?:ing)?Snapshot/.test(text))) {
    throw new Declined("A retry needs a block of its own, which would rename the test's snapshots.");
  }
  if (node.parent?.type !== "expression_statement") throw new Declined("The test is not a statement of its own.");
  return node.parent;
}

/** A line that starts inside a string is part of its value, so it stays where it is. */
function indented(statement: SyntaxNode, step: string): string {
  const strings = nodesIn(statement).filter(({ type }) => type === "string_fragment" || type === "escape_sequence");
  return statement.text.replace(/\n(?![\r\n])/g, (lineBreak, offset: number) => {
    const at = statement.start + offset;
    return strings.some(({ start, end }) => start <= at && at < end) ? lineBreak : lineBreak + step;
  });
}

function namesBoundBy(statement: SyntaxNode): string[] {
  return nodesIn(statement)
    .filter(({ type, field, parent }) => type === "identifier" && !(field === "name" && fieldOf(parent, "alias")))
    .map(({ text }) => text);
}
