// A linter's job may fail so that the gate can decide. This finds the failures that its findings do not explain.
import { type CiJob, mapping } from "@gauntlet/ci";
import type { Evidence, PipelineJob } from "../../facts.ts";
import { definedName, instancesOf } from "../../job-names.ts";
import type { Check } from "../../policy/policy.ts";
import { FindingsScript } from "../exits/findings-script.ts";
import { jobEndings } from "../exits/job-endings.ts";
import { type FailureRequest, filesOf } from "./add-facts.ts";

const UNSEEN =
  'nothing shows its exit code, so it may have crashed. Give it "allow_failure: { exit_codes: 1 }", have the linter exit with 0 for findings, or set EVIDENCE_GATE_TOKEN so that the log can be read.';

export async function addLintDoubts(request: FailureRequest): Promise<void> {
  for (const [index, check] of request.rules.checks.entries()) {
    if (check.type === "lint") await addDoubts(check, request.evidence[index] as Evidence, request);
  }
}

async function addDoubts(check: Check, evidence: Evidence, request: FailureRequest): Promise<void> {
  const { jobs = [], workspace, clean } = request;
  const { writers = [] } = evidence;
  const failed = instancesOf(check.jobs ?? writers, jobs).filter((job) => job.status === "failed" && job.allowFailure);
  if (failed.length === 0) return;
  const names = failed.map(({ name }) => name);
  const [ci, endings] = [await request.ci(), await jobEndings(names, request)];
  const reports = evidence.reports.map(({ path }) => path);

  const doubtOf = ({ name, cutShort }: PipelineJob): string | undefined => {
    if (cutShort) return "it was stopped before its end.";
    const [job] = ci?.asRun([definedName(name)]) ?? [];
    const isNamed = check.jobs !== undefined;
    if (job && writers.length > 0 && !writers.includes(job.name)) return "another job writes the report.";
    const own = reports.filter((path) => ci?.writersOf(path).jobs.some((each) => each.name === job?.name));
    const kept = own.length > 0 ? own : reports;
    const script = new FindingsScript(job?.script ?? [], true, filesOf(workspace), kept);
    const after = script.stepAfter && `"${script.stepAfter}" comes after the linter. Run it first, or on its own.`;
    const declared = job && exitCodesOf(job);
    const { exitCode, output = "" } = endings.get(name) ?? {};
    const codes = exitCode === undefined && declared ? declared : [exitCode];

    const doubts = kept.map((report) => {
      const ofScript = after || script.doubtOfScript(report);
      // The other steps of a job that may fail, and that no check names, were never required.
      if (ofScript) return isNamed ? ofScript : undefined;
      const ofEnding = codes.map((code) => script.doubtOfEnding(report, { exitCode: code, output }, declared));
      return ofEnding.find(Boolean) ?? (isNamed && codes[0] === undefined ? UNSEEN : undefined);
    });
    return doubts.includes(undefined) ? undefined : doubts[0];
  };
  evidence.unexplainedJobs = failed.flatMap((job) => {
    const doubt = doubtOf(job);
    return doubt ? { name: job.name, doubt: clean.line(doubt) } : [];
  });
}

/** GitLab lets such a job fail only with one of these codes, unless a rule says otherwise. */
function exitCodesOf({ keys, rules }: CiJob): number[] | undefined {
  const codes = mapping(keys.allow_failure).exit_codes;
  return codes === undefined || rules.some((rule) => rule.allow_failure) ? undefined : [codes].flat().map(Number);
}
