// Where our flags go in a command. A runner takes all that follows its own `--` for files.

const QUOTED_OR_DASHES = /"(?:\\.|[^"\\])*"|'[^']*'| --(?= |$)/g;
/** These keep the first `--` for themselves, even if the script has a runner's name. */
const TAKES_DASHES = /^(?:npm |yarn(?: run)? \S+ -- )/;

/** Where the runner's own `--` is, or else the line's end. Without `runner` in it, the line passes arguments on to one. */
export function endOfOwnFlags(line: string, runner?: RegExp): number {
  const dashes = [...line.matchAll(QUOTED_OR_DASHES)].filter(([text]) => text === " --").map(({ index }) => index);
  const start = TAKES_DASHES.test(line) ? undefined : runner?.exec(line)?.index;
  // pnpm hands its script even the first.
  const own = start === undefined ? dashes[line.startsWith("pnpm ") ? 0 : 1] : dashes.find((at) => at > start);
  return own ?? line.length;
}

/** npm hands a script only the arguments after `--`. */
export function withFlags(line: string, runner: RegExp, flags: string): string {
  const end = endOfOwnFlags(line, runner);
  const dashes = line.startsWith("npm ") && !/ --( |$)/.test(line) ? " --" : "";
  return `${line.slice(0, end)}${dashes} ${flags}${line.slice(end)}`;
}
