import { type Advice, advise, type DraftCheck, type Plan } from "./advice.ts";
import type { SurveyedJob } from "./ci/pipeline.ts";
import { planComponents } from "./components.ts";
import type { Supply } from "./include-advice.ts";
import { checkOf, conditionAdvice, handoverAdvice, overwriteAdvice, type ReportSource } from "./job-check.ts";
import { planNewTestJobs } from "./new-test-jobs.ts";
import { dotenvAdvice, judgesChanges, manualJobAdvice, placementAdvice } from "./pipeline-advice.ts";
import { scanSources } from "./scan-reports.ts";
import type { Survey } from "./survey.ts";
import { testSource } from "./test-reports.ts";
import { workflowAdvice } from "./workflow-advice.ts";

const MAX_NAME_LENGTH = 50;

/** The policy's checks, and what the pipeline needs for their reports to reach the gate. */
export function planAdoption(survey: Survey, supply: Supply): Plan {
  const { pipeline } = survey;
  const candidates = pipeline.jobs.filter(judgesChanges);
  const { tests, tolerated } = testSources(candidates, survey);
  const sources = [...tests, ...candidates.filter((job) => !tolerated.includes(job)).flatMap(scanSources)];
  const jobs = [...new Set(sources.map(({ job }) => job))];
  const newJobs = tests.length === 0 ? planNewTestJobs(survey) : { checks: [], advice: [] };
  const components = planComponents(survey, sources, supply);

  const adviceFor = (job: SurveyedJob): Advice[] => {
    const own = sources.filter((source) => source.job === job);
    return [
      ...placementAdvice(job),
      ...own.flatMap(({ advice }) => advice),
      ...handoverAdvice(job, own),
      ...conditionAdvice(job),
    ];
  };
  return {
    checks: withDistinctNames([...newJobs.checks, ...sources.map(checkOf), ...components.checks]),
    advice: [
      ...components.advice,
      ...workflowAdvice(survey, jobs, components.scansForGate),
      ...newJobs.advice,
      ...jobs.flatMap(adviceFor),
      ...overwriteAdvice(sources),
      ...tolerated.map(({ name }) =>
        advise("job_may_fail", `${name} has allow_failure: true, so the policy leaves it out.`),
      ),
      ...manualJobAdvice(pipeline),
      ...dotenvAdvice(pipeline),
    ],
  };
}

/** A test job that may fail is left out, unless the project has no other. */
function testSources(jobs: SurveyedJob[], { files }: Survey): { tests: ReportSource[]; tolerated: SurveyedJob[] } {
  const all = jobs.filter((job) => testSource(job, files, "junit"));
  const tolerated = all.every(({ mayFail }) => mayFail) ? [] : all.filter(({ mayFail }) => mayFail);
  const judged = all.filter((job) => !tolerated.includes(job));
  const stemOf = ({ name }: SurveyedJob): string =>
    all.length > 1 ? `junit-${name.replace(/[^\p{L}\d]+/gu, "-")}` : "junit";
  return { tests: judged.flatMap((job) => testSource(job, files, stemOf(job)) ?? []), tolerated };
}

function withDistinctNames(checks: DraftCheck[]): DraftCheck[] {
  const taken = new Set<string>();
  return checks.map((check) => {
    const allowed = check.name.replace(/[^\w .:/-]+/g, "-").replace(/^[^A-Za-z0-9]+/, "");
    const base = allowed.slice(0, MAX_NAME_LENGTH) || check.policy.type;
    let name = base;
    for (let count = 2; taken.has(name); count++) name = `${base}-${count}`;
    taken.add(name);
    return { ...check, name };
  });
}
