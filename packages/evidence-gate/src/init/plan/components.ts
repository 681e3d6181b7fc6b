// The gate and GitLab's scans, and the checks for the jobs that our components bring.
import { type Mapping, strings } from "@gauntlet/ci";
import manifest from "../../../package.json";
import type { CheckType } from "../../checks/index.ts";
import { isStockScan } from "../survey/stock-templates.ts";
import type { Survey } from "../survey/survey.ts";
import { type DraftCheck, type Plan, warning } from "./advice.ts";
import { entryFor, gateInclude, includeOf, includeStep, pinAdvice, type Supply, unreadIncludes } from "./includes.ts";
import { isStockScanJob, type Job } from "./jobs.ts";
import type { Occasions } from "./occasions.ts";
import { planStockScans } from "./stock-scans.ts";

export interface ComponentPlan extends Plan {
  /** GitLab's scanners are in the pipeline for the gate's sake alone: the project does not include them itself. */
  scansForGate: boolean;
}

export interface Setting {
  survey: Survey;
  occasions: Occasions;
  supply: Supply;
  /** The project's own, as they will be once they run for merge requests. */
  jobs: Job[];
}

export const GATE_JOB = "evidence-gate";
const GATE_STAGE = "gate";
/** Our security component defines these, and would merge with a project's own job of such a name. */
const SCAN_JOBS = ["sast", "secret_detection", "dependency-scanning", "container_scanning"];
const NAME_IS_TAKEN =
  "GitLab's SAST and secret detection are left out, as GitLab would merge their jobs with yours of the same name. Rename {jobs}, and run init --write --force.";

const PII_CHECK: DraftCheck = {
  name: "pii",
  comment: "From the pii component. Any personal data blocks.",
  policy: { type: "pii", reports: ["pii.sarif"] },
};

/** `own` are the checks of the project's own jobs. */
export function planComponents(setting: Setting, own: readonly DraftCheck[]): ComponentPlan {
  const { survey, occasions, supply, jobs } = setting;
  const { pipeline } = survey;
  const included = includeOf(pipeline, "gauntlet", "security");
  const isWanted = !included && wantsScans(survey, own);
  const namesakes = pipeline.jobs.filter((job) => isWanted && SCAN_JOBS.includes(job.name) && !isStockScanJob(job));
  const scanning = included !== undefined || (isWanted && namesakes.length === 0);
  const stock = scanning ? planStockScans(survey, occasions, included?.inputs ?? {}) : { checks: [], advice: [] };
  const smoke = includeOf(pipeline, "smoke")?.inputs ?? (included?.inputs["smoke-url"] ? {} : undefined);
  const pii = includeOf(pipeline, "pii") ?? included?.inputs["pii-paths"];

  const addsGate = !gateInclude(pipeline) && !jobs.some(({ name }) => name === GATE_JOB);
  const addsScans = scanning && !included;
  // GitLab makes no pipeline of .post jobs alone, and then nothing could merge.
  const needsStage =
    addsGate &&
    !scanning &&
    knowsStages(survey) &&
    !jobs.some((job) => occasions.admission(job, occasions.mergeRequest).runs === "always");
  const include = [
    ...(addsGate
      ? [entryFor("evidence-gate", manifest.name, { stage: needsStage ? GATE_STAGE : undefined }, supply)]
      : []),
    ...(addsScans ? [entryFor("security", undefined, { stage: scanStage(survey, jobs) }, supply)] : []),
  ];
  const what = [...(addsGate ? ["the gate"] : []), ...(addsScans ? ["GitLab's SAST and secret detection"] : [])];
  const merge = { include, ...(needsStage && { stages: [...pipeline.stages, GATE_STAGE] }) };
  return {
    checks: [...stock.checks, ...(smoke ? [smokeCheck(smoke)] : []), ...(pii ? [PII_CHECK] : [])],
    advice: [
      ...(include.length > 0 ? [includeStep(what.join(", with "), merge, supply)] : []),
      ...pinAdvice(pipeline, supply),
      ...stock.advice,
      ...namesakes.map(({ name }) => warning("scans_not_included", NAME_IS_TAKEN, { jobs: [name] })),
    ],
    scansForGate: scanning && !pipeline.outside.some(isStockScan),
  };
}

function wantsScans({ kept }: Survey, own: readonly DraftCheck[]): boolean {
  const has = (type: CheckType): boolean => own.some(({ policy }) => policy.type === type && policy.required !== false);
  const isWanted =
    !kept || Object.values(kept.checks).some(({ reports }) => reports?.some((path) => /^gl-.*report\*/.test(path)));
  return isWanted && !(has("sast") && has("secrets"));
}

function knowsStages(survey: Survey): boolean {
  return survey.pipeline.setsStages || unreadIncludes(survey).length === 0;
}

/** A stage that is sure to exist. Undefined for `test`, which is the component's default. */
function scanStage(survey: Survey, jobs: readonly Job[]): string | undefined {
  const inUse = jobs.filter(({ keys, extendsUnread }) => keys.stage || !extendsUnread).map(({ stage }) => stage);
  const stages = knowsStages(survey) ? survey.pipeline.stages : inUse.filter((stage) => stage !== ".post");
  return stages.includes("test") ? undefined : (stages[0] ?? ".pre");
}

function smokeCheck({ report = "smoke.json" }: Mapping): DraftCheck {
  return { name: "smoke", comment: "From the smoke component.", policy: { type: "smoke", reports: strings(report) } };
}
