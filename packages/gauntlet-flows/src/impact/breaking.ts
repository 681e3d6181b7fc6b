import { touches } from "@gauntlet/project";
import { type Change, isCode } from "./change.ts";
import type { Policy } from "./policy.ts";
import type { Signal } from "./summary.ts";

/** What a customer's program may rely on, such as "the field total", with the plain types that it is given. */
type Names = Map<string, Set<string>>;

const TYPE = "string|number|boolean|bigint|str|int|float|bool";
// A key in an object, a type, a class, JSON or YAML. Brackets are matched too, to tell it from a parameter.
const KEY_OR_BRACKET = new RegExp(
  `[(){}]|(?<=(?:^|[{,;])[ \\t]{0,200}(?:readonly )?)["']?([A-Za-z_][\\w-]{0,80})["']?\\??[ \\t]?:(?!:)(?: ?(?:z\\.)?(${TYPE})\\b)?`,
  "gm",
);
const DECLARATIONS: [noun: string, pattern: RegExp][] = [
  ["route", /(?:["'`]|^ *)(\/[\w{:<][\w/{}:<>.-]{0,200})(?:["'`]|:$)/gm],
  [
    "field",
    /\bjson:"(\w+)|@Json(?:Property|PropertyName)\("(\w+)|^[ \t]*(?:repeated |optional )?[\w.]+ (\w+) = \d+;/gm,
  ],
  ["field", /^[ \t]*public (?:final )?[\w.<>[\]?]+ (\w+)(?:;| \{ get)/gm],
  ["parameter", /\b(?:query|header|param|args\.get)\(["']([\w-]+)["']/g],
];
/** In Python and in a `switch`, these end in a colon as a key does. */
const BLOCK_WORD = /^(?:else|try|finally|except|default)$/;
/** The two marks of Conventional Commits. */
const ANNOUNCED = /^\w+(?:\([^)\n]*\))?!:|\bBREAKING[ -]CHANGE\b/m;

/** A name that the policy's `interface` files no longer have, or have with another type. */
export function breakingSignals({ files, description, labels }: Change, policy: Policy): Signal[] {
  const interfaces = files.filter((file) => !file.internal && touches(policy.isInterface)(file));
  const sides = interfaces.map(({ oldPath, before, after }) => ({
    oldPath,
    old: namesIn(before),
    now: namesIn(after),
  }));
  const moved = new Map(sides.flatMap(({ old, now }) => [...now].filter(([name]) => !old.has(name))));
  const messages = sides.flatMap(({ oldPath, old, now }) =>
    [...old].flatMap(([name, types]) => {
      const kept = now.get(name) ?? moved.get(name);
      if (!kept) return `${oldPath} no longer has the ${name}.`;
      const lost = [...types].find((type) => kept.size > 0 && !kept.has(type));
      return lost ? `In ${oldPath}, the ${name} was ${lost}, and is ${[...kept].join(" or ")}.` : [];
    }),
  );
  for (const { path, unread } of interfaces) {
    if (unread === "too_large") messages.push(`${path} is too large to compare, so it may have lost a name.`);
  }
  if (ANNOUNCED.test(description) || labels.some((label) => /^breaking\b|::breaking/i.test(label))) {
    messages.push("Its description or a label says that it is breaking.");
  }
  return messages.map((message) => ({ class: "breaking", by: "code", message }));
}

function namesIn(lines: string[]): Names {
  const text = lines.filter(isCode).join("\n");
  const names: Names = new Map();
  const add = (name: string, type?: string): void => {
    const types = names.get(name) ?? new Set();
    names.set(name, type ? types.add(type) : types);
  };
  const brackets: string[] = [];
  for (const [match, key, type] of text.matchAll(KEY_OR_BRACKET)) {
    if (match === "(" || match === "{") brackets.push(match);
    else if (!key) brackets.pop();
    else if (brackets.at(-1) !== "(" && !BLOCK_WORD.test(key)) add(`field ${key}`, type);
  }
  for (const [noun, pattern] of DECLARATIONS) {
    for (const match of text.matchAll(pattern)) add(`${noun} ${match.slice(1).find(Boolean)}`);
  }
  return names;
}
