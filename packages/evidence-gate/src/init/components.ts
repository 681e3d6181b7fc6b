import { type Mapping, strings } from "@gauntlet/ci";
import type { CheckType } from "../checks/index.ts";
import { type Advice, advise, type DraftCheck, type Plan } from "./advice.ts";
import type { SurveyedPipeline } from "./ci/pipeline.ts";
import { includeAdvice, includeOf, isOurs, type Needs, pinAdvice, type Supply } from "./include-advice.ts";
import type { ReportSource } from "./job-check.ts";
import { planStockScans } from "./stock-scans.ts";
import type { Survey } from "./survey.ts";

export interface ComponentPlan extends Plan {
  /** GitLab's scanners are in the pipeline for the gate's sake alone: the project does not include them itself. */
  scansForGate: boolean;
}

const GITLAB_SCAN = /^(Jobs|Security)\/(SAST|Secret-Detection|Dependency-Scanning|Container-Scanning)\b/;

const PII_CHECK: DraftCheck = {
  name: "pii",
  comment: "From the pii component. Any personal data blocks.",
  policy: { type: "pii", reports: ["pii.sarif"] },
};

/** The includes that the pipeline needs, and the checks for the jobs that our components bring. */
export function planComponents(survey: Survey, sources: ReportSource[], supply: Supply): ComponentPlan {
  const { pipeline } = survey;
  const has = (type: CheckType): boolean => sources.some((source) => source.type === type);
  const scans = includeOf(pipeline, "gauntlet", "security");
  const scanning = Boolean(scans) || !(has("sast") && has("secrets"));

  const stock = scanning ? planStockScans(survey, scans?.inputs ?? {}) : { checks: [], advice: [] };
  const smoke = includeOf(pipeline, "smoke")?.inputs ?? (scans?.inputs["smoke-url"] ? {} : undefined);
  const pii = includeOf(pipeline, "pii") ?? scans?.inputs["pii-paths"];
  return {
    checks: [...stock.checks, ...(smoke ? [smokeCheck(smoke)] : []), ...(pii ? [PII_CHECK] : [])],
    advice: [
      ...includeAdvice(needsOf(pipeline, sources, scanning), supply),
      ...pinAdvice(pipeline, supply),
      ...stock.advice,
      ...unreadAdvice(pipeline),
    ],
    scansForGate: scanning && !pipeline.outside.some(({ address }) => GITLAB_SCAN.test(address)),
  };
}

function needsOf(pipeline: SurveyedPipeline, sources: ReportSource[], scanning: boolean): Needs {
  const { stages, jobs } = pipeline;
  const gate = !includeOf(pipeline, "gauntlet", "evidence-gate") && !jobs.some(({ name }) => name === "evidence-gate");
  // GitLab makes no pipeline of .post jobs alone, and then nothing could merge.
  const mayBeAlone = !scanning && !jobs.some(({ inMergeRequests }) => inMergeRequests.runs === "always");
  return {
    gate,
    scans: scanning && !includeOf(pipeline, "gauntlet", "security"),
    scanStage: stages.includes("test") ? undefined : (sources[0]?.job.stage ?? stages[0]),
    stagesBeforeGate: mayBeAlone ? stages : undefined,
  };
}

function smokeCheck({ report = "smoke.json" }: Mapping): DraftCheck {
  return { name: "smoke", comment: "From the smoke component.", policy: { type: "smoke", reports: strings(report) } };
}

function unreadAdvice({ outside }: SurveyedPipeline): Advice[] {
  const unread = outside.filter((include) => !isOurs(include) && !GITLAB_SCAN.test(include.address));
  const addresses = unread.map(({ address }) => address).join(", ");
  const message = `These includes are not in the repository, so their jobs and rules were not seen: ${addresses}.`;
  return unread.length > 0 ? [advise("include_not_read", message)] : [];
}
