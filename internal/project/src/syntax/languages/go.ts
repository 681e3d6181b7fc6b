import { argumentsOf, calledNames, callsIn, chainOf, contentOf, dottedName, isBranched } from "../expressions.ts";
import { type FoundMark, type FoundTest, type Language, markAt, type NodeTypes } from "../language.ts";
import type { Plant } from "../model.ts";
import { fieldOf, nameOf, nodesOfType, partsOf, type SyntaxNode, type SyntaxTree } from "../tree.ts";

const types: NodeTypes = {
  // Go's coverage counts only what is in functions, so the top of a file is no block.
  blocks: ["block", "statement_list"],
  declarations: [],
  initialisers: [],
  strings: ["interpreted_string_literal", "raw_string_literal"],
  calls: ["call_expression"],
  members: ["selector_expression"],
  assertions: [],
  // A function literal is mostly a subtest, whose skip leaves the rest of the test running.
  branches: ["if_statement", "expression_case", "type_case", "default_case", "for_statement", "func_literal"],
  entries: ["keyed_element"],
  testHandle: "t",
};

/** `go test` leaves out a function such as `Testify`, whose name goes on in lower case. */
const TEST_NAME = /^(Test|Fuzz|Example)(?!\p{Ll})/u;
/** Without this comment an example is compiled and never run. */
const EXAMPLE_OUTPUT = /^\/[/*]\s*(?:unordered )?output:/i;

/** The testing package, and testify's assertions and suites. */
export const go: Language = {
  name: "Go",
  extensions: [".go"],
  grammar: "go",
  // Since Go 1.26, `new` takes a value as well as a type.
  gaps: [[/\bnew(?=\()/g, "_"]],
  types,
  isInert: ({ type }) => type === "type_declaration" || type === "const_declaration",
  tests,
  imports,
  testProbes: (tree) => nodesOfType(tree, "call_expression").filter(isProbe),
  plant,
};

/** A test program is named `*.test`, and has flags such as `test.v`. */
function isProbe(call: SyntaxNode): boolean {
  const [name, texts] = [dottedName(call, types), argumentsOf(call, types).map(contentOf)];
  if (name === "flag.Lookup") return texts.some((text) => text.startsWith("test."));
  return name === "testing.Testing" || (texts.includes(".test") && call.text.includes("os.Args"));
}

function imports(tree: SyntaxTree): string[] {
  return nodesOfType(tree, "import_spec").map((spec) => contentOf(fieldOf(spec, "path") ?? spec));
}

function tests(tree: SyntaxTree): FoundTest[] {
  if (!tree.path.endsWith("_test.go")) return [];
  const fileMarks = buildConstraints(tree);
  return partsOf(tree.root).flatMap((node): FoundTest | [] => {
    const [title, body] = [nameOf(node), fieldOf(node, "body")];
    if (!body || !isTest(node, body, tree)) return [];
    const calls = callsIn(body, types).map((call) => ({ call, name: chainOf(call, types).at(-1)?.name ?? "" }));
    const skips = calls
      .filter(({ call, name }) => /^Skip(?:f|Now)?$/.test(name) && isOnHandle(call, node))
      .map(({ call }) => markAt(call, "skipped", "test", isBranched(call, body, types)));
    const suite = fieldOf(partsOf(fieldOf(node, "receiver"))[0], "type")?.text.replace("*", "");
    const varies = calls.some(({ name }) => name === "Run" || name === "Fuzz");
    const marks = [...skips, ...fileMarks];
    return { node, body, title, kind: "function", suites: suite ? [suite] : [], varies, table: [], marks };
  });
}

function isTest(node: SyntaxNode, body: SyntaxNode, { comments }: SyntaxTree): boolean {
  const [, prefix] = TEST_NAME.exec(nameOf(node)) ?? [];
  const parameters = partsOf(fieldOf(node, "parameters"));
  if (node.type === "method_declaration") return prefix === "Test" && parameters.length === 0;
  if (prefix !== "Example") return prefix !== undefined && /[.*][TF]$/.test(parameters[0]?.text ?? "");
  return comments.some(({ start, text }) => body.start < start && start < body.end && EXAMPLE_OUTPUT.test(text));
}

/** Other things have a `Skip` too, such as a decoder. The test's own is called on its parameter or its suite. */
function isOnHandle(call: SyntaxNode, test: SyntaxNode): boolean {
  const handles = [fieldOf(test, "parameters"), fieldOf(test, "receiver")].map((list) => nameOf(partsOf(list)[0]));
  return ["t", ...handles].includes(chainOf(call, types)[0]?.name ?? "");
}

/** By convention nobody sets the tag `ignore`. Any other depends on the platform or the command. */
function buildConstraints({ comments, root }: SyntaxTree): FoundMark[] {
  const packageStart = root.children[0]?.start ?? 0;
  return comments
    .filter(({ start, text }) => start < packageStart && /^\/\/(?:go:build| \+build) /.test(text))
    .map((comment) => markAt(comment, "skipped", "file", !/build ignore\s*$/.test(comment.text)));
}

function plant(tree: SyntaxTree, { name, actual, expected }: Plant): string | undefined {
  if (!tree.path.endsWith("_test.go")) return undefined;
  const imported = imports(tree);
  const testify = calledNames(tree.nodes, types, /^(?:assert|require)\.Equal$/).find((call) =>
    imported.some((path) => path.endsWith(`testify/${call.replace(".Equal", "")}`)),
  );
  const assertion = testify
    ? `${testify}(t, ${expected}, ${actual})`
    : `if got := ${actual}; got != ${expected} {\n\t\tt.Errorf("got %d", got)\n\t}`;
  // A file of examples or of a suite's methods may not import the package, and would then no longer compile.
  if (!imported.includes("testing")) return undefined;
  return `${tree.text}\nfunc Test_${name}(t *testing.T) {\n\t${assertion}\n}\n`;
}
