import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export interface Run {
  file: string;
  args: string[];
  cwd?: string;
  /** The exit code that shows the work was done. Default 0. */
  status?: number;
  /** Set in an environment that is otherwise without CI_, GITLAB_ and NODE_ variables. */
  env?: Record<string, string>;
}

export interface Measurement {
  seconds: number;
  /** Peak resident memory, for a Node process; otherwise NaN. */
  megabytes: number;
}

/** One line of the results: a figure and the bound that it must keep. */
export interface Figure {
  name: string;
  value: number;
  unit: "×" | "MB" | "%";
  atMost?: number;
  atLeast?: number;
  detail?: string;
}

/** What each `*.bench.ts` exports. `dir` is an empty folder for its files. */
export type Benchmark = (dir: string) => Figure[] | Promise<Figure[]>;

const REPORT_MEMORY =
  'data:text/javascript,import{writeSync}from"node:fs";process.on("exit",()=>writeSync(3,String(process.resourceUsage().maxRSS)))';

export function node(args: string[], rest: Partial<Run> = {}): Run {
  return { file: process.execPath, args, ...rest };
}

export function cli(name: string, args: string[], rest: Partial<Run> = {}): Run {
  return node([fileURLToPath(new URL(`../packages/${name}/dist/cli.js`, import.meta.url)), ...args], rest);
}

/** Median wall time of whole processes. They take turns, so that a busy moment slows all of them alike. */
export function compare<Name extends string>(runs: Record<Name, Run>, rounds: number): Record<Name, Measurement> {
  const entries = Object.entries<Run>(runs).map(([name, run]) => ({
    name,
    run,
    // This first run warms the file cache too, and is not timed.
    megabytes: run.file === process.execPath ? peakMegabytes(run) : Number.NaN,
    times: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { run, times } of entries) {
      const start = performance.now();
      execute(run);
      times.push((performance.now() - start) / 1000);
    }
  }
  const measured = entries.map(({ name, megabytes, times }) => [name, { seconds: median(times), megabytes }]);
  return Object.fromEntries(measured);
}

export function ratio(name: string, of: Measurement, to: Measurement, bound: Partial<Figure>): Figure {
  const detail = `${of.seconds.toFixed(3)} s against ${to.seconds.toFixed(3)} s`;
  return { name, value: of.seconds / to.seconds, unit: "×", detail, ...bound };
}

export function memory(name: string, of: Measurement, atMost: number): Figure {
  return { name, value: of.megabytes, unit: "MB", atMost };
}

/** On Linux a process starts with its parent's peak, so a small shell stands between it and this one. */
function peakMegabytes(run: Run): number {
  const args = ["-c", '"$@"; exit $?', "sh", run.file, "--import", REPORT_MEMORY, ...run.args];
  return Number(execute({ ...run, file: "sh", args })) / 1024;
}

function execute({ file, args, cwd, env: extra, status: expected = 0 }: Run): string {
  const plain = Object.entries(process.env).filter(([name]) => !/^(CI_|GITLAB_|NODE_)/.test(name));
  const env = { ...Object.fromEntries(plain), ...extra };
  const { status, error, output } = spawnSync(file, args, { cwd, env, stdio: ["ignore", "ignore", "pipe", "pipe"] });
  if (status !== expected) throw new Error(`${file} ${args.join(" ")}: exit ${status}. ${error ?? output[2]}`);
  return String(output[3]);
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}
