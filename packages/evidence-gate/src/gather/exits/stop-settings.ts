// A runner that its settings tell to stop at a failure leaves the later tests out of its report, here and on the target.
import { posix } from "node:path";
import type { Files, Runner, Setting } from "@gauntlet/project";
import { configuresRunner, foldersAbove, RUNNERS, runnerSettingsIn, runnerStartedBy } from "@gauntlet/project";
import { startsRunner, stepsReachedBy } from "./script-traits.ts";

const STOP_KEY = /^(?:bail|failFast|maxFailures|stopOn(?:Failure|Error|Defect))$/;
const STOP_FLAG = /(?<![\w-])(?:-[qsv]*x[qsv]*|--exitfirst|--maxfail[= ",]+(\d+))(?![\w-])/;
const IS_OFF = /^"?(?:0|false|null|undefined)"?$/;
/** A flag counts for more than the settings. */
const GOES_ON = /--no-(?:bail|fail-fast)\b|--(?:bail|maxfail|max-failures)[= ](?:0|false)\b/;

/** The setting, such as "-x in pytest.ini", by which this many `failures` stop a runner that the lines start. */
export async function stopSetting(
  lines: readonly string[],
  files: Files,
  failures: number,
): Promise<string | undefined> {
  for (const { text, dir } of stepsReachedBy(lines, files).filter(startsRunner)) {
    if (GOES_ON.test(text)) continue;
    const started = runnerStartedBy([text], RUNNERS);
    // A runner looks for its settings in the folders above it too.
    const folders = foldersAbove(`${dir}/`).map((folder) => posix.join(folder, "."));
    const near = files.paths.filter((path) => folders.includes(posix.dirname(path)) && configuresRunner(path));
    for (const path of near) {
      const [runner, settings] =
        (await runnerSettingsIn(path, files.read(path)))?.find(([each]) => each === started) ?? [];
      const stop =
        runner && settings?.map((each) => stopIn(each, runner)).find((each) => each && each.limit <= failures);
      if (stop) return `${stop.name} in ${path}`;
    }
  }
  return undefined;
}

function stopIn({ keys, value }: Setting, { config }: Runner): { name: string; limit: number } | undefined {
  const name = keys.findLast((key) => STOP_KEY.test(key));
  if (name) return IS_OFF.test(value) ? undefined : { name, limit: Number(value) || 1 };
  const [flag, limit = "1"] = (keys.some((key) => config?.flagsIn?.includes(key)) && STOP_FLAG.exec(value)) || [];
  return flag && !IS_OFF.test(limit) ? { name: flag, limit: Number(limit) } : undefined;
}
