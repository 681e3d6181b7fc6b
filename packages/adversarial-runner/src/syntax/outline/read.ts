import { fieldOf, nodesIn, partsOf, type SyntaxNode } from "@gauntlet/project/trees";
import { isFunction, type Parsed } from "../parsed.ts";
import { javascript } from "./javascript.ts";
import type { ModuleSyntax, Outline, Statement } from "./model.ts";
import { python } from "./python.ts";

/** By the name of the language's grammar. In the others, to reach a file is to reach all of it. */
const MODULES: Record<string, ModuleSyntax> = { tsx: javascript, python };

const VARIABLE = /^(?:shorthand_property_)?identifier$/;
const LOADER = /(?:^|\.)(?:import|require|importActual|requireActual)$|^(?:import\.meta\.glob|require\.context)$/;
/** In a string: `cli.js`, `./cli` or `shop.cli`. */
const PATH = /(?<![\w./-])(?=[\w./-]*?(?:\w\.|\.\/)\w)[\w./-]+/g;

export function outlineOf(file: Parsed): Outline | undefined {
  const { tree, language } = file;
  const syntax = MODULES[language.grammar];
  if (!syntax || tree.errorLine !== undefined) return undefined;
  const statements = partsOf(tree.root).filter((node) => !language.isInert(node));
  return { bindings: syntax.bindingsIn(tree), statements: statements.map((node) => statementOf(node, file, syntax)) };
}

function statementOf(node: SyntaxNode, { language }: Parsed, { acts, declaredBy }: ModuleSyntax): Statement {
  const { types, isInert } = language;
  // A function's defaults and decorators are not in its body, and may run when it is defined.
  const isBody = ({ field, parent }: SyntaxNode): boolean => field === "body" && !!parent && isFunction(parent);
  const runsOnLoad = nodesIn(node, isBody).some((each) => !isBody(each) && acts(each));
  const nodes = nodesIn(node, isInert);
  const chainFrom = (owner: SyntaxNode): string[] => {
    const { field, parent } = owner;
    const isOwner = field === "object" && parent && types.members.includes(parent.type);
    return isOwner ? [partsOf(parent).at(-1)?.text ?? "", ...chainFrom(parent)] : [];
  };
  const isLoad = (each: SyntaxNode): boolean => LOADER.test(fieldOf(each, "function")?.text ?? "");
  const strings = nodes.filter(({ type }) => types.strings.includes(type));
  return {
    start: node.start,
    end: node.end,
    defines: runsOnLoad ? [] : declaredBy(node),
    chains: nodes
      .filter(({ type, field }) => VARIABLE.test(type) && field !== "attribute")
      .map((name) => [name.text, ...chainFrom(name)]),
    loads: nodes.flatMap((each) => (isLoad(each) ? each.text : [])).join("\n"),
    paths: strings.flatMap(({ text }) => text.match(PATH)?.map((path) => `"${path}"`) ?? []).join("\n"),
  };
}
