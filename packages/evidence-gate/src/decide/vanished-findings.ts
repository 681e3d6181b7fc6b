// A finding goes away when it is fixed, and also when nobody looks.
import { groupBy, plural } from "@gauntlet/cli";
import { Diff } from "../diff.ts";
import type { Baseline, FileChange, Scan } from "../facts.ts";
import type { Finding, Reason } from "../packet.ts";
import { type Hearing, listing, subjectOf } from "./judgement.ts";
import type { Matching } from "./match-findings.ts";
import { reason } from "./reasons.ts";

/** What became of the baseline's findings that are gone. */
export interface Departures {
  fixed: Finding[];
  /** Gone from files that the change left alone, and by a scanner that now sees none of what it saw before. */
  unseen: Finding[];
}

export function sortDepartures(
  scan: Scan,
  { gone, existing }: Matching,
  baseline: Baseline,
  hearing: Hearing,
): Departures {
  const { whole, evidence, facts } = hearing;
  if (!whole || scan.partial || !baseline.files) return { fixed: [], unseen: [] };
  const diff = new Diff(baseline.files);
  const ownLines = new Diff(facts.change?.files ?? []);
  const isRetuned = baseline.files.some(retunesScanner);
  const isTouched = (finding: Finding): boolean =>
    diff.file(diff.carry(finding).file) !== undefined ||
    (isOfNoFile(finding) && facts.change?.dependenciesChanged !== false);
  const isFixed = (finding: Finding): boolean => {
    const { file, line } = diff.carry(finding);
    const changed = diff.file(file);
    if (!isTouched(finding) || !scan.scanners.includes(finding.scanner) || changed?.marks.some(isSilencer))
      return false;
    // Since an older run, the target may have fixed it, and this change would get the credit.
    if (!baseline.exact && !ownLines.file(file)) return false;
    // The same code under a new name, or under new rules, has most likely moved to where the scanner does not look.
    return (line === -1 && !finding.package) || !(isRetuned || changed?.status === "renamed");
  };

  // A scan of commits covers another range each time.
  const live = gone.filter(({ suppressed, inHistory }) => !suppressed && !inHistory);
  const stillSeeing = new Set([...existing.values()].map(({ scanner }) => scanner));
  // An edit to the scanner's settings is an item already.
  const mayBeBlind = !isRetuned && !evidence.selective && !evidence.lostReports?.length;
  return {
    fixed: live.filter(isFixed),
    unseen: mayBeBlind ? live.filter((finding) => !isTouched(finding) && !stillSeeing.has(finding.scanner)) : [],
  };
}

/** The signs that a scanner was pointed at nothing. */
export function blindSpots(scan: Scan, { unseen = [] }: Partial<Departures>, { whole, evidence }: Hearing): Reason[] {
  const remedy = "Check the scan's paths and rules in its job's log.";
  if (whole && scan.readNothing && !scan.partial && !evidence.selective) {
    const message = `${scan.scanners.join(", ")} says that it read no file.`;
    return [reason("nothing_scanned", "", { message, remedy, waivable: true })];
  }
  return [...groupBy(unseen, ({ scanner }) => scanner)].map(([scanner, findings]) =>
    reason("findings_vanished", subjectOf(findings.map(({ id }) => id)), {
      message: `${scanner} no longer reports any of its old findings, though ${plural(findings.length, "is", "are")} in files that the change does not touch.`,
      remedy: `${remedy} If it scans only changed files, give the check "selective: true".`,
      details: listing([...new Set(findings.map(({ file, package: name }) => name ?? file ?? ""))]),
      waivable: true,
    }),
  );
}

/** A package's finding is cured in any manifest, and a finding with no file at all is cured we know not where. */
function isOfNoFile({ package: name, file }: Finding): boolean {
  return name !== undefined || file === undefined;
}

function retunesScanner({ retunes }: FileChange): boolean {
  return retunes !== undefined && !["tests", "coverage", "mutation"].includes(retunes.kind);
}

function isSilencer({ kind }: FileChange["marks"][number]): boolean {
  return kind === "scanner" || kind === "pii";
}
