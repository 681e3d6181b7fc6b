import { type Command, forEachChild, parse, type SyntaxNode } from "unbash";

/** One program and its arguments. */
export interface SimpleCommand {
  /** As it is written, on one line, up to its first redirection. */
  text: string;
  /** The variables that it sets, its name and its arguments, without their quotes. Nothing is expanded. */
  words: string[];
  /** The files that it writes with `>` or `>>`. */
  outputs: string[];
}

const CONTINUED_LINE = /\s*\\\n\s*/g;

/** The commands of a script in the order written, in whichever branch, loop, pipe or function. Not those inside `$(…)`. */
export function commandsIn(script: string): SimpleCommand[] {
  const commands: SimpleCommand[] = [];
  const visit = (node: SyntaxNode): void => {
    if (node.type === "Command") commands.push(simplified(node, script));
    else if (node.type !== "Word") forEachChild(node, visit);
  };
  visit(parse(script));
  return commands.filter(({ text }) => text !== "");
}

/** The parts of a line that `&&` joins, as they are written. Each runs only if those before it succeed. */
export function stepsOf(line: string): string[] {
  const cuts = parse(line).commands.flatMap(({ command }) =>
    command.type === "AndOr"
      ? command.commands.slice(1).flatMap(({ pos }, index) => (command.operators[index] === "&&" ? pos : []))
      : [],
  );
  return [0, ...cuts].map((start, index) => {
    const next = cuts[index];
    return line.slice(start, next === undefined ? undefined : line.lastIndexOf("&&", next)).trim();
  });
}

/** A word that is itself a line with flags: the script of `sh -c`, or the value of `NODE_OPTIONS=`. */
const HOLDS_FLAGS = /^(?:\w+=(?=-)|(?:\w+=)?(?=[^-].*\s-))(.*)$/s;

/** Every word of a script, with those of the lines that it hands to another program. */
export function wordsIn(script: string): string[] {
  return commandsIn(script).flatMap(({ words }) =>
    words.flatMap((word) => {
      const inner = HOLDS_FLAGS.exec(word)?.[1];
      return inner === undefined || inner.length >= script.length ? word : [word, ...wordsIn(inner)];
    }),
  );
}

function simplified({ pos, end, prefix, name, args, redirects }: Command, script: string): SimpleCommand {
  const parts = [...prefix.filter((part) => part.type === "Assignment"), ...(name ? [name] : []), ...args];
  const textEnd = redirects.find((redirect) => redirect.pos > pos)?.pos ?? end;
  return {
    text: script.slice(pos, textEnd).replace(CONTINUED_LINE, " ").trim(),
    outputs: redirects.flatMap((each) =>
      each.type === "Redirect" && /^&?>[>|]?$/.test(each.operator) ? (each.target?.value ?? []) : [],
    ),
    words: parts.map((part) => {
      if (part.type === "Word") return part.value;
      return part.value.type === "Word" ? `${part.name}=${part.value.value}` : part.text;
    }),
  };
}
