import { asArray, asNumber, asObject, asString, type JsonObject } from "@gauntlet/cli";
import { saysWithdrawn, versionsIn } from "../advisory-text.ts";
import type { Format } from "../format.ts";
import { objectsIn } from "../json.ts";
import { type ReportedFinding, type Scan, severityOf } from "../model/findings.ts";
import { UnusableReport } from "../unusable.ts";

/** Each list of a result, and what its entries have beyond a severity and a title. */
const LISTS: Record<string, (entry: JsonObject, result: JsonObject) => Partial<ReportedFinding> & { id: unknown }> = {
  Vulnerabilities: (entry, result) => ({
    id: entry.VulnerabilityID,
    path: asString(entry.PkgPath) ?? asString(result.Target),
    package: asString(entry.PkgName),
    version: asString(entry.InstalledVersion),
    advisory: {
      ecosystem: asString(result.Type),
      aliases: asArray(entry.VendorIDs).flatMap((id) => asString(id) ?? []),
      fixedIn: versionsIn(asString(entry.FixedVersion)),
      withdrawn: saysWithdrawn(entry.Title, entry.Description),
    },
  }),
  Secrets: (entry) => ({ id: entry.RuleID, ...linesOf(entry), extract: asString(entry.Match), secret: true }),
  Misconfigurations: (entry) => ({
    id: entry.ID,
    ...linesOf(asObject(entry.CauseMetadata)),
    message: asString(entry.Message),
    solution: asString(entry.Resolution),
    suppressed: entry.Status === "EXCEPTION",
  }),
  Licenses: (entry, result) => ({
    id: entry.Name,
    title: `A licence of the kind "${asString(entry.Category) ?? "unknown"}"`,
    path: asString(entry.FilePath) ?? asString(result.Target),
    package: asString(entry.PkgName),
  }),
};

/** `trivy --format json`. It leaves out every list that is empty, `Results` included. */
export const trivy: Format<"findings"> = {
  title: "Trivy's JSON",
  kind: "findings",
  recognises: ({ json }) => "SchemaVersion" in json,
  read: ({ json }) => trivyScan(json),
};

function trivyScan({ SchemaVersion, ArtifactName, ArtifactType, Metadata, Results }: JsonObject): Scan {
  if (SchemaVersion !== 2 || !asString(ArtifactName) || !asString(ArtifactType)) {
    throw new UnusableReport(
      "report_foreign",
      'is not a whole Trivy report: it needs "SchemaVersion" 2 and an artifact.',
    );
  }
  return {
    scanners: ["trivy"],
    findings: objectsIn(Results, "Results").flatMap(findingsOf),
    partial: false,
    commits: [asString(asObject(Metadata).Commit) ?? []].flat(),
  };
}

function findingsOf(result: JsonObject): ReportedFinding[] {
  return Object.entries(LISTS).flatMap(([list, particularsOf]) =>
    objectsIn(result[list], list)
      .filter(({ Status }) => Status !== "PASS")
      .map((entry): ReportedFinding => {
        const { id, ...particulars } = particularsOf(entry, result);
        const rule = asString(id) ?? "unknown";
        return {
          scanner: "trivy",
          rule,
          severity: severityOf(asString(entry.Severity)) ?? "unknown",
          title: asString(entry.Title) ?? rule,
          path: asString(result.Target),
          suppressed: false,
          inHistory: false,
          ...particulars,
        };
      }),
  );
}

function linesOf({ StartLine, EndLine }: JsonObject): Pick<ReportedFinding, "line" | "endLine"> {
  return { line: asNumber(StartLine), endLine: asNumber(EndLine) };
}
