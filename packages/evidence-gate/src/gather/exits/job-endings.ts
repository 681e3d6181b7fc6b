import { familyJobs, type GitLab, jobLog } from "@gauntlet/gitlab";
import { fullName, instancesOf } from "../../job-names.ts";
import type { Situation } from "../situation.ts";
import { ENDING_LENGTH, type Ending, endingOf } from "./ending.ts";

/** The runner stamps each line with the time and its stream. A `+` joins it to the line before. */
const STAMP = /(?:^|\n)\d{4}-[\d-]+T[\d:.]+Z [\da-f]{2}[OE]([ +])/g;
const SCRIPT_START = /section_start:\d+:(?:step|build)_script/;
const SCRIPT_END = /section_end:\d+:(?:step|build)_script/;
/** The words before the number depend on the runner's executor. */
const EXIT = /ERROR: Job failed: .*\bexit (?:code|status) (\d+)/g;

/** How the failed jobs of these names ended, by their listed names. A job's own token reads no log, and then it is empty. */
export async function jobEndings(names: string[], { remote, pipeline }: Situation): Promise<Map<string, Ending>> {
  const endings = new Map<string, Ending>();
  if (!remote?.personal || !pipeline || names.length === 0) return endings;
  await remote.read(async (gitlab: GitLab) => {
    const failed = (await familyJobs(gitlab, pipeline.project, pipeline.id)).jobs
      .filter(({ status, kind }) => status === "failed" && kind === "job")
      .map((job) => ({ id: job.id, name: fullName(job) }));
    for (const { id, name } of instancesOf(names, failed)) {
      const log = await (await jobLog(gitlab, pipeline.project, id)).slice(-ENDING_LENGTH).text();
      endings.set(name, endingIn(log));
    }
  });
  return endings;
}

function endingIn(log: string): Ending {
  const plain = log.replace(STAMP, (_, joint) => (joint === "+" ? "" : "\n"));
  const exitCode = [...plain.matchAll(EXIT)].at(-1)?.[1];
  const [script = ""] = (plain.split(SCRIPT_START).at(-1) ?? "").split(SCRIPT_END);
  return endingOf(exitCode === undefined ? undefined : Number(exitCode), script);
}
