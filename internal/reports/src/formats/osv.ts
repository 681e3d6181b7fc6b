import { asArray, asNumber, asObject, asString, isObject, type JsonObject } from "@gauntlet/cli";
import { saysWithdrawn } from "../advisory-text.ts";
import type { Format } from "../format.ts";
import { objectsIn } from "../json.ts";
import {
  type AffectedRange,
  type ReportedFinding,
  type Scan,
  type Severity,
  severityOf,
  severityOfScore,
} from "../model/findings.ts";
import { UnusableReport } from "../unusable.ts";

const SCANNER = "osv-scanner";

/** `osv-scanner --format json`, versions 1 and 2. */
export const osv: Format<"findings"> = {
  title: "OSV-Scanner's JSON",
  kind: "findings",
  recognises: ({ json }) => "results" in json,
  read: ({ json }) => osvScan(json),
};

function osvScan({ results, experimental_config: settings }: JsonObject): Scan {
  // Semgrep, Bandit and others write "results" too, and an empty list of theirs must not pass for a clean scan.
  if (!Array.isArray(results) || !results.every(isSource) || (results.length === 0 && !isObject(settings))) {
    throw new UnusableReport(
      "report_foreign",
      `has "results", but not those of OSV-Scanner. Other tools can write SARIF.`,
    );
  }
  const findings = results.flatMap(({ source, packages }) =>
    objectsIn(packages, "packages").flatMap((entry) => findingsOf(entry, asString(asObject(source).path))),
  );
  return { scanners: [SCANNER], findings, partial: false };
}

function isSource(result: unknown): result is JsonObject {
  return isObject(result) && isObject(result.source) && Array.isArray(result.packages);
}

function findingsOf(entry: JsonObject, path: string | undefined): ReportedFinding[] {
  const installed = asObject(entry.package);
  const common = { scanner: SCANNER, suppressed: false, inHistory: false, path, package: asString(installed.name) };
  const vulnerabilities = groupsOf(entry).map(({ group, records }): ReportedFinding => {
    const standing = records.filter((record) => !record.withdrawn && !saysWithdrawn(record.summary));
    const telling = standing.length > 0 ? standing : records;
    const rule = asString(telling[0]?.id) ?? "unknown";
    const ids = records.flatMap(({ id, aliases }) => [id, ...asArray(aliases)]).flatMap((id) => asString(id) ?? []);
    const affected = telling.flatMap((record) => rangesOf(record, installed));
    return {
      ...common,
      rule,
      severity: severityIn(group, telling),
      title: telling.map(({ summary }) => asString(summary)).find(Boolean) ?? rule,
      version: asString(installed.version),
      advisory: {
        ecosystem: asString(installed.ecosystem),
        aliases: [...new Set(ids)].filter((id) => id !== rule),
        fixedIn: [...new Set(affected.flatMap(({ fixed }) => fixed ?? []))],
        affected: affected.length > 0 ? affected : undefined,
        withdrawn: standing.length === 0,
      },
    };
  });
  const licences = asArray(entry.license_violations).map(
    (licence): ReportedFinding => ({
      ...common,
      rule: String(licence),
      severity: "unknown",
      title: "A licence that is not allowed",
    }),
  );
  return [...vulnerabilities, ...licences];
}

/** One vulnerability often has a record in several databases. The scanner's groups say which are the same. */
function groupsOf({ vulnerabilities, groups }: JsonObject): { group: JsonObject; records: JsonObject[] }[] {
  const stated = objectsIn(groups, "groups");
  const groupById = new Map(stated.flatMap((group) => asArray(group.ids).map((id) => [id, group] as const)));
  const members = new Map<JsonObject, JsonObject[]>();
  for (const record of objectsIn(vulnerabilities, "vulnerabilities")) {
    const group = groupById.get(record.id) ?? {};
    members.set(group, [...(members.get(group) ?? []), record]);
  }
  // A report that was stripped of its records still names what was found.
  for (const group of stated) {
    if (!members.has(group) && asArray(group.ids).length > 0)
      members.set(
        group,
        asArray(group.ids).map((id) => ({ id })),
      );
  }
  return [...members].map(([group, records]) => ({ group, records }));
}

function severityIn(group: JsonObject, records: JsonObject[]): Severity {
  const score = asNumber(group.max_severity);
  if (score !== undefined) return severityOfScore(score);
  const words = records.map((record) => asString(asObject(record.database_specific).severity));
  return words.map((word) => severityOf(word?.replace(/moderate/i, "medium"))).find(Boolean) ?? "unknown";
}

/** A record lists every package that it concerns, and commits as well as versions. */
function rangesOf(record: JsonObject, installed: JsonObject): AffectedRange[] {
  return asArray(record.affected)
    .map(asObject)
    .filter((affected) => isSamePackage(asObject(affected.package), installed))
    .flatMap(({ ranges }) => asArray(ranges).map(asObject))
    .filter(({ type }) => type !== "GIT")
    .flatMap(({ events }) => rangesIn(asArray(events).map(asObject)));
}

function isSamePackage(listed: JsonObject, installed: JsonObject): boolean {
  const nameOf = ({ name }: JsonObject): string =>
    installed.ecosystem === "PyPI"
      ? String(name)
          .toLowerCase()
          .replace(/[-_.]+/g, "-")
      : String(name);
  // "Ubuntu:22.04:LTS" is of "Ubuntu:22.04".
  return nameOf(listed) === nameOf(installed) && `${listed.ecosystem}:`.startsWith(`${installed.ecosystem}:`);
}

function rangesIn(events: JsonObject[]): AffectedRange[] {
  const ranges: AffectedRange[] = [];
  for (const { introduced, fixed, last_affected: lastAffected } of events) {
    const open = ranges.at(-1);
    if (introduced !== undefined) ranges.push({ introduced: introduced === "0" ? undefined : asString(introduced) });
    else if (open && asString(fixed)) open.fixed = asString(fixed);
    else if (open && asString(lastAffected)) open.lastAffected = asString(lastAffected);
  }
  return ranges;
}
