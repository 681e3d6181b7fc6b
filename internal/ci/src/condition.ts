/** `undefined` is "it depends": on something that only the running pipeline knows. */
export type Truth = boolean | undefined;

/** `null` is a variable that is not set. One that is not listed could hold anything. */
export type Variables = Record<string, string | null>;

/** The value of a variable that is set, and could hold any text. No branch can have this name. */
export const ANY_TEXT = "\0any";

const OPERAND = /\$\w+|"[^"]*"|'[^']*'|\/(?:\\.|[^/\\])*\/[a-z]*|null/.source;
const TOKEN = new RegExp(`${OPERAND}|[=!][=~]|&&|\\|\\||\\S`, "g");
const COMPARISON = new RegExp(`(?:${OPERAND})(?:\\s*[=!][=~]\\s*(?:${OPERAND}))?`, "g");
const MAX_TOKENS = 1000;

/** Evaluates a `rules:if` expression. One that cannot be understood depends. */
export function evaluate(expression: string, variables: Variables): Truth {
  const tokens: string[] = expression.match(TOKEN) ?? [];
  if (tokens.length > MAX_TOKENS) return undefined;
  const take = (token: string): boolean => tokens[0] === token && tokens.shift() !== undefined;

  const operand = (): string | null | undefined => {
    const token = tokens.shift() ?? "";
    if (token.startsWith("$")) return Object.hasOwn(variables, token.slice(1)) ? variables[token.slice(1)] : undefined;
    if (token === "null") return null;
    return /^["']/.test(token) ? token.slice(1, -1) : token.startsWith("/") ? token : undefined;
  };
  const term = (): Truth => {
    if (take("!")) return not(term());
    if (take("(")) {
      const inner = alternatives();
      return take(")") ? inner : undefined;
    }
    const left = operand();
    const operator = ["==", "!=", "=~", "!~"].find(take);
    if (!operator) return left === undefined ? undefined : Boolean(left);
    const right = operand();
    if (left === undefined || right === undefined) return undefined;
    if (left && right && [left, right].includes(ANY_TEXT)) return undefined;
    const holds = operator.endsWith("=") ? left === right : matchesPattern(left ?? "", right ?? "");
    return operator.startsWith("!") ? not(holds) : holds;
  };
  const joined = (operator: string, part: () => Truth): Truth[] => {
    const parts = [part()];
    while (take(operator)) parts.push(part());
    return parts;
  };
  const alternatives = (): Truth => some(joined("||", () => every(joined("&&", term))));

  const truth = alternatives();
  return tokens.length === 0 ? truth : undefined;
}

/** The expression, with each comparison or lone variable replaced. */
export function mapComparisons(expression: string, replace: (comparison: string) => string): string {
  return expression.replace(COMPARISON, replace);
}

/** `pattern` is written `/like this/i`. */
export function matchesPattern(text: string, pattern: string): Truth {
  const [, source, flags] = /^\/(.*)\/([a-z]*)$/s.exec(pattern) ?? [];
  try {
    return source === undefined || text === ANY_TEXT ? undefined : new RegExp(source, flags).test(text);
  } catch {
    // GitLab's patterns are RE2, which has forms that JavaScript lacks.
    return undefined;
  }
}

export function not(truth: Truth): Truth {
  return truth === undefined ? undefined : !truth;
}

export function some(truths: Truth[]): Truth {
  return truths.includes(true) || (truths.includes(undefined) ? undefined : false);
}

export function every(truths: Truth[]): Truth {
  return not(some(truths.map(not)));
}
