// What the JavaScript runners share: a project starts them from its `test` script.
import { isBuildStep } from "../shell/build-step.ts";
import { expandedSteps, type Scripts } from "../shell/scripts.ts";
import { quote, quotePath } from "../shell/words.ts";
import { anyOfExactly } from "./picking.ts";
import { eachOf } from "./printed-report.ts";
import type { Project } from "./runner.ts";

export const SCRIPT_EXTENSIONS = "{js,jsx,mjs,cjs,ts,tsx,mts,cts}";

const LINTER = /\b(\w*lint\w*|\w*fmt|biome|prettier|standard|xo|knip|tsd|type-?check|format)\b|--noEmit/;
const OWN_REPORTERS = / --(?:(?:test-)?reporters?(?:-destination)?|outputFile[\w.]*)[= ]\S+/g;
const OWN_MODES = / --(?:watch\w*|json|coverage|bail(?:[= ]\d+)?)(?= |$)/g;
/** The flags that say how to load tests, as opposed to which. */
const LOADING =
  /(?:--config|-c|--import|--require|-r|--loader|--env-file|--environment)[= ]\S+|--(?:experimental-\S+|globals)/;
/** Files that share a port or a database fail by chance unless they still take turns. */
const TAKING_TURNS =
  /(?:--test-concurrency|--maxWorkers|--max-workers|--pool)[= ]\S+|--(?:runInBand|no-file-parallelism|fileParallelism=false|poolOptions\.\S+)|-i(?= |$)/;
const HOW_TO_RUN = new RegExp(` (?:${LOADING.source}|${TAKING_TURNS.source})`, "g");

/** A coverage tool around the runner, up to the runner's own start. A few tests alone cannot meet its threshold. */
const MEASURING = /\b(?:(?:npx|pnpm|yarn) )?(?:c8|nyc) .*$/;

const PROGRAM = /^((?:\w+=(?:"[^"]*"|'[^']*'|\S)* +)*)(\S+)/;
const ON_THE_PATH = /^(?:node|npx|npm|pnpm|yarn|bunx?)$|\//;

interface Call {
  /** The runner's own pattern. */
  command: RegExp;
  /** For a project whose script does not start the runner. */
  fallback: string;
  flags: string;
  /** Its flags that say how to load tests, where they are not the usual ones. */
  loading?: RegExp;
}

/**
 * The project's own way to start a runner, with our flags: its paths, loaders and config file matter, and so do the
 * steps before it. Linters and type checks in the same script are left to their own jobs.
 */
export function fromTestScript({ testScript: steps, only }: Project, call: Call): string {
  const { command, fallback, flags, loading = HOW_TO_RUN } = call;
  const first = steps.findIndex((step) => command.test(step));
  const before = first < 0 ? steps.filter(isBuildStep) : steps.slice(0, first).filter((step) => !LINTER.test(step));
  const own = first < 0 ? [fallback] : steps.filter((step) => command.test(step));
  const calls = (only ? own.slice(0, 1) : own).map((step) => {
    const bare = step.replace(OWN_REPORTERS, "").replace(OWN_MODES, "");
    const { index: at = 0, 0: start = "" } = command.exec(bare) ?? {};
    const rest = bare.slice(at + start.length);
    const tail = only ? `${rest.match(loading)?.join("") ?? ""} ${only.map(quotePath).join(" ")}` : rest;
    const launcher = only ? bare.slice(0, at).replace(MEASURING, "") : bare.slice(0, at);
    return `${launcher}${start}${flags && ` ${flags}`}${tail}`;
  });
  // A script may start the runner twice, and a failure in the first run must not keep the second from its report.
  return [...before, eachOf(calls)].join(" && ");
}

/** The steps of `npm test`. A script that is named for linting stays one step, whichever programs it starts. */
export function testStepsOf(scripts: Scripts, isRunner: (step: string) => boolean): string[] {
  const onlyLints = ([name, line]: [string, string]): boolean =>
    LINTER.test(name) && !expandedSteps(line, scripts).some(isRunner);
  return expandedSteps("npm test", Object.fromEntries(Object.entries(scripts).filter((script) => !onlyLints(script))));
}

/** The steps of the `test` script that come after its last known runner, and are no linters. No preset runs them. */
export function stepsAfterTests({ testScript }: Project, isRunner: (step: string) => boolean): string[] {
  const last = testScript.findLastIndex(isRunner);
  return last < 0 ? [] : testScript.slice(last + 1).filter((step) => !LINTER.test(step));
}

/** `fromTestScript` for a person's own shell, which does not have the project's commands on its PATH. */
export function typedByHand(project: Project, call: Call): string {
  const testScript = project.testScript.filter((step) => call.command.test(step));
  return fromTestScript({ ...project, testScript }, call).replace(PROGRAM, (whole, variables, program) =>
    ON_THE_PATH.test(program) ? whole : `${variables}npx ${program}`,
  );
}

/** The flag by which Vitest and Jest pick tests. Reporters join a test's titles in their own ways, but its own comes last. */
export function titleFlag({ picked }: Project): string[] {
  const titles = picked?.map(({ name }) => name.split(" > ").at(-1)?.trim() ?? "");
  return titles ? [`-t ${quote(`${anyOfExactly(titles)}$`)}`] : [];
}

/** The project, less some flags of its script that would undo ours. */
export function withoutFlags(project: Project, flags: RegExp, command: RegExp): Project {
  return {
    ...project,
    testScript: project.testScript.map((step) => (command.test(step) ? step.replace(flags, "") : step)),
  };
}
