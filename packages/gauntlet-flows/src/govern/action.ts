import { createHash } from "node:crypto";
import { colours, EXIT, oneLine, plural, printJson, refuseToOverwrite, writeOut } from "@gauntlet/cli";
import { type GovernOptions, type GovernReport, governFiles } from "./govern.ts";
import type { Violation } from "./violation.ts";

export interface GovernFlags extends Pick<GovernOptions, "policy" | "strict"> {
  format: "text" | "json";
  out?: string;
}

export function governAction(flows: string[], { format, out, ...options }: GovernFlags): void {
  const { report, inputs } = governFiles({ ...options, flows });
  refuseToOverwrite(out, inputs);
  if (out) writeOut(out, asCodeQuality(report));
  if (format === "json") printJson(report);
  else process.stdout.write(asText(report));
  process.exitCode = report.violations.length === 0 ? EXIT.ready : EXIT.refused;
}

function asText({ files, policy, violations, warnings, notes }: GovernReport): string {
  const { bold, dim, green, red, yellow } = colours();
  const row = (mark: string, { file, line, rule, message, remedy }: Violation): string =>
    `${mark} ${bold(`${oneLine(file)}:${line}`)} ${dim(rule)}\n  ${message}\n  ${dim(remedy)}\n`;
  const verdict = violations.length === 0 ? green("No violations") : red(plural(violations.length, "violation"));
  const warned = warnings.length > 0 ? ` and ${yellow(plural(warnings.length, "warning"))}` : "";
  const basis = policy === null ? "with no policy" : `under ${oneLine(policy)}`;
  return [
    ...violations.map((violation) => row(red("✗"), violation)),
    ...warnings.map((warning) => row(yellow("!"), warning)),
    ...notes.map((note) => dim(note)),
    `${bold(verdict)}${warned} in ${plural(files.length, "file")}, ${basis}\n`,
  ].join("\n");
}

function asCodeQuality({ violations, warnings }: GovernReport): string {
  const issue = (severity: string, { file, line, rule, message, remedy }: Violation): object => ({
    description: `${message} ${remedy}`,
    check_name: rule,
    fingerprint: createHash("sha256").update(`${file}\0${rule}\0${message}`).digest("hex"),
    severity,
    location: { path: file, lines: { begin: line } },
  });
  const issues = [...violations.map((each) => issue("major", each)), ...warnings.map((each) => issue("minor", each))];
  return `${JSON.stringify(issues)}\n`;
}
