import { definitionOf } from "../definitions.ts";
import { argumentsOf, calledNames, callsIn, chainOf, contentOf, isBranched, truthOf } from "../expressions.ts";
import { type FoundMark, type FoundTest, type Language, markAt, type NodeTypes } from "../language.ts";
import type { Plant, Retry, TestMark } from "../model.ts";
import {
  ancestorsOf,
  childOf,
  fieldOf,
  nameOf,
  nodesIn,
  nodesOfType,
  partsOf,
  type SyntaxNode,
  type SyntaxTree,
} from "../tree.ts";

const types: NodeTypes = {
  blocks: ["block", "constructor_body"],
  declarations: ["class_body", "class_declaration", "record_declaration"],
  initialisers: ["variable_declarator"],
  strings: ["string_literal", "character_literal"],
  calls: ["method_invocation"],
  members: ["field_access"],
  assertions: ["assert_statement", "throw_statement"],
  branches: ["if_statement", "ternary_expression", "switch_block_statement_group", "switch_rule", "catch_clause"],
  entries: [],
};

const RUNS_ONCE = ["Test", "RetryingTest", "RepeatedIfExceptionsTest"];
const TAGS = ["Tag", "Tags", "Category"];
const RUNS_MANY = ["ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate", "Theory", "Property"];
const RETRIES = ["RetryingTest", "RepeatedIfExceptionsTest", "retryAnalyzer"];

/** JUnit 3 to 5, and TestNG. */
export const java: Language = {
  name: "Java",
  extensions: [".java"],
  grammar: "java",
  // A record pattern with a qualified name, `instanceof Shape.Circle(var r)`, and `import module`.
  gaps: [[/(?<=\b(?:instanceof|case) )(?:\w+\.)+(?=\w+\()|(?<=\bimport )module(?= )/g, " "]],
  types,
  isInert: (node) => node.type === "modifiers" || isConstant(node),
  tests,
  imports: (tree) => nodesOfType(tree, "import_declaration").map((each) => partsOf(each)[0]?.text ?? ""),
  retries,
  alwaysEqual: (tree) =>
    nodesOfType(tree, "method_declaration").filter(
      (method) =>
        nameOf(method) === "equals" && /^return\s+true\s*;$/.test(partsOf(fieldOf(method, "body"))[0]?.text ?? ""),
    ),
  plant,
};

/** The compiler copies a constant to where it is used, and leaves no code where it is declared. */
function isConstant(node: SyntaxNode): boolean {
  const modifiers = childOf(node, "modifiers");
  const isStaticFinal =
    node.type === "field_declaration" && childOf(modifiers, "static") && childOf(modifiers, "final");
  if (!isStaticFinal && node.type !== "constant_declaration") return false;
  return !nodesIn(node).some(({ type }) => /invocation|creation|lambda|array_initializer/.test(type));
}

function tests(tree: SyntaxTree): FoundTest[] {
  return nodesOfType(tree, "method_declaration").flatMap((node): FoundTest | [] => {
    const [annotations, body] = [annotationsOf(node), fieldOf(node, "body")];
    const classes = ancestorsOf(node).filter(({ type }) => /^(?:class|interface|record)_declaration$/.test(type));
    const has = (names: string[]): boolean => annotations.some((each) => names.includes(simpleName(each)));
    if (!body || !(has(RUNS_ONCE) || has(RUNS_MANY) || isJunit3Test(node, classes[0]))) return [];
    const sources = annotations.filter((each) => simpleName(each).endsWith("Source") || optionOf(each, "dataProvider"));
    // @MethodSource names the method that holds the rows.
    const providers = sources
      .flatMap((source) => nodesIn(source).filter(({ type }) => type === "string_literal"))
      .flatMap((name) => definitionOf(tree, contentOf(name), name) ?? []);
    const marks = [
      ...annotationMarks(node, "test"),
      // JUnit 5 passes over a private method without a word.
      ...(childOf(childOf(node, "modifiers"), "private") ? [markAt(node, "skipped", "test")] : []),
      ...assumptions(body),
      ...classes.flatMap((each) => annotationMarks(each, "suite")),
    ];
    const tags = [node, ...classes].flatMap(annotationsOf).filter((each) => TAGS.includes(simpleName(each)));
    const [suites, varies] = [classes.map(nameOf).reverse(), has(RUNS_MANY) || sources.length > 0];
    return {
      node,
      body,
      title: nameOf(node),
      kind: "function",
      suites,
      varies,
      table: [...sources, ...providers],
      marks,
      tags: tags.map(({ text }) => text),
    };
  });
}

function isJunit3Test(method: SyntaxNode, owner: SyntaxNode | undefined): boolean {
  const isPublic = childOf(childOf(method, "modifiers"), "public") !== undefined;
  const takesNothing = partsOf(fieldOf(method, "parameters")).length === 0;
  const extendsTestCase = fieldOf(owner, "superclass")?.text.endsWith("TestCase") ?? false;
  return nameOf(method).startsWith("test") && isPublic && takesNothing && extendsTestCase;
}

function annotationsOf(declaration: SyntaxNode): SyntaxNode[] {
  return partsOf(childOf(declaration, "modifiers"));
}

function simpleName(annotation: SyntaxNode): string {
  return nameOf(annotation).split(".").at(-1) ?? "";
}

function optionOf(annotation: SyntaxNode, key: string): SyntaxNode | undefined {
  const pair = partsOf(fieldOf(annotation, "arguments")).find((each) => fieldOf(each, "key")?.text === key);
  return fieldOf(pair, "value");
}

function annotationMarks(declaration: SyntaxNode, on: TestMark["on"]): FoundMark[] {
  return annotationsOf(declaration).flatMap((annotation) => {
    const name = simpleName(annotation);
    if (name === "ExpectedToFail") return markAt(annotation, "expectedToFail", on);
    const isOff = name === "Disabled" || name === "Ignore" || optionOf(annotation, "enabled")?.text === "false";
    const isConditional = /^(?:Disabled|Enabled)(?:On|If|For|In)/.test(name);
    return isOff || isConditional ? markAt(annotation, "skipped", on, isConditional) : [];
  });
}

/** An assumption that fails skips the test. `assumeTrue(false)` always does. */
function assumptions(body: SyntaxNode): FoundMark[] {
  return callsIn(body, types).flatMap((call) => {
    const name = chainOf(call, types).at(-1)?.name ?? "";
    if (!/^assume[A-Z]/.test(name)) return [];
    const failsOn = { assumeTrue: false, assumeFalse: true }[name];
    const conditions = argumentsOf(call, types).filter(({ type }) => type !== "string_literal");
    const alwaysFails = failsOn !== undefined && conditions.some((each) => truthOf(each, types) === failsOn);
    return markAt(call, "skipped", "test", !alwaysFails || isBranched(call, body, types));
  });
}

function retries(tree: SyntaxTree): Retry[] {
  return nodesOfType(tree, "annotation", "marker_annotation", "element_value_pair").flatMap((node) => {
    const marker = fieldOf(node, "key")?.text ?? simpleName(node);
    return RETRIES.includes(marker) ? { line: node.line, marker } : [];
  });
}

function plant(tree: SyntaxTree, { name, actual, expected }: Plant): string | undefined {
  const annotation = nodesOfType(tree, "annotation", "marker_annotation").find((each) => nameOf(each) === "Test");
  // A file may declare helper classes after the one with the tests.
  const owner = annotation && ancestorsOf(annotation).at(-2);
  if (!owner) return undefined;
  const [equals] = calledNames(tree.nodes, types, /^(?:\w+\.)*assertEquals$/);
  const assertion = equals
    ? `${equals}(${expected}, ${actual});`
    : `if (${actual} != ${expected}) throw new AssertionError(${actual});`;
  const [before, after] = [tree.text.slice(0, owner.end - 1), tree.text.slice(owner.end - 1)];
  return `${before}\n  @Test\n  public void ${name}() {\n    ${assertion}\n  }\n${after}`;
}
