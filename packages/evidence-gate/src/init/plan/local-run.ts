// A check's `run`: the job's own commands, less those that install. A job with anything that we cannot place gets none.
import { expand, mapping, VARIABLE } from "@gauntlet/ci";
import { maskSecrets, secretsIn } from "@gauntlet/cli";
import { type FollowedCommand, quote, type ScriptCommand, wordsIn } from "@gauntlet/project";
import { type Job, setupLength, slugOf } from "./jobs.ts";
import { isBuilder, isChecker, isIntrusive, isPreparation, runnerOf, saysItTests } from "./purposes.ts";

export interface LocalRun {
  line: string;
  /** The same for jobs that differ only in the version of what they run on. */
  work: string;
}

/** What follows a command on its line, up to the next that does not read its output. */
const REDIRECTIONS = /^(?:(?!&&|\|\||[;\n]|\s#).)*/s;
const OF_THE_RUNNER = /^(?:CI|GIT|FF|DOCKER|KUBERNETES|DEBIAN)_|PATH$|CACHE|HOME$|_DIR$|IMAGE|VERSION$/;
const MAY_BE_SECRET = /TOKEN|SECRET|PASS|KEY|AUTH|CREDENTIAL|URL|DSN/i;
const OF_ANY_SHELL = ["PWD", "HOME", "PATH", "NODE_OPTIONS", "PYTEST_ADDOPTS"];

/** With `untilTests`, what the job does after its last test does not matter. */
export function localRunOf(job: Job, untilTests: boolean): LocalRun | undefined {
  const { keys, commands } = job;
  if (keys.environment || typeof keys.parallel === "number" || [keys.services ?? []].flat().length > 0)
    return undefined;
  const last = commands.findLastIndex(({ reaches }) => reaches.some(untilTests ? isTest : isWork));
  const steps: string[] = [];
  let piped: { entry: number; end: number } | undefined;
  for (const command of last < 0 ? [] : commands.slice(0, untilTests ? last + 1 : undefined)) {
    if (command.entry === piped?.entry && command.range[0] < piped.end) continue;
    const use = useOf(command, command.entry < setupLength(job));
    if (use === "unknown") return undefined;
    const tail = REDIRECTIONS.exec(job.script[command.entry]?.slice(command.range[1]) ?? "")?.[0] ?? "";
    piped = { entry: command.entry, end: command.range[1] + tail.length };
    if (use === "kept") steps.push(withoutTee(command.text + tail));
  }
  const line = steps.length > 0 ? filledIn([...exportsOf(job, steps), ...steps].join(" && "), job) : undefined;
  const work = commands.flatMap(({ reaches }) => reaches.filter(isWork)).map(({ dir, text }) => [dir, text]);
  return line === undefined || holdsSecret(line) ? undefined : { line, work: JSON.stringify(work) };
}

/** Known by its shape, or by the variable or flag that it is given to. */
function holdsSecret(line: string): boolean {
  const assigned = wordsIn(line).flatMap((word) => (/^\w+=/.test(word) ? [word.split(/=(.*)/s, 2)] : []));
  return secretsIn(Object.fromEntries(assigned)).length > 0 || maskSecrets(line, []) !== line;
}

/** With no `pipefail` in /bin/sh, `tee` would hide the command's exit status. */
export function withoutTee(line: string): string {
  return line.trim().replace(/( 2>&1)? *\| *tee (\S+)$/, " > $2$1");
}

function useOf(command: ScriptCommand, isSetup: boolean): "kept" | "dropped" | "unknown" {
  const { words, reaches, isConditional, subshells } = command;
  const [program = "", operand = ""] = words;
  const isPlain = !isConditional && subshells.length === 0;
  const variable = /^(\w+)=/.exec(program === "export" ? operand : words.length === 1 ? program : "")?.[1];
  if (variable) return isPlain && isWorthSetting(variable, command.text) ? "kept" : "dropped";
  if (program === "cd") return isPlain ? "kept" : "unknown";
  if (program === "mkdir")
    return !isSetup && isPlain && operand === "-p" && !/ \//.test(command.text) ? "kept" : "dropped";
  if (reaches.every(isPreparation)) return "dropped";
  if (isPlain && reaches.some(isWork) && !reaches.some(isIntrusive)) return "kept";
  // What `before_script` sets up in a fresh container, a person's checkout has already.
  return isSetup ? "dropped" : "unknown";
}

function isTest(reached: FollowedCommand): boolean {
  return runnerOf(reached) !== undefined || saysItTests(reached);
}

function isWork(reached: FollowedCommand): boolean {
  return !isPreparation(reached) && (isTest(reached) || isChecker(reached) || isBuilder(reached));
}

function isWorthSetting(name: string, value: string): boolean {
  return !OF_THE_RUNNER.test(name) && !MAY_BE_SECRET.test(name) && !/[$`]/.test(value);
}

/** The job's own variables, which tools read without the line naming them. */
function exportsOf({ keys, variables, matrix: [first = {}] }: Job, steps: readonly string[]): string[] {
  const names = Object.keys({ ...mapping(keys.variables), ...first });
  const values = { ...variables, ...first };
  const isUnnamed = (name: string): boolean => !JSON.stringify([steps, keys.image]).includes(name);
  const set = names.filter(
    (name) => /^\w+$/.test(name) && isUnnamed(name) && isWorthSetting(name, values[name] ?? "$"),
  );
  return set.length > 0 ? [`export ${set.map((name) => `${name}=${quote(values[name] ?? "")}`).join(" ")}`] : [];
}

/** As the first job of a matrix would have it. Undefined if it needs a value that only the pipeline has. */
export function filledIn(line: string, job: Job): string | undefined {
  const slug = slugOf(job) + (job.keys.parallel === undefined ? "" : "-1");
  const root: Record<string, string> = /(?:^|& )cd /.test(line) ? {} : { CI_PROJECT_DIR: "$PWD" };
  const open = Object.entries({ ...job.variables, ...job.matrix[0] }).filter(([name]) => !MAY_BE_SECRET.test(name));
  const filled = expand(line, {
    ...Object.fromEntries(open),
    ...root,
    CI_JOB_NAME: job.name,
    CI_JOB_NAME_SLUG: slug,
    CI_NODE_INDEX: "1",
  });
  const left = Array.from(filled.matchAll(VARIABLE), ([, braced, bare]) => `${braced ?? bare}`);
  return left.every((name) => OF_ANY_SHELL.includes(name) || filled.includes(`${name}=`)) ? filled : undefined;
}
