import { groupBy, memoize, oneLine } from "@gauntlet/cli";
import { markdownCode, markdownText } from "@gauntlet/gitlab";
import { SEVERITIES } from "@gauntlet/reports";
import type { Content, Facts, RunnerRun } from "../facts.ts";
import { survivorsIn } from "../flagged.ts";
import type { CheckResult, JudgedFinding, Packet } from "../packet.ts";
import type { Lines, Spot } from "./lines.ts";

/** A finding or a mutant that a thread is about, or could be. */
export interface Topic {
  check: string;
  /** The same from push to push, wherever its line moves. Twins can hand it on to each other. */
  subject: string;
  /** What any thread about it says. */
  gist: string;
  body: string;
  spot?: Spot;
  /** It blocks, waits for a reviewer, or survived. */
  isOpen: boolean;
  deservesThread: boolean;
}

interface Mutant {
  file: string;
  line: number;
  /** The runner does not say which edit it killed. */
  edit?: string;
  isKilled: boolean;
}

const SURVIVED = "Mutant survived";

/** The open ones first. Among them findings, the gravest first, and then mutants. */
export function topicsOf(packet: Packet, facts: Facts, lines: Lines): Topic[] {
  const text = memoize((hostile) => markdownText(oneLine(hostile, 500)));
  const isApproved = packet.review.approved.length > 0;
  const findings = packet.checks.flatMap((check) => {
    const remedies = new Map(check.reasons.map(({ id, remedy }) => [id, remedy]));
    return (check.scan?.findings ?? []).map((finding): [number, Topic] => {
      const { id, rule, message, severity, outcome } = finding;
      const gist = `${text(message)} ${markdownCode(rule)}`;
      const effect = outcome === "recorded" ? "It does not block, so the gate resolves this thread." : remedies.get(id);
      const isOpen = outcome === "blocks" || (outcome === "review" && !isApproved);
      const body = `**${text(check.name)}**, ${severity}: ${gist}${effect ? `\n\n${text(effect)}` : ""}`;
      const deservesThread = (isOpen || outcome === "recorded") && isNews(finding);
      const spot = lines.spotOf(finding);
      return [
        SEVERITIES.indexOf(severity),
        { check: check.name, subject: id, gist, body, spot, isOpen, deservesThread },
      ];
    });
  });

  const listed = new Set(survivorsIn(packet).map(({ file, line, message }) => `${file}\n${line}\n${message}`));
  const mutants = packet.checks.flatMap((check, index) =>
    (isJudged(check) ? mutantsIn(facts.evidence[index]?.content) : []).flatMap((mutant): Topic | [] => {
      const { file, line, edit, isKilled } = mutant;
      const spot = lines.spotOf(mutant);
      if (!spot) return [];
      const message = edit ? `${SURVIVED}: ${edit}` : SURVIVED;
      const gist = edit ? `${text(message)}\n` : SURVIVED;
      return {
        ...{ check: check.name, subject: `${file}\n${spot.code}\n${message}`, gist, spot, isOpen: !isKilled },
        body: `${gist}\nNo test noticed this edit. Add one that would fail with it, or resolve this thread.`,
        deservesThread: !isKilled && listed.has(`${file}\n${line}\n${message}`),
      };
    }),
  );

  const all = [...findings.sort(([a], [b]) => a - b).map(([, topic]) => topic), ...mutants];
  // Two checks can read the same thing. It is open while either says so.
  const same = groupBy(
    all.sort((a, b) => Number(b.isOpen) - Number(a.isOpen)),
    ({ spot, gist, subject }) => (spot ? `${spot.newPath}\n${spot.newLine}\n${gist}` : subject),
  );
  return [...same.values()].map((each) => ({ ...each[0], deservesThread: each.some((one) => one.deservesThread) }));
}

/** Its reports were all there, and sound. */
export function isJudged({ status }: CheckResult): boolean {
  return status === "passed" || status === "failed" || status === "review";
}

/** With no baseline a finding has no age, and is the change's own if it is on a line that the change wrote. */
function isNews({ age, touch }: JudgedFinding): boolean {
  return age ? age === "new" : touch === "edited";
}

/** The packet lists only survivors, and not all of them. The points of coverage have no mutator. */
function mutantsIn(content: Content | undefined): Mutant[] {
  if (content?.kind === "runner") return runnersMutants(content.runs);
  if (content?.kind !== "measure") return [];
  const named = content.files.flatMap(({ path, points }) =>
    points.flatMap(({ line, mutator, reached }) =>
      mutator ? { file: path, line, edit: mutator, isKilled: reached } : [],
    ),
  );
  return [...named, ...runnersMutants(content.proofs ?? [])];
}

/** A kill on a line speaks for a thread there only if no mutant was left untried. */
function runnersMutants(runs: RunnerRun[]): Mutant[] {
  const all = runs.flatMap(({ mutants }) => mutants ?? []);
  const triedAll = all.every(({ untried }) => untried === 0);
  return all.flatMap(({ killed, survivors }) => [
    ...survivors.map((each) => ({ ...each, isKilled: false })),
    ...(triedAll ? killed : []).map((each) => ({ ...each, isKilled: true })),
  ]);
}
