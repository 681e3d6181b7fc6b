import { SEVERITIES } from "@gauntlet/reports";
import type { CheckResult, Packet } from "../packet.ts";
import type { Place } from "./wording.ts";

export interface Entry extends Place {
  text: string;
  check?: string;
  /** A word to filter by, such as a severity. */
  tag?: string;
}

/** What a packet records besides its open reasons. */
export interface Section {
  title: string;
  /** A reader must see it without unfolding anything. */
  prominent: boolean;
  entries: Entry[];
}

export function sectionsOf({ checks, review }: Packet): Section[] {
  const section = (title: string, prominent: boolean, of: (check: CheckResult) => Entry[] | undefined): Section => ({
    title,
    prominent,
    entries: checks.flatMap((check) => of(check)?.map((entry) => ({ ...entry, check: check.name })) ?? []),
  });
  const named = (names: string[] = []): Entry[] => names.map((text) => ({ text }));
  const gapsOf =
    (type: CheckResult["type"]) =>
    (check: CheckResult): Entry[] | undefined =>
      check.type === type ? check.gaps?.map(({ message, ...place }) => ({ text: message, ...place })) : [];
  return [
    section("Waived", true, ({ waived }) =>
      waived.map(({ message, file, line, waiver: { expires, owner, reason } }) => ({
        text: `${message} (until ${expires}, ${owner}: ${reason})`,
        file,
        line,
      })),
    ),
    {
      title: review.label ? `Cleared by the label ${review.label}` : `Approved by ${review.approvedBy.join(", ")}`,
      prominent: true,
      entries: review.approved.map(({ message, file, line }) => ({ text: message, file, line })),
    },
    section("Fixed", true, ({ scan }) =>
      scan?.fixed.map(({ message, file, severity }) => ({ text: message, file, tag: severity })),
    ),
    section("Tests removed", false, (check) => named(unlessAnItem(check, check.testChanges?.removed))),
    section("Tests newly skipped", false, (check) => named(unlessAnItem(check, check.testChanges?.newlySkipped))),
    section("Uncovered lines", false, gapsOf("coverage")),
    section("Surviving mutants", false, gapsOf("mutation")),
    section("Tests added", false, ({ testChanges }) => named(testChanges?.added)),
    section("Findings that do not block", false, recorded),
  ].filter(({ entries }) => entries.length > 0);
}

/** An item that names every one of them has said it all. */
function unlessAnItem({ reasons }: CheckResult, tests: string[] = []): string[] {
  const named = new Set(reasons.flatMap(({ details }) => details?.split("\n") ?? []));
  return tests.every((test) => named.has(test)) ? [] : tests;
}

function recorded({ scan }: CheckResult): Entry[] {
  const quiet = scan?.findings.filter(({ outcome }) => outcome === "recorded" || outcome === "suppressed") ?? [];
  return SEVERITIES.flatMap((level) => quiet.filter(({ severity }) => severity === level)).map(
    ({ message, file, line, severity, age, suppressed }) => ({
      text: message,
      file,
      line,
      tag: [severity, age, suppressed && "suppressed"].filter(Boolean).join(", "),
    }),
  );
}
