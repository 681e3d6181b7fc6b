import { asArray, asNumber, asObject, asString, isObject, type JsonObject } from "@gauntlet/cli";
import { saysWithdrawn, versionsIn } from "../advisory-text.ts";
import type { Format } from "../format.ts";
import { type Advisory, type ReportedFinding, type Scan, severityOf } from "../model/findings.ts";
import { UnusableReport } from "../unusable.ts";

const FIRST_VERSION_WITH_SCAN = 15;
const ADVISORY_ID = /^(CVE|GHSA|GMS|GO|PYSEC|RUSTSEC|SNYK)-/i;
// The schema has no field for a fixed version: "Upgrade to versions 1.2.6, 2.0.1 or above.", "Upgrade zlib to 1.3-r1".
const UPGRADE_ADVICE = /^(?:Upgrade|Update) (?:\S+ )?(?:from \S+ )?to (?:versions? )?(v?\d.*)/i;

const SUBJECTS = new Map<unknown, Scan["subject"]>([
  ["sast", "code"],
  ["secret_detection", "secrets"],
  ["dependency_scanning", "dependencies"],
  ["container_scanning", "container"],
]);

/** Schema 2 to 15. */
export const gitlabSecurity: Format<"findings"> = {
  title: "GitLab's security report",
  kind: "findings",
  recognises: ({ json }) => "vulnerabilities" in json,
  read: ({ json }) => gitlabScan(json),
};

function gitlabScan({ version, vulnerabilities, scan: scanField }: JsonObject): Scan {
  const major = Number.parseInt(String(version), 10);
  if (Number.isNaN(major)) throw incomplete('"version"');
  if (!Array.isArray(vulnerabilities) || !vulnerabilities.every(isObject))
    throw incomplete('list of "vulnerabilities"');
  if (major >= FIRST_VERSION_WITH_SCAN && !isObject(scanField))
    throw incomplete('"scan", so nothing shows that one ran');

  const scan = asObject(scanField);
  const scanner = asString(asObject(scan.scanner).id);
  const findings = vulnerabilities.map((entry) => findingOf(entry, scanner, scan.type));
  return {
    scanners: scanner ? [scanner] : [...new Set(findings.map((finding) => finding.scanner))],
    findings,
    failure: failureOf(scan),
    partial: isObject(scan.partial_scan),
    subject: SUBJECTS.get(scan.type),
  };
}

function incomplete(part: string): UnusableReport {
  return new UnusableReport("report_foreign", `is not a whole GitLab security report: it has no ${part}.`);
}

function failureOf({ status, messages }: JsonObject): string | undefined {
  const fatal = asArray(messages)
    .map(asObject)
    .find(({ level }) => asString(level)?.toLowerCase() === "fatal");
  if (fatal) return asString(fatal.value) ?? "a fatal message";
  return status === undefined || asString(status)?.toLowerCase() === "success"
    ? undefined
    : 'its status is not "success"';
}

function findingOf(entry: JsonObject, scanner: string | undefined, scanType: unknown): ReportedFinding {
  const identifier = asObject(asArray(entry.identifiers)[0]);
  const location = asObject(entry.location);
  const dependency = asObject(location.dependency);
  const name = asString(entry.name) ?? asString(identifier.name);
  const rule = asString(identifier.value) ?? asNumber(identifier.value)?.toString() ?? name ?? "unknown";
  return {
    scanner: scanner ?? asString(asObject(entry.scanner).id) ?? "unknown",
    rule,
    severity: severityOf(asString(entry.severity)) ?? "unknown",
    title: name ?? rule,
    message: entry.name ? undefined : asString(entry.message),
    solution: asString(entry.solution),
    suppressed: false,
    path: asString(location.file),
    line: asNumber(location.start_line),
    endLine: asNumber(location.end_line),
    extract: asString(entry.raw_source_code_extract),
    package: asString(asObject(dependency.package).name),
    version: asString(dependency.version),
    inHistory: isObject(location.commit),
    // A scan of the files on disk writes zeros here.
    commit: asString(asObject(location.commit).sha)?.replace(/^0+$/, "") || undefined,
    secret: [scanType, entry.category].includes("secret_detection") || undefined,
    advisory: asObject(dependency.package).name ? advisoryOf(entry) : undefined,
  };
}

function advisoryOf({ identifiers, location, solution, name, description }: JsonObject): Advisory {
  return {
    ecosystem: asString(asObject(location).operating_system),
    // A weakness, such as CWE-79, is shared by vulnerabilities that have nothing else in common.
    aliases: asArray(identifiers)
      .flatMap((identifier) => asString(asObject(identifier).value) ?? [])
      .filter((id) => ADVISORY_ID.test(id)),
    fixedIn: versionsIn(UPGRADE_ADVICE.exec(asString(solution) ?? "")?.[1]),
    withdrawn: saysWithdrawn(name, description),
  };
}
