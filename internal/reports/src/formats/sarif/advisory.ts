import { asArray, asObject, asString, type JsonObject } from "@gauntlet/cli";
import { saysWithdrawn, versionsIn } from "../../advisory-text.ts";
import type { Advisory } from "../../model/findings.ts";

const FIXED_LINE = /^Fix(?:ed)? Version: (.*)$/m;
const TYPE_LINE = /^Type: (\S+)$/m;
const FIXED_TABLE = "### Fixed Versions";

/** SARIF has no fields for an advisory. Trivy writes them in the message, Grype and OSV-Scanner in the rule's help. */
export function sarifAdvisory(name: string, message: string | undefined, rule: JsonObject): Advisory {
  const help = asString(asObject(rule.help).text) ?? "";
  const [, line] = FIXED_LINE.exec(message ?? "") ?? FIXED_LINE.exec(help) ?? [];
  return {
    ecosystem: TYPE_LINE.exec(help)?.[1],
    aliases: asArray(rule.deprecatedIds).flatMap((id) => asString(id) ?? []),
    fixedIn: line === undefined ? fixesInTable(help, name) : versionsIn(line),
    withdrawn: saysWithdrawn(asObject(rule.shortDescription).text, asObject(rule.fullDescription).text),
  };
}

/** Rows of "| advisory | package | versions |". */
function fixesInTable(help: string, name: string): string[] {
  const rows = help.split(FIXED_TABLE)[1]?.split("\n#")[0]?.split("\n") ?? [];
  return rows
    .map((row) => row.split("|").map((cell) => cell.trim()))
    .flatMap(([, , listed, versions]) => (listed === name ? versionsIn(versions) : []));
}
