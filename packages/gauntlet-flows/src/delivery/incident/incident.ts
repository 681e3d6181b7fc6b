import { resolve } from "node:path";
import { EXIT, plural, UsageError } from "@gauntlet/cli";
import { readText } from "@gauntlet/config";
import { type IssueResult, markdownCode } from "@gauntlet/gitlab";
import { openSite, type SiteOptions } from "../../invocation/site.ts";
import { failedProbesList, parseSmokeReport, type SmokeReport } from "../builds/smoke-report.ts";
import { type PrintFlags, printResult } from "../command-line/print.ts";
import { keepIncidentIssue } from "./issue.ts";

export interface IncidentOptions extends SiteOptions {
  report: string;
  label?: string[];
}

export type IncidentFlags = IncidentOptions & PrintFlags;

export interface Incident {
  schemaVersion: 1;
  kind: "incident";
  dryRun: boolean;
  url: string;
  failed: number;
  issue: Pick<IssueResult, "outcome" | "iid" | "webUrl">;
}

const PASSING = "### Passing again";
const SEEN_BY = "\n\nSeen by ";

export async function incidentAction(flags: IncidentFlags): Promise<void> {
  const { failed } = await printResult(flags, (onProgress) => incident({ ...flags, onProgress }), asText);
  process.exitCode = failed === 0 ? EXIT.ready : EXIT.refused;
}

/** Only a person closes the issue: a service may flap. */
export async function incident(options: IncidentOptions): Promise<Incident> {
  const { cwd = ".", env = process.env, label: labels, dryRun = false } = options;
  const report = parseSmokeReport(readText(resolve(cwd, options.report)));
  if (!report)
    throw new UsageError(`${options.report} is not a smoke report.`, "Write it with evidence-gate smoke --out.");
  const { gitlab, project } = await openSite(options);
  const issue = await keepIncidentIssue(gitlab, {
    project,
    url: report.url,
    labels,
    dryRun,
    compose: (previous) => describe(report, previous, env.CI_JOB_URL),
  });
  return {
    schemaVersion: 1,
    kind: "incident",
    dryRun,
    url: report.url,
    failed: report.failed.length,
    issue,
  };
}

/** The text changes only when what is wrong does, so that a long outage does not fill the issue with edits. */
function describe(report: SmokeReport, previous: string | undefined, jobUrl: string | undefined): string | undefined {
  const { url, build, failed } = report;
  if (failed.length === 0) {
    if (previous === undefined || previous.startsWith(PASSING)) return previous;
    return `${PASSING}\n\nEvery probe passes. Close this issue once the cause is known. The last failure was:\n\n${previous}`;
  }
  const findings = [
    `### ${plural(failed.length, "probe")} failed`,
    `At ${markdownCode(url)}${build ? `, build ${markdownCode(build)}` : ""}:`,
    failedProbesList(report),
  ].join("\n\n");
  if (previous?.split(SEEN_BY)[0] === findings) return previous;
  return jobUrl ? `${findings}${SEEN_BY}<${jobUrl}>` : findings;
}

function asText({ url, failed, dryRun, issue: { outcome, webUrl } }: Incident): string {
  const state = failed === 0 ? `Every probe passed at ${url}.` : `${plural(failed, "probe")} failed at ${url}.`;
  if (outcome === "skipped") return state;
  const done = outcome === "unchanged" ? "is up to date" : `${dryRun ? "would be" : "was"} ${outcome}`;
  return `${state}\nThe incident issue ${done}${webUrl ? `: ${webUrl}` : "."}`;
}
