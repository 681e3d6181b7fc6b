import type { ProveFacts } from "../facts.ts";
import { sections } from "./details.ts";
import { type Objection, objection } from "./judgement.ts";

/** A preset starts the runner even when the `test` script does not, and so would hide that the pipeline has stopped. */
export function judgeTestScript({ testScript }: ProveFacts): Objection[] {
  if (!testScript?.before.startsPreset || testScript.after.startsPreset) return [];
  const { file, before, after } = testScript;
  return [
    objection("test_script_changed", file, {
      message: 'The "test" script no longer starts a test runner that we know.',
      remedy: "Restore the script, or have a reviewer confirm that it still runs the tests.",
      file,
      details: sections({ "The base has": before.line, "The script is now": after.line }),
    }),
  ];
}
