import { existsSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, parse, relative, resolve, sep } from "node:path";
import { maskSecrets, oneLine, UsageError } from "@gauntlet/cli";
import { readText } from "@gauntlet/config";
import { globSync } from "tinyglobby";
import { inputFaults } from "./flow/inputs.ts";
import { checkDefinition } from "./flow/read.ts";
import { routeFaults } from "./flow/routes.ts";
import { toolFaults } from "./flow/tools.ts";
import { readPipeline } from "./pipeline.ts";
import { limitFaults } from "./policy/limits.ts";
import { type Policy, readPolicy } from "./policy/policy.ts";
import { productionViolations } from "./policy/production.ts";
import { SILENT_RULES, type Violation } from "./violation.ts";

const DEFAULT_FOLDERS = [".gitlab/duo/flows", ".gitlab/duo/agents"];
const LONGEST_MESSAGE = 500;
const DEFAULT_POLICY = ".gitlab/duo/policy.yml";

export interface GovernOptions {
  /** Files, folders or globs. Default: `.gitlab/duo/flows` and `.gitlab/duo/agents`. */
  flows?: string[];
  /** Default: `.gitlab/duo/policy.yml`, if it exists and a flow lies in the project. */
  policy?: string;
  /** Count warnings as violations, as a policy does. */
  strict?: boolean;
  /** The project's root. Default: the current folder. */
  cwd?: string;
}

export interface GovernReport {
  schemaVersion: 1;
  files: string[];
  policy: string | null;
  violations: Violation[];
  /** Faults that GitLab accepts in silence. Under a policy or `strict` they are violations. */
  warnings: Violation[];
  /** What could not be checked. */
  notes: string[];
}

/** What `gauntlet-flows govern` does, but it prints nothing. It throws when it cannot judge. */
export function govern(options: GovernOptions = {}): GovernReport {
  return governFiles(options).report;
}

/** The report, and the path of each file that it rests on. */
export function governFiles({ flows = [], policy: policyFile, strict, cwd = process.cwd() }: GovernOptions): {
  report: GovernReport;
  inputs: string[];
} {
  const files = findFlows(flows, cwd);
  const hasOwnPolicy = files.some((file) => !isAbsolute(file)) && existsSync(join(cwd, DEFAULT_POLICY));
  const policyPath = policyFile ?? (hasOwnPolicy ? DEFAULT_POLICY : null);
  const policy = policyPath === null ? undefined : readPolicy(readText(resolve(cwd, policyPath)), policyPath);
  const pipeline = policy && readPipeline(cwd, policy.production.ciFile);

  const found = [
    ...files.flatMap((file) => checkFile(file, readText(resolve(cwd, file)), policy)),
    ...(pipeline ? [...pipeline.violations, ...productionViolations(pipeline.jobs, policy.production)] : []),
  ].map((each) => ({ ...each, message: shown(each.message), remedy: shown(each.remedy) }));
  const isWarning = ({ rule }: Violation): boolean =>
    !policy && !strict && SILENT_RULES.some((silent) => silent === rule);
  const report: GovernReport = {
    schemaVersion: 1,
    files,
    policy: policyPath,
    violations: found.filter((each) => !isWarning(each)),
    warnings: found.filter(isWarning),
    notes: pipeline?.unread.length
      ? [shown(`These includes were not checked for production jobs: ${pipeline.unread.join(", ")}`)]
      : [],
  };
  return { report, inputs: [...files, ...(policyPath ? [policyPath] : []), ...(pipeline?.inputs ?? [])] };
}

function checkFile(file: string, text: string, policy: Policy | undefined): Violation[] {
  const kind = basename(dirname(file)) === "agents" ? "agent" : "flow";
  // Ruby ends a line at a lone carriage return too.
  return checkDefinition({ file, text: text.replace(/\r(?!\n)/g, "\n"), kind }, (flow) => [
    ...toolFaults(flow, policy?.extraTools ?? []),
    ...(flow.graph ? [...routeFaults(flow, flow.graph), ...inputFaults(flow, flow.graph)] : []),
    ...(policy ? limitFaults(flow, parse(file).name, policy) : []),
  ]).sort((a, b) => a.line - b.line);
}

/** Paths in the project are relative to it, and others are absolute. */
function findFlows(given: string[], cwd: string): string[] {
  const expand = (pattern: string): string[] => {
    const path = resolve(cwd, pattern);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isFile()) return [path];
    const [glob, from] = stats ? ["**/*.{yml,yaml}", path] : [pattern, cwd];
    return globSync(glob, { cwd: from, absolute: true, dot: true, caseSensitiveMatch: !stats }).sort();
  };
  const paths = (given.length > 0 ? given.map((pattern) => [pattern]) : [DEFAULT_FOLDERS]).flatMap((patterns) => {
    const matches = patterns.flatMap(expand);
    if (matches.length > 0) return matches;
    const remedy = "Name the flow's YAML file, or run this in the project's root.";
    throw new UsageError(`No flow was found at ${patterns.join(" or ")}.`, remedy);
  });
  return [...new Set(paths)].map((path) => {
    const steps = relative(cwd, path).split(sep);
    return steps[0] === ".." ? path : steps.join("/");
  });
}

function shown(text: string): string {
  return oneLine(maskSecrets(text), LONGEST_MESSAGE);
}
