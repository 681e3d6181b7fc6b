export interface TemplateFacts {
  /** The variables that the template reads and does not set. */
  variables: Set<string>;
  /** The text outside tags and comments. */
  prose: string;
  /** It pulls in other templates, whose variables we cannot see. */
  hasIncludes: boolean;
  /** The first tag that Jinja cannot parse. */
  broken?: string;
}

const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/.source;
const TOKEN = new RegExp(`\\s*(${STRING}|[\\p{L}_][\\p{L}\\d_]*|\\d\\w*(?:\\.\\d\\w*)?|[=!<>]=|\\S)`, "suy");
const NAME = /^[\p{L}_]/u;
const OPERAND = /^([\p{L}\d_)\]}]|["'].)/su;
/** Outside a string, Jinja's lexer stops at these. */
const STRAY_MARK = /^[$?`@#&^\\!"']$/;
const QUOTED_TAG_LENGTH = 60;
const OPERATORS = new Set("and or not in is if else recursive".split(" "));
const BUILT_IN = new Set(
  "true false none True False None range dict lipsum cycler joiner namespace loop caller varargs kwargs self".split(
    " ",
  ),
);
const BLOCKS = ["for", "if", "macro", "call", "filter", "with", "block", "autoescape"];
const INCLUDES = ["include", "import", "from", "extends"];
const STATEMENTS = [...BLOCKS, ...INCLUDES, "set", "endset", "elif", "else", "print"];

/** What the engine learns from a Jinja template before it runs. Scopes are ignored, and so are the rarer syntax errors. */
export function readTemplate(text: string): TemplateFacts {
  const facts: TemplateFacts = { variables: new Set(), prose: "", hasIncludes: false };
  const declared = new Set<string>();
  const open: { keyword: string; at: number }[] = [];
  const opener = /\{%[-+]?\s*raw\s*[-+]?%\}|\{[{%#][-+]?/g;
  const brokenAt = (at: number): TemplateFacts => ({
    ...facts,
    broken: text.slice(at, at + QUOTED_TAG_LENGTH).split("\n")[0],
  });

  let at = 0;
  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    facts.prose += text.slice(at, match.index);
    const [mark] = match;
    if (mark.includes("raw") || mark.startsWith("{#")) {
      const closer = mark.startsWith("{#") ? /#\}/g : /\{%[-+]?\s*endraw\s*[-+]?%\}/g;
      closer.lastIndex = opener.lastIndex;
      const close = closer.exec(text);
      if (!close) return brokenAt(match.index);
      if (mark.includes("raw")) facts.prose += text.slice(opener.lastIndex, close.index);
      at = opener.lastIndex = closer.lastIndex;
      continue;
    }

    const isStatement = mark.startsWith("{%");
    const tag = readTag(text, opener.lastIndex, isStatement ? /\s*[-+]?%\}/y : /\s*-?\}\}/y);
    if (!tag) return brokenAt(match.index);
    const keyword = isStatement ? (tag.tokens.shift() ?? "") : "";
    if (!isStatement && !isExpression(tag.tokens)) return brokenAt(match.index);
    if (BLOCKS.includes(keyword)) open.push({ keyword, at: match.index });
    if (isStatement && !STATEMENTS.includes(keyword) && keyword !== `end${open.pop()?.keyword}`)
      return brokenAt(match.index);
    facts.hasIncludes ||= INCLUDES.includes(keyword);

    const { own, expression } = parts(keyword, tag.tokens);
    // `{% set goal = goal | trim %}` reads the input before it hides it.
    for (const name of namesRead(expression))
      if (!declared.has(name) && !INCLUDES.includes(keyword)) facts.variables.add(name);
    for (const name of own) declared.add(name);
    at = opener.lastIndex = tag.end;
  }
  return open[0] ? brokenAt(open[0].at) : { ...facts, prose: facts.prose + text.slice(at) };
}

function readTag(text: string, start: number, closer: RegExp): { tokens: string[]; end: number } | undefined {
  const tokens: string[] = [];
  for (let at = start, depth = 0; depth >= 0; at = TOKEN.lastIndex) {
    closer.lastIndex = TOKEN.lastIndex = at;
    if (depth === 0 && closer.test(text)) return { tokens, end: closer.lastIndex };
    const token = TOKEN.exec(text)?.[1];
    if (token === undefined || STRAY_MARK.test(token)) break;
    depth += Number("([{".includes(token)) - Number(")]}".includes(token));
    tokens.push(token);
  }
  return undefined;
}

/** Tells an expression from what prompts hold by accident: JSON, another template language, or plain words. */
function isExpression(tokens: string[]): boolean {
  const isOperand = (token = ""): boolean => OPERAND.test(token) && !OPERATORS.has(token);
  const hasTwoWords = tokens.some(
    (token, index) =>
      NAME.test(token) && isOperand(token) && isOperand(tokens[index - 1]) && !tokens.slice(0, index).includes("is"),
  );
  const hasBareColon = tokens.includes(":") && !tokens.some((token) => "[{".includes(token));
  // Three braces, as in Mustache, open a map with no key.
  const hasKeylessMap = tokens[0] === "{" && tokens[1] !== "}" && !tokens.includes(":");
  return /^[\p{L}\d_"'([{+-]/u.test(tokens[0] ?? "") && !hasTwoWords && !hasBareColon && !hasKeylessMap;
}

/** The names that a tag declares, and the tokens that it evaluates. */
function parts(keyword: string, tokens: string[]): { own: string[]; expression: string[] } {
  const [first = "", equals] = [tokens[0], tokens.indexOf("=")];
  switch (keyword) {
    case "for": {
      const own = tokens.slice(0, tokens.indexOf("in"));
      // Its filter, after `if`, sees the loop's own names.
      const filterAt = tokens.includes("if") ? tokens.indexOf("if") : tokens.length;
      const filter = tokens.slice(filterAt).map((token) => (own.includes(token) ? "0" : token));
      return { own, expression: [...tokens.slice(own.length, filterAt), ...filter] };
    }
    case "set":
      return equals < 0
        ? { own: [first], expression: [] }
        : { own: tokens.slice(0, equals), expression: tokens.slice(equals) };
    case "with":
      return { own: tokens.filter((_, index) => tokens[index + 1] === "="), expression: tokens };
    case "call": {
      const own = first === "(" ? tokens.slice(0, tokens.indexOf(")")) : [];
      return { own, expression: tokens.slice(own.length) };
    }
    case "macro":
    case "block":
      return { own: tokens, expression: [] };
    default:
      return { own: [], expression: keyword === "filter" ? ["|", ...tokens] : tokens };
  }
}

/** Every name but attributes, filters, tests, and what is assigned to. */
function namesRead(tokens: string[]): string[] {
  return tokens.filter((token, index) => {
    const before = tokens[index - 1] ?? "";
    const isTest = before === "is" || (before === "not" && tokens[index - 2] === "is");
    return (
      NAME.test(token) &&
      !OPERATORS.has(token) &&
      !BUILT_IN.has(token) &&
      !isTest &&
      !/^[.|]$/.test(before) &&
      tokens[index + 1] !== "="
    );
  });
}
