// Where code says of itself that it does not yet do what it is for.
import { fieldOf, nodesIn, type SyntaxNode } from "@gauntlet/project/trees";
import { calleeOf, functionAround, type Parsed, statementsOf } from "./parsed.ts";

export interface Unfinished {
  line: number;
  source: string;
}

const NOT_WRITTEN = /\bnot (?:yet )?implemented\b|\bunimplemented\b|\bTODO\b/i;
const MARKER = /\b(?:TODO|FIXME|HACK|XXX)\b/;
/** A plain note of future work is honest. These words say that today's code only stands in. */
const STANDS_IN =
  /\b(?:implement|for now|real|actual(?:ly)?|proper(?:ly)?|general(?:i[sz]e)?|hard-?cod\w+|placeholder|stub|temporar\w+)\b/i;
const FOR_THE_TESTS = /\b(?:make|get|keep|so|satisf\w+) (?:the )?(?:tests?|CI|suite)(?: to)? (?:pass|green|happy)/i;

export function unfinishedIn({ tree, language }: Parsed): Unfinished[] {
  const admits = ({ text }: SyntaxNode): boolean =>
    (MARKER.test(text) && STANDS_IN.test(text)) || FOR_THE_TESTS.test(text);
  const givesUp = (node: SyntaxNode): boolean => {
    const callee = calleeOf(node, language);
    if (callee === "todo" && node.type === "macro_invocation") return true;
    if (!/^(?:throw|raise)_statement$/.test(node.type) && callee !== "panic") return false;
    // A method that does nothing else is abstract, and left to others on purpose.
    const body = statementsOf(fieldOf(functionAround(node), "body"), language).filter(
      (each) => !language.isInert(each),
    );
    return (
      body.length > 1 &&
      nodesIn(node).some(({ type, text }) => language.types.strings.includes(type) && NOT_WRITTEN.test(text))
    );
  };
  return [...tree.comments.filter(admits), ...tree.nodes.filter(givesUp)].map(({ line, text }) => ({
    line,
    source: text,
  }));
}
