import { unescape as decodeUri } from "node:querystring";
import { asArray, asNumber, asObject, asString, isObject, type JsonObject } from "@gauntlet/cli";
import type { Format } from "../../format.ts";
import type { ReportedFinding, Scan } from "../../model/findings.ts";
import { UnusableReport } from "../../unusable.ts";
import { sarifAdvisory } from "./advisory.ts";
import { ruleFinder, sarifSeverity } from "./rules.ts";

const NOT_A_FINDING = new Set(["pass", "notApplicable", "informational"]);
// SARIF has no field for a dependency. Trivy and OSV-Scanner name it in the message, Snyk as a logical location.
const PACKAGE_IN_MESSAGE = /^Package: (\S+)\nInstalled Version: (\S+)|^Package '(.[^'@]*)@([^']+)'/;
// Grype has a rule for each package.
const PACKAGE_IN_HELP = /^Package: (\S+)\nVersion: (\S+)$/m;
const PACKAGE_AT_VERSION = /^(.[^@\s]*)@(\S+)$/;

export const sarif: Format<"findings"> = {
  title: "SARIF",
  kind: "findings",
  recognises: ({ json }) => "runs" in json,
  read: ({ json }) => sarifScan(json),
};

function sarifScan({ version, runs }: JsonObject): Scan {
  if (!asString(version)?.startsWith("2.1")) throw new UnusableReport("report_foreign", "is not SARIF version 2.1.");
  const allRuns = asArray(runs).map(asObject);
  return {
    scanners: [...new Set(allRuns.map(scannerOf))],
    findings: allRuns.flatMap(findingsOf),
    failure: allRuns.length === 0 ? "it holds no run" : allRuns.map(failureOf).find(Boolean),
    partial: false,
    commits: allRuns.flatMap(commitsOf),
    readNothing: allRuns.every(readNothing),
  };
}

function scannerOf(run: JsonObject): string {
  return asString(asObject(asObject(run.tool).driver).name) ?? "unknown";
}

function commitsOf({ versionControlProvenance }: JsonObject): string[] {
  return asArray(versionControlProvenance).flatMap((repository) => asString(asObject(repository).revisionId) ?? []);
}

/** An empty `artifacts` proves nothing, since many tools list only the files that have results. */
function readNothing({ results, properties }: JsonObject): boolean {
  if (asArray(results).length > 0) return false;
  const { metrics, coverage } = asObject(properties);
  const saysBandit = asNumber(asObject(asObject(metrics)._totals).loc) === 0;
  const saysSnyk = Array.isArray(coverage) && coverage.every((language) => asObject(language).files === 0);
  return saysBandit || saysSnyk;
}

function failureOf({ invocations, results }: JsonObject): string | undefined {
  const all = asArray(invocations).map(asObject);
  const failed = all.find(({ executionSuccessful }) => String(executionSuccessful) === "false");
  if (failed) {
    const said = notificationsOf(failed);
    return textOf(said.find(({ level }) => level === "error") ?? said[0]) ?? "executionSuccessful is false";
  }
  if (!Array.isArray(results)) return 'a run has no "results"';
  if (results.length > 0) return undefined;
  // Semgrep claims success even when it could not load its rules. An error about one file leaves the rest scanned.
  const fatal = all
    .flatMap(notificationsOf)
    .find(({ level, locations }) => level === "error" && asArray(locations).length === 0);
  return fatal && (textOf(fatal) ?? "it reports an error and no result");
}

function notificationsOf(invocation: JsonObject): JsonObject[] {
  return [invocation.toolExecutionNotifications, invocation.toolConfigurationNotifications]
    .flatMap(asArray)
    .map(asObject);
}

function textOf(notification: JsonObject | undefined): string | undefined {
  return asString(asObject(notification?.message).text);
}

function findingsOf(run: JsonObject): ReportedFinding[] {
  const results = asArray(run.results);
  if (!results.every(isObject)) throw new UnusableReport("report_malformed", "has a result that is not an object.");
  const [scanner, ruleOf] = [scannerOf(run), ruleFinder(run)];
  // A tool that compares with a run of its own lists what has been fixed since as "absent".
  return results
    .filter(({ kind, baselineState }) => !NOT_A_FINDING.has(String(kind)) && baselineState !== "absent")
    .map((result): ReportedFinding => {
      const rule = ruleOf(result);
      const id = asString(result.ruleId) ?? asString(asObject(result.rule).id) ?? asString(rule.id) ?? "unknown";
      const message = messageOf(asObject(result.message), rule);
      const location = asObject(asArray(result.locations)[0]);
      const physical = asObject(location.physicalLocation);
      const region = asObject(physical.region);
      const { path, root } = fileOf(asObject(physical.artifactLocation), run);
      const [name, version] = packageOf(message, location, rule);
      const commit = asString(asObject(result.partialFingerprints).commitSha);
      return {
        scanner,
        rule: id,
        severity: sarifSeverity(result, rule, scanner),
        title: asString(asObject(rule.shortDescription).text) ?? asString(rule.name) ?? id,
        message,
        suppressed: asArray(result.suppressions).some(isAccepted),
        path,
        root,
        line: asNumber(region.startLine),
        endLine: asNumber(region.endLine),
        extract: asString(asObject(region.snippet).text),
        package: name,
        version,
        inHistory: commit !== undefined,
        commit,
        secret: asArray(asObject(rule.properties).tags).includes("secret") || undefined,
        advisory: name ? sarifAdvisory(name, message, rule) : undefined,
      };
    });
}

function isAccepted(suppression: unknown): boolean {
  return isObject(suppression) && (suppression.status ?? "accepted") === "accepted";
}

function messageOf(message: JsonObject, rule: JsonObject): string | undefined {
  const text = asString(message.text) ?? asString(asObject(asObject(rule.messageStrings)[String(message.id)]).text);
  const values = asArray(message.arguments);
  return values.length === 0 ? text : text?.replace(/\{(\d+)\}/g, (whole, at) => asString(values[Number(at)]) ?? whole);
}

function fileOf(given: JsonObject, run: JsonObject): { path?: string; root?: string } {
  const { uri, uriBaseId } = given.uri
    ? given
    : asObject(asObject(asArray(run.artifacts)[Number(given.index)]).location);
  const base = uriBaseId === undefined ? undefined : asObject(asObject(run.originalUriBaseIds)[String(uriBaseId)]).uri;
  return { path: pathOf(asString(uri)), root: pathOf(asString(base)) };
}

function pathOf(uri: string | undefined): string | undefined {
  const path = uri?.startsWith("file:") ? uri.replace(/^file:(\/\/(localhost)?)?/, "") : uri;
  return path?.includes("%") ? decodeUri(path) : path;
}

function packageOf(message: string | undefined, location: JsonObject, rule: JsonObject): (string | undefined)[] {
  const logical = asString(asObject(asArray(location.logicalLocations)[0]).fullyQualifiedName);
  const match =
    PACKAGE_IN_MESSAGE.exec(message ?? "") ??
    PACKAGE_IN_HELP.exec(asString(asObject(rule.help).text) ?? "") ??
    (logical ? PACKAGE_AT_VERSION.exec(logical) : null);
  return match?.slice(1).filter(Boolean) ?? [];
}
