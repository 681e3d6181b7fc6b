import { asArray, asNumber, asObject, asString, type JsonObject } from "@gauntlet/cli";
import { type Severity, severityOf, severityOfScore } from "../../model/findings.ts";

const MALICIOUS_PACKAGE = /^MAL-\d{4}-/;
const SEVERITY_OF_LEVEL = new Map<string, Severity>([
  ["error", "high"],
  ["warning", "medium"],
  ["note", "low"],
  ["none", "info"],
]);

/** Finds a result's rule, in the driver or an extension, with any level that the invocation sets for it. */
export function ruleFinder(run: JsonObject): (result: JsonObject) => JsonObject {
  const tool = asObject(run.tool);
  const extensions = asArray(tool.extensions).map(asObject);
  const byId = new Map<unknown, JsonObject>();
  for (const component of [...extensions, asObject(tool.driver)]) {
    for (const rule of asArray(component.rules).map(asObject)) if (rule.id) byId.set(rule.id, rule);
  }

  const find = (reference: JsonObject, id = reference.id, index = reference.index): JsonObject => {
    const component = extensions[Number(asObject(reference.toolComponent).index)] ?? asObject(tool.driver);
    const indexed = asObject(asArray(component.rules)[asNumber(index) ?? -1]);
    // An id may be hierarchical: "rule/variant" belongs to "rule".
    if (indexed.id && (id === undefined || id === indexed.id || String(id).startsWith(`${indexed.id}/`)))
      return indexed;
    return byId.get(id) ?? byId.get(asString(id)?.split("/")[0]) ?? indexed;
  };

  const overrides = asArray(run.invocations).flatMap((invocation) =>
    asArray(asObject(invocation).ruleConfigurationOverrides),
  );
  const overridden = new Map<JsonObject, JsonObject>();
  for (const { descriptor, configuration } of overrides.map(asObject)) {
    const rule = find(asObject(descriptor));
    if (rule.id && asObject(configuration).level)
      overridden.set(rule, { ...rule, defaultConfiguration: configuration });
  }

  return (result) => {
    const rule = find(asObject(result.rule), result.ruleId, result.ruleIndex);
    return overridden.get(rule) ?? rule;
  };
}

export function sarifSeverity(result: JsonObject, rule: JsonObject, scanner: string): Severity {
  const stated = securitySeverity(result) ?? securitySeverity(rule);
  if (stated) return stated;
  // OSV-Scanner calls every result a warning, so one with no score, such as a malicious package, could be anything.
  if (scanner === "osv-scanner" || MALICIOUS_PACKAGE.test(String(result.ruleId))) return "unknown";
  const fails = (result.kind ?? "fail") === "fail";
  const level =
    asString(result.level) ?? (fails ? (asString(asObject(rule.defaultConfiguration).level) ?? "warning") : "none");
  return SEVERITY_OF_LEVEL.get(level.toLowerCase()) ?? "unknown";
}

function securitySeverity({ properties }: JsonObject): Severity | undefined {
  const given = asObject(properties)["security-severity"];
  if (given === undefined) return undefined;
  const score = asNumber(given);
  return score === undefined ? severityOf(asString(given)) : severityOfScore(score);
}
