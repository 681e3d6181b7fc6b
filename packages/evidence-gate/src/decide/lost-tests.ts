import { plural } from "@gauntlet/cli";
import type { TestLoss } from "../facts.ts";
import type { Reason } from "../packet.ts";
import { type Hearing, listing, subjectOf } from "./judgement.ts";
import { filesProved } from "./own-reports.ts";
import { reason } from "./reasons.ts";

const UNLESS_BY_DESIGN = 'If merge requests rightly run less, give the check "selective: true".';

/** The target's tests that did not run here. In a run that `broke`, a file that would not load explains many of them. */
export function lostTests(losses: TestLoss[], hearing: Hearing, broke: boolean): Reason[] {
  const proved = filesProved(hearing.facts);
  const isExcused = ({ cause, file }: TestLoss): boolean =>
    file === undefined ? broke || (cause === "unreported" && !hearing.due) : proved.has(file);
  return losses.filter((loss) => !isExcused(loss)).map((loss) => itemOf(loss, hearing));
}

function itemOf({ cause, tests, declared = tests, file, line }: TestLoss, { facts, evidence }: Hearing): Reason {
  const target = facts.change?.target ?? "the baseline";
  const [count, them] = [plural(tests.length, "test"), tests.length === 1 ? "it" : "them"];
  const rest = { file, line, details: listing(tests), waivable: true };
  const subject = subjectOf([file ?? "", ...declared]);
  switch (cause) {
    case "removed":
      return reason("tests_removed", subject, {
        message: `The change removes ${count} that ${target} has in ${file}.`,
        remedy: `Restore ${them}, or check that the behaviour is gone or is tested elsewhere.`,
        ...rest,
      });
    case "emptied":
      return reason("tests_emptied", subject, {
        message: `The change takes every assertion out of ${count} in ${file}, or puts them out of reach.`,
        remedy: `Restore the assertions, or remove ${them} if the behaviour is gone.`,
        ...rest,
      });
    case "unfocused":
      return reason("tests_skipped", subject, {
        message: `A test in ${file} is marked as the only one to run, which leaves out ${count}.`,
        remedy: "Remove the mark, such as .only.",
        ...rest,
      });
    case "skipped":
      return reason("tests_skipped", subject, {
        message: `${count} that ${target} runs ${tests.length === 1 ? "is" : "are"} skipped${file ? ` in ${file}` : " here"}.`,
        remedy: `Let ${them} run again, or check that the skip hides no fault.${file ? "" : ` ${UNLESS_BY_DESIGN}`}`,
        ...rest,
      });
    case "unreported": {
      const [report, ...others] = evidence.lostReports ?? [];
      const lost = others.length > 0 ? `${report} and ${plural(others.length, "other report")} are` : `${report} is`;
      return reason("tests_absent", subject, {
        message: `${count} that ran on ${target} did not run here: ${lost} absent.`,
        remedy: `Check that each test job ran, and kept its report. ${UNLESS_BY_DESIGN}`,
        ...rest,
      });
    }
    case "absent":
      return reason("tests_absent", subject, {
        message: `${count} that ran on ${target} did not run here, though the diff does not remove ${them}.`,
        remedy: `Check for a mark, a condition, a flag or a setting that leaves ${them} out. ${UNLESS_BY_DESIGN}`,
        ...rest,
      });
  }
}
