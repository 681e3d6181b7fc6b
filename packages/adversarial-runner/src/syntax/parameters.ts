import { groupBy } from "@gauntlet/cli";
import { contains, fieldOf, type Language, nodesIn, partsOf, type SyntaxNode } from "@gauntlet/project/trees";
import { isFunction, nameOfFunction, type Parsed, parametersOf, statementsOf } from "./parsed.ts";

export interface UnreadParameter {
  owner: string;
  name: string;
  line: number;
  /** It is only kept in a field of this name, which nothing else in the file mentions. */
  storedAs?: string;
}

/** A body that has one of these can read any parameter without naming it. */
const READS_ALL = /^(?:arguments|locals|vars|func_get_args|compact)$/;
/** The receiver, and what has no name because only its place matters. */
const NEED_NOT_BE_READ = /^(?:self|cls|this|\$?_+\d*|args|kwargs)$/;

/** The parameters of named functions that their bodies make no use of. */
export function unreadParametersIn({ tree, language }: Parsed): UnreadParameter[] {
  const mentions = groupBy(tree.nodes.filter(isWord), ({ text }) => text);
  return tree.nodes.filter(isFunction).flatMap((node) => {
    const [owner, body] = [nameOfFunction(node), fieldOf(node, "body")];
    const words = nodesIn(body).filter((each) => isWord(each) && !isDiscarded(each));
    // TypeScript's and PHP's constructors can store a parameter just by declaring it.
    const declares = (parameter: SyntaxNode): boolean =>
      /^(?:public|private|protected|readonly)\b/.test(parameter.parent?.text ?? "");
    if (!owner || !body || isSignature(body, language) || words.some(({ text }) => READS_ALL.test(text))) return [];
    return parametersOf(node).flatMap((parameter): UnreadParameter | [] => {
      const { text: name, line } = parameter;
      if (NEED_NOT_BE_READ.test(name) || declares(parameter)) return [];
      const [use, other] = words.filter(
        ({ text, field }) =>
          text === name.replace(/^\$(?=.)/, language.grammar === "php" ? "" : "$") &&
          !/^(?:property|attribute|field)$/.test(field ?? ""),
      );
      if (!use) return { owner, name, line };
      const target =
        use.field === "right" && /^assignment/.test(use.parent?.type ?? "") ? fieldOf(use.parent, "left") : undefined;
      const storedAs =
        target && language.types.members.includes(target.type) ? partsOf(target).at(-1)?.text : undefined;
      const isForgotten =
        storedAs !== undefined && !other && mentions.get(storedAs)?.every((each) => contains(node, each));
      return isForgotten ? { owner, name, line, storedAs } : [];
    });
  });
}

function isWord({ children }: SyntaxNode): boolean {
  return children.length === 0;
}

/** An overload, or an abstract method. */
function isSignature(body: SyntaxNode, language: Language): boolean {
  return statementsOf(body, language).every(
    (each) => language.isInert(each) || /^(?:\.\.\.|pass)$|^(?:raise|throw) /.test(each.text),
  );
}

/** `_ = name`, `void name` and `del name` only quiet a compiler or a linter. */
function isDiscarded({ parent }: SyntaxNode): boolean {
  const user = parent?.type === "expression_list" ? parent.parent : parent;
  return (
    /^(?:_|void|del)$/.test(user?.children[0]?.text ?? "") &&
    /assignment|unary_expression|delete_statement/.test(user?.type ?? "")
  );
}
