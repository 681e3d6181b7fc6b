// What the JavaScript runners share: a project starts them from its `test` script.
import { isBuildStep } from "../shell/build-step.ts";
import { quotePath } from "../shell/words.ts";
import type { Project } from "./runner.ts";

export const SCRIPT_EXTENSIONS = "{js,jsx,mjs,cjs,ts,tsx,mts,cts}";

const LINTER = /\b(\w*lint\w*|biome|prettier|standard|xo|knip|tsd|type-?check|format)\b|--noEmit/;
const OWN_REPORTERS = / --(?:(?:test-)?reporters?(?:-destination)?|outputFile[\w.]*)[= ]\S+/g;
const OWN_MODES = / --(?:watch\w*|json|coverage|bail(?:[= ]\d+)?)(?= |$)/g;
/** The flags that say how to load tests, as opposed to which. */
const LOADING =
  / (?:(?:--config|-c|--import|--require|-r|--loader|--env-file|--environment)[= ]\S+|--(?:experimental-\S+|globals))/g;

interface Call {
  /** The runner's own pattern. */
  command: RegExp;
  /** For a project whose script does not start the runner. */
  fallback: string;
  flags: string;
}

/**
 * The project's own way to start a runner, with our flags: its paths, loaders and config file matter, and so do the
 * steps before it. Linters and type checks in the same script are left to their own jobs.
 */
export function fromTestScript({ testScript: steps, only }: Project, { command, fallback, flags }: Call): string {
  const first = steps.findIndex((step) => command.test(step));
  const before = first < 0 ? steps.filter(isBuildStep) : steps.slice(0, first).filter((step) => !LINTER.test(step));
  const own = first < 0 ? [fallback] : steps.filter((step) => command.test(step));
  const calls = (only ? own.slice(0, 1) : own).map((step, index) => {
    const bare = step.replace(OWN_REPORTERS, "").replace(OWN_MODES, "");
    const { index: at = 0, 0: start = "" } = command.exec(bare) ?? {};
    const rest = bare.slice(at + start.length);
    const tail = only ? `${rest.match(LOADING)?.join("") ?? ""} ${only.map(quotePath).join(" ")}` : rest;
    return `${bare.slice(0, at)}${start} ${flags.replace("{report}", index ? `{report}.${index}` : "{report}")}${tail}`;
  });
  // A script may start the runner twice, and a failure in the first run must not keep the second from its report.
  const all = calls.length > 1 ? `{ s=0; ${calls.map((call) => `${call} || s=1; `).join("")}exit $s; }` : calls;
  return before.concat(all).join(" && ");
}

/** npm hands a script only the arguments after `--`. */
export function withFlags(command: string, flags: string): string {
  return `${command}${/^npm /.test(command) && !/ --( |$)/.test(command) ? " --" : ""} ${flags}`;
}
