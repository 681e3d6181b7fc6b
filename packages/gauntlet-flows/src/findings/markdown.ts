import { plural } from "@gauntlet/cli";
import { markdownCode, markdownTable, markdownText } from "@gauntlet/gitlab";
import type { Decision, FindingsPlan, Problem, Upgrade } from "./model.ts";
import { REASONS } from "./reasons.ts";
import type { Upgraded } from "./upgrade/outcome.ts";
import { countOf, describeUpgrade, evidenceOf, placeOf, sectionsOf } from "./wording.ts";

export const ANALYSIS_MARKER = "gauntlet-findings";

/** GitLab takes a description of a megabyte at most, and a reader much less. */
const MOST_ROWS = 50;
const OSV_ID = /^(?:CVE|GHSA|GO|PYSEC|RUSTSEC|MAL)-[\w-]+$/;

/** The address of the repository's files at the commit, such as `…/-/blob/a1b2`. */
type Blob = string | undefined;

export function analysisOf({ upgrades, decisions, reports, suppressed }: FindingsPlan, blob?: Blob): string {
  const waiting = countOf(decisions);
  const problems = reports.filter(({ problem }) => problem);
  return [
    waiting > 0
      ? `**${plural(waiting, "finding waits", "findings wait")} for a decision.**`
      : "**No finding waits for a decision.**",
    ...(problems.length > 0
      ? ["### Reports that could not be used", "What these scans would have found is unknown."]
      : []),
    problems.map(({ path, problem }) => `- ${markdownCode(path)} ${markdownText(problem ?? "")}`).join("\n"),
    ...sectionsOf(decisions).flatMap(({ reason, decisions: section, count }) => [
      `### ${REASONS[reason].heading} (${count})`,
      REASONS[reason].advice,
      tableOf(section, blob),
    ]),
    upgrades.length > 0 ? `### Safe upgrades (${countOf(upgrades)})` : "",
    upgrades.slice(0, MOST_ROWS).map(upgradeLine).join("\n"),
    "---",
    `From ${plural(reports.length, "report")}${suppressed > 0 ? `, without ${plural(suppressed, "suppressed finding")}` : ""}. ` +
      "Nothing here has been dismissed or confirmed: that is for a maintainer.",
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function mergeRequestOf(upgrade: Upgrade, edit: Upgraded): { title: string; description: string } {
  const { findings, file } = upgrade;
  const made = describeUpgrade({ ...upgrade, to: edit.installed.join(", ") });
  const others = edit.alongside.slice(0, MOST_ROWS).map(markdownCode).join(", ");
  const more = edit.alongside.length > MOST_ROWS ? `, and ${edit.alongside.length - MOST_ROWS} more` : "";
  return {
    // In a title, GitLab would read the @ of a scope as a mention.
    title: `Upgrade ${made.replace(/^@/, "")}`,
    description: [
      `Upgrades ${markdownText(made)} in ${markdownCode(file)}, which clears ${plural(findings.length, "finding")}.`,
      tableOf([{ findings }]),
      `The new version is in the same release line, and no advisory above affects it. ${edit.method} No test has run yet.`,
      others && `Also new in the lockfile: ${others}${more}.`,
      "Close this merge request to decline the upgrade. It will not be opened again.",
    ]
      .filter(Boolean)
      .join("\n\n"),
  };
}

function upgradeLine(upgrade: Upgrade): string {
  const clears = `clears ${plural(upgrade.findings.length, "finding")}`;
  const link = upgrade.mergeRequest?.iid ? `: !${upgrade.mergeRequest.iid}` : "";
  return `- ${markdownText(describeUpgrade(upgrade))} in ${markdownCode(upgrade.file)} ${clears}${link}`;
}

function tableOf(groups: Omit<Decision, "reason">[], blob?: Blob): string {
  const rows = groups.flatMap(({ findings, upgrade, detail }) =>
    findings.map((finding) => ({ finding, upgrade, detail })),
  );
  const lines = rows.slice(0, MOST_ROWS).map(({ finding, upgrade, detail }) => {
    const evidence = [evidenceOf(finding), upgrade && `take ${upgrade.to}`].filter(Boolean).join("; ");
    return [
      finding.severity,
      nameOf(finding),
      linkTo(finding, blob),
      markdownText([evidence, detail].filter(Boolean).join(". ")),
      markdownText(finding.scanners.join(", ")),
    ];
  });
  const rest =
    rows.length > MOST_ROWS ? ["", `${rows.length - MOST_ROWS} more are in the output of \`--format json\`.`] : [];
  return [markdownTable(["Severity", "Finding", "Where", "Evidence", "Scanner"], lines), ...rest].join("\n");
}

/** Links are made from the id, so that a report cannot send a maintainer to an address of its own. */
function nameOf({ rule, title }: Problem): string {
  const id = OSV_ID.test(rule) ? `[${markdownCode(rule)}](https://osv.dev/vulnerability/${rule})` : markdownCode(rule);
  return title === rule ? id : `${id} ${markdownText(title)}`;
}

function linkTo(finding: Problem, blob: Blob): string {
  const { file, line, tracked } = finding;
  const text = markdownCode(placeOf(finding));
  if (!blob || !file || !tracked) return text;
  const path = file.split("/").map(encodeURIComponent).join("/").replaceAll("(", "%28").replaceAll(")", "%29");
  return `[${text}](${blob}/${path}${line ? `#L${line}` : ""})`;
}
