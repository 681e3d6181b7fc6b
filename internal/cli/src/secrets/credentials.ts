// Secrets that no variable holds, known by their shape or by what stands before them.
import { MASK } from "./mark.ts";

const TOKEN_SHAPES = new RegExp(
  [
    /gl(?:pat|dt|rt|rtr|cbt|ptt|ft|imt|agent|oas|soat|ffct|wt)-[\w.-]{16,}/,
    /gh[pousr]_\w{30,}|github_pat_\w{30,}/,
    /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
    /\bAIza[\w-]{35}/,
    /xox[abeprs]-[\w-]{10,}|hooks\.slack\.com\/services\/[\w/]+/,
    /\bnpm_\w{36}|\bpypi-[\w-]{50,}/,
    /\b[sr]k_(?:live|test)_\w{16,}|\bwhsec_\w{16,}|\bsk-[\w-]{32,}|\bSG\.[\w-]{16,}\.[\w-]{16,}/,
    /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/,
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[\s\S]*?(?:END [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----|$)/,
  ]
    .map((shape) => shape.source)
    .join("|"),
  "g",
);

const SECRET_LABEL =
  /passw(?:or)?d|passphrase|(?<![a-z])(?:pin|cvv|cvc)|[_-](?:pass|pwd)|secret|(?:api|access|private|secret|signing|account)[_-]?key/
    .source;
/** A parser speaks of tokens too, and a map of keys. */
const SUSPECT_LABEL = /token|credentials?|(?<![a-z])(?:auth|pwd|sig|signature|key)|sess(?:ion)?[_-]?(?:id)?/.source;
const MAYBE_QUOTE = /(?:\\?["'])?/.source;
const ASSIGNS = / ?(?:=>|:=|=(?!=)|:(?!:)) ?/.source;
const QUOTED_VALUE = /"[^"\n]{1,500}"|\\"[^"\n]{1,500}\\"|'[^'\n]{1,500}'/.source;
/** It ends before the next `name=` of a query or a connection string, and before closing punctuation. */
const BARE_VALUE = /(?![[{(<"'])(?:(?![&;,][\w-]+[=:])[^\s"']){0,500}[^\s"'&;,)\]}]/.source;
const VALUE = `${QUOTED_VALUE}|${BARE_VALUE}`;
const BEFORE_ARGUMENT = /(?:=|["']?,? +)/.source;

/** What follows a label in a message or in code, and is no value. */
const NO_VALUE =
  /^(?:undefined|null|nil|none|true|false|str|string|number|required|missing|invalid|expected|empty|must|should|is|not|no|the|an?|too|can(?:not)?|[*.]+|\[?(?:masked|redacted|filtered)\]?|\$\{?\w+\}?|[\w.]+\(.*)[.:]?$/i;
const SHORTEST_TOKEN = 8;

interface Context {
  /** Its first group stays, since it says what was there. Its second is the value. */
  pattern: RegExp;
  isSecret?(value: string, label: string): boolean;
}

const CONTEXTS: Context[] = [
  // Up to the last "@", since a password may hold one.
  { pattern: /(:\/\/[^\s:/@]{0,100}:)(?!\d+\/)([^\s"'<>]{1,500})(?=@[\w[])/g },
  { pattern: /(:\/\/)([\w-]{20,500})(?=@)/g },
  { pattern: /(\b(?:Bearer|Basic) )((?=[\w.~+/-]{0,40}[\d=])[\w.~+/=-]{12,})/g },
  {
    pattern: new RegExp(
      `(authorization${MAYBE_QUOTE}${ASSIGNS}${MAYBE_QUOTE}(?:[a-z]{3,10} )?)([\\w.~+/=:-]{8,})`,
      "gi",
    ),
    isSecret: isNoWord,
  },
  // Python's requests takes `auth=("user", "password")`.
  { pattern: /(auth["']?(?:=|: | = )?\(["'][^"'\n]{1,100}["'], ?["'])([^"'\n]{1,500})/gi },
  { pattern: /((?:private|job|deploy)-token: )(\S{8,})/gi },
  { pattern: new RegExp(`((?:${SECRET_LABEL})${MAYBE_QUOTE}${ASSIGNS})(${VALUE})`, "gi"), isSecret: isValue },
  { pattern: new RegExp(`((?:${SUSPECT_LABEL})${MAYBE_QUOTE}${ASSIGNS})(${VALUE})`, "gi"), isSecret: isTokenLike },
  {
    pattern: new RegExp(`(--[\\w-]{0,30}(?:${SECRET_LABEL}|token)${BEFORE_ARGUMENT})(?!-)(${VALUE})`, "gi"),
    isSecret: isValue,
  },
  { pattern: new RegExp(`(<(?:${SECRET_LABEL}|token)>)([^<\\s]{1,500})(?=</)`, "gi") },
  { pattern: /((?<!\w)(?:-u|--user)(?:=|["']?,? *["']?)[\w.@-]{1,100}:)(?!\d{1,5}\b)([^\s"']{1,500})/g },
  { pattern: /(\b(?:mysql\w*|mariadb[\w-]*)\b[^\n]{0,200}?[ "']-p)([^\s"']{1,500})/g },
  { pattern: /(\b(?:sshpass|login)\b[^\n]{0,200}?[ "']-p["']?,? +["']?)([^\s"']{1,500})/g },
];

const COOKIE_HEADER = new RegExp(`(cookie${MAYBE_QUOTE}${ASSIGNS})([^\\n]{1,4000})`, "gi");
const COOKIE_VALUE = /(?<=[\w-]=)(?<!\b(?:path|domain|expires|max-age|samesite)=)[^\s;,"'\\]+/gi;

/** Every context needs one of these, and most texts have none. */
const ANY_CONTEXT = /[:=>]|-[-pu]|Bearer|Basic/;

export function maskCredentials(text: string): string {
  const shapeless = text.replace(TOKEN_SHAPES, MASK);
  if (!ANY_CONTEXT.test(shapeless)) return shapeless;
  const cookieless = shapeless.replace(
    COOKIE_HEADER,
    (_, label: string, cookies: string) => label + cookies.replace(COOKIE_VALUE, MASK),
  );
  return CONTEXTS.reduce(maskIn, cookieless);
}

function maskIn(text: string, { pattern, isSecret }: Context): string {
  return text.replace(pattern, (whole, label: string, written: string) => {
    const [quote = ""] = /^\\?["']/.exec(written) ?? [];
    const value = quote ? written.slice(quote.length, -quote.length) : written;
    return (isSecret?.(value, label + quote) ?? true) ? `${label}${quote}${MASK}${quote}` : whole;
  });
}

function isValue(value: string, label: string): boolean {
  // `password = user.password` is a line of code in a stack trace.
  const isCode = label.endsWith(" = ") && /^[a-z_.]+$/i.test(value);
  return !NO_VALUE.test(value) && !isCode;
}

function isTokenLike(value: string, label: string): boolean {
  const isAssignedToken = /^token.*[="']$/i.test(label);
  const isPath = value.startsWith("/");
  return (
    value.length >= SHORTEST_TOKEN && !isPath && isValue(value, label) && (isAssignedToken || hasDigitAndLetter(value))
  );
}

function isNoWord(value: string): boolean {
  return !/^[A-Z]?[a-z]+\.?$/.test(value);
}

function hasDigitAndLetter(value: string): boolean {
  return /\d/.test(value) && /[a-z]/i.test(value) && !/\s/.test(value);
}
