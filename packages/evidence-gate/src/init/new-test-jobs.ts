import { quotePath } from "@gauntlet/project";
import { advise, type DraftCheck, type Plan } from "./advice.ts";
import { GATED_PIPELINES } from "./pipeline-advice.ts";
import type { Survey } from "./survey.ts";
import { reportingWith, runnersIn } from "./test-reports.ts";

/** For a pipeline that runs no tests yet: a whole job for each test runner that the repository uses. */
export function planNewTestJobs({ files, pipeline }: Survey): Plan {
  const found = runnersIn(files);
  if (found.length === 0) {
    const message =
      "No tests were found. Have a job write JUnit XML to junit.xml, and list it under artifacts:paths with when: always.";
    return {
      checks: [testsCheck("tests", "No test runner was found.", "junit.xml")],
      advice: [advise("no_test_job", message)],
    };
  }

  const stage = pipeline.stages.includes("test") ? undefined : pipeline.stages[0];
  const planned = found.map(({ runner, dir }) => {
    const suffix = found.length > 1 ? `-${runner.name.toLowerCase().replace(/\W/g, "")}` : "";
    const wanted = `tests${suffix}`;
    const name = pipeline.jobs.some((job) => job.name === wanted) ? `unit-${wanted}` : wanted;
    const { needs, script } = runner.report.job;
    const { line, report, setup } = reportingWith(runner, { text: script.at(-1) ?? "", dir }, files, `junit${suffix}`);
    const job = {
      stage,
      rules: GATED_PIPELINES,
      script: [...(dir === "." ? [] : [`cd ${quotePath(dir)}`]), ...script.slice(0, -1), line],
      artifacts: { when: "always", paths: [report], reports: { junit: [report] } },
    };
    const check = testsCheck(name, `From the job ${name} (${runner.name}), which init printed.`, report);
    return {
      check: { ...check, policy: { ...check.policy, jobs: [name] } },
      step: advise(
        "no_test_job",
        `Add a job that runs ${runner.name}. Give it an image that has ${needs}. ${setup}`.trim(),
        { merge: { [name]: job } },
      ),
    };
  });
  return { checks: planned.map(({ check }) => check), advice: planned.map(({ step }) => step) };
}

function testsCheck(name: string, comment: string, report: string): DraftCheck {
  return { name, comment, policy: { type: "tests", reports: [report] } };
}
