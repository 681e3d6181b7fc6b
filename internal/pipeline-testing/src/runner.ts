import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { plainEnv, writeFiles } from "@gauntlet/testing";
import { expandIncludes } from "./includes.ts";

const GITLAB_CI_LOCAL = fileURLToPath(new URL("../node_modules/gitlab-ci-local/dist/index.js", import.meta.url));
const STATE_DIR = ".gitlab-ci-local";
const EXPANDED_CI_FILE = `${STATE_DIR}/expanded.yml`;
const JOB_START = /^(.+?) +starting shell \((.+)\)$/;
const JOB_END = /^(.+?) +finished in [\d.]+ \S+(?: +(WARN|FAIL) (\d+) *)?$/;
const JOB_LIST = /^\[$.*^\]$/ms;
const UNFOLDED = { lineWidth: 0 };

// Loading GitLab's schema takes most of a second, so each CI file is checked against it once.
const validated = new Set<string>();

export interface JobRun {
  /** `warning` is a failure that is allowed. */
  status: "success" | "warning" | "failed";
  exitCode: number;
  log: string;
  /** The archive of `artifacts:paths`, by path. */
  files: Record<string, string>;
}

export interface RunnerOptions {
  checkout: string;
  /** `undefined` unsets a variable. */
  variables: Record<string, string | undefined>;
  /** Predefined variables that a job's own may override. gitlab-ci-local puts `variables` above all. */
  overridable: Record<string, string>;
  readsTemplates: boolean;
  /** More arguments for gitlab-ci-local, such as the names of the only jobs to run. */
  args: string[];
  onJobStart(name: string, stage: string): void;
  onJobEnd(name: string, status: JobRun["status"], log: string): void;
}

/** Runs each job in a shell, in its own copy of the checkout. Throws if the configuration is refused. */
export async function runJobs(options: RunnerOptions): Promise<{ jobs: Record<string, JobRun>; output: string }> {
  const stateDir = join(options.checkout, STATE_DIR);
  writeConfiguration(options);
  const env = { ...plainEnv, NO_COLOR: "1" };
  const child = spawn(process.execPath, [GITLAB_CI_LOCAL, ...argumentsOf(options)], { cwd: options.checkout, env });

  let output = "";
  const ended = new Map<string, Pick<JobRun, "status" | "exitCode">>();
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on("line", (line) => {
      output += `${line}\n`;
      const [, started, stage = ""] = JOB_START.exec(line) ?? [];
      if (started) options.onJobStart(gitLabName(started), stage);
      const [, name, mark, exitCode = 0] = JOB_END.exec(line) ?? [];
      if (!name || !existsSync(logOf(stateDir, name))) return;
      const status = mark === "FAIL" ? "failed" : mark === "WARN" ? "warning" : "success";
      ended.set(name, { status, exitCode: Number(exitCode) });
      options.onJobEnd(gitLabName(name), status, readFileSync(logOf(stateDir, name), "utf8"));
    });
  }
  const [exitCode] = await once(child, "close");
  if (exitCode !== 0 && ended.size === 0) throw new Error(`The pipeline did not start.\n${output}`);

  const jobs = [...ended].map(([name, result]) => {
    const log = readFileSync(logOf(stateDir, name), "utf8");
    return [gitLabName(name), { ...result, log, files: filesIn(join(stateDir, "artifacts", folderName(name))) }];
  });
  return { jobs: Object.fromEntries(jobs), output };
}

/** The jobs of the pipeline, from a run with the argument `--list-json`. */
export function listedJobs({ output }: { output: string }): { name: string; when: string }[] {
  const jobs: { name: string; when: string }[] = JSON.parse(JOB_LIST.exec(output)?.[0] ?? output);
  return jobs.filter(({ when }) => when !== "never");
}

/** gitlab-ci-local gets each include as a remote file that is in its cache already, which keeps it off the network. */
function writeConfiguration({ checkout, readsTemplates, overridable }: RunnerOptions): void {
  const files: Record<string, string> = {};
  const root = expandIncludes({
    checkout,
    readsTemplates,
    keep(document) {
      const address = `127.0.0.1/${Object.keys(files).length}.yml`;
      files[`${STATE_DIR}/includes/${address}`] = document.toString(UNFOLDED);
      return { remote: `http://${address}` };
    },
  });
  for (const [name, value] of Object.entries(overridable)) root.setIn(["variables", name], value);
  writeFiles(checkout, { ...files, [EXPANDED_CI_FILE]: root.toString(UNFOLDED) });
}

function argumentsOf({ checkout, variables, args }: RunnerOptions): string[] {
  const ciFile = readFileSync(join(checkout, ".gitlab-ci.yml"), "utf8");
  const validate = !validated.has(ciFile);
  validated.add(ciFile);
  return [
    ...args,
    `--file=${EXPANDED_CI_FILE}`,
    `--json-schema-validation=${validate}`,
    ...["--force-shell-executor", "--shell-isolation", "--no-artifacts-to-source", "--no-color"],
    `--home=${join(checkout, STATE_DIR)}`,
    `--ignore-predefined-vars=${Object.keys(variables).join(",")}`,
    ...Object.entries(variables).map(([name, value]) =>
      value === undefined ? `--unset-variable=${name}` : `--variable=${name}=${value}`,
    ),
  ];
}

/** gitlab-ci-local says "unit: [1/2]" where GitLab says "unit 1/2". */
function gitLabName(name: string): string {
  return name.replace(/: \[(\d+\/\d+)\]$/, " $1");
}

function folderName(name: string): string {
  return name.replace(/[^\w-]+/g, (text) => Buffer.from(text).toString("base64url"));
}

function logOf(stateDir: string, name: string): string {
  return join(stateDir, "output", `${folderName(name)}.log`);
}

function filesIn(dir: string): Record<string, string> {
  const entries = existsSync(dir) ? readdirSync(dir, { recursive: true, withFileTypes: true }) : [];
  const paths = entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [relative(dir, path), readFileSync(path, "utf8")]));
}
