import type { ProveFacts } from "../facts.ts";
import { sections } from "./details.ts";
import { type Objection, objection } from "./judgement.ts";

/** A preset starts the runner itself, and so would hide that the pipeline's own `test` script no longer runs it, or heeds it. */
export function judgeTestScript({ testScript }: Pick<ProveFacts, "testScript">): Objection[] {
  if (!testScript) return [];
  const { file, before, after } = testScript;
  if (before.startsPreset && !after.startsPreset) {
    return [
      objection("test_script_changed", file, {
        message: 'The "test" script no longer starts a test runner that we know.',
        remedy: "Restore the script, or have a reviewer confirm that it still runs the tests.",
        file,
        details: sections({ "The base has": before.line, "The script is now": after.line }),
      }),
    ];
  }
  const hadToPass = (text: string): boolean => before.commands.some((old) => !old.mayFail && text.startsWith(old.text));
  return after.commands
    .filter(({ text, mayFail }) => mayFail && hadToPass(text))
    .slice(0, 1)
    .map(({ text }) =>
      objection("test_script_changed", `${file}\0${text}`, {
        message: 'The "test" script now passes although one of its steps fails.',
        remedy: "Let the step fail the script again, or have a reviewer approve.",
        file,
        details: sections({ "The step": text }),
        quotesSource: true,
      }),
    );
}
