import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { plural } from "@gauntlet/cli";
import manifest from "../../package.json";
import { PII_TYPES } from "../detect/types.ts";
import type { AllowedFinding, Finding, ScanReport } from "../scan/report.ts";
import { DESCRIPTION } from "./descriptions.ts";

export function toSarif({ findings, findingsNotListed, allowed, problems, skipped }: ScanReport): object {
  const rules = PII_TYPES.map((id) => ({
    id,
    shortDescription: { text: `Personal data: ${DESCRIPTION[id]}` },
    help: { text: "Remove it from every commit, commit the output of pii-check scrub, or allow it with a reason." },
    defaultConfiguration: { level: "error" },
  }));
  const toolExecutionNotifications = [
    ...problems.map(({ file, message }) => notification("error", `${file} was not scanned. ${message}`)),
    ...skipped.map(({ file, reason }) => notification("note", `${file} was skipped (${reason}).`)),
    ...(findingsNotListed > 0
      ? [notification("warning", `${plural(findingsNotListed, "more finding")} not listed.`)]
      : []),
  ];
  const run = {
    tool: { driver: { name: manifest.name, version: manifest.version, rules } },
    invocations: [{ executionSuccessful: problems.length === 0, toolExecutionNotifications }],
    columnKind: "utf16CodeUnits",
    results: [...findings.map(resultOf), ...allowed.map(suppressedResultOf)],
  };
  return { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
}

function notification(level: string, text: string): object {
  return { level, message: { text } };
}

function resultOf({ file, line, column, type, masked, commit, inFileName, inWorkbook }: Finding): object {
  const uri = isAbsolute(file) ? pathToFileURL(file).href : file.split(/[/\\]/).map(encodeURIComponent).join("/");
  const within = inFileName ? "the file's name" : inWorkbook;
  const where = `${within ? ` in ${within}` : ""}${commit ? `, commit ${commit.slice(0, 8)}` : ""}`;
  return {
    ruleId: type,
    level: "error",
    message: { text: `Personal data${where}: ${DESCRIPTION[type]} ${masked}` },
    locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: line, startColumn: column } } }],
    // Not a hash of the value: trying every phone or card number would undo it.
    partialFingerprints: commit && { commitSha: commit },
  };
}

function suppressedResultOf(finding: AllowedFinding): object {
  const kind = finding.allowedBy === "comment" ? "inSource" : "external";
  return { ...resultOf(finding), suppressions: [{ kind, justification: finding.reason }] };
}
