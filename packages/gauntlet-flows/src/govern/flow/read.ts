import { asObject } from "@gauntlet/cli";
import { explain, type KeyPath, keyPathOf, offsetOf } from "@gauntlet/config";
import type { ErrorObject } from "ajv";
import { stringify } from "yaml";
import validateAgent from "../../../schemas/agent.schema.json?validator";
import validateFlow from "../../../schemas/flow.schema.json?validator";
import { type Fault, fault, type Violation } from "../violation.ts";
import { type AgentYaml, agentFrom, type FlowYaml, flowFrom } from "./from-yaml.ts";
import type { Flow } from "./model.ts";
import { parseAsRuby, type TextFault } from "./ruby-yaml.ts";

const MAX_KIB = 40;
/** A catalog file's wrapping, indentation and comments never reach GitLab, so a file may be larger than its flow. */
const LONGEST_FILE = 4 * MAX_KIB * 1024;
const READ_BY_ANOTHER_TYPE = /^(prompt_id|toolset|tool_name|subagents|sends_response_to)$/;

/**
 * What is wrong with the file's text and shape and, if it is sound enough to be read as a flow, what `check` finds.
 * A file in a folder of agents may still be a flow, so `kind` is only what is expected.
 */
export function checkDefinition(
  { file, text, kind }: { file: string; text: string; kind: "flow" | "agent" },
  check: (flow: Flow) => Fault[],
): Violation[] {
  const inFile = ({ offset, ...rest }: TextFault): Violation => ({
    file,
    line: text.slice(0, offset).split("\n").length,
    ...rest,
  });
  if (text.length > LONGEST_FILE) return sizeFaults(text).map(inFile);
  const { document, faults: textFaults } = parseAsRuby(text);
  if (!document) return textFaults.map(inFile);

  const whole: unknown = document.toJS();
  const isWrapped = "definition" in asObject(whole) && !("components" in asObject(whole));
  const value = isWrapped ? asObject(whole).definition : whole;
  const root: KeyPath = isWrapped ? ["definition"] : [];
  const locate = ({ path, ...rest }: Fault): Violation =>
    inFile({ offset: offsetOf(document, [...root, ...path]), ...rest });

  const isAgent = kind === "agent" && !("components" in asObject(value));
  const validate = isAgent ? validateAgent : validateFlow;
  const errors = validate(value) ? [] : (validate.errors ?? []).filter(({ keyword }) => keyword !== "if");
  const size = isAgent ? [] : sizeFaults(isWrapped ? stringify(value, { lineWidth: 0 }) : text);
  const violations = [...[...textFaults, ...size].map(inFile), ...schemaFaults(errors).map(locate)];
  if (errors.some(breaksShape)) return violations;
  return [...violations, ...check(isAgent ? agentFrom(value as AgentYaml) : flowFrom(value as FlowYaml)).map(locate)];
}

function sizeFaults(yaml: string): TextFault[] {
  const kib = Math.ceil(Buffer.byteLength(yaml) / 1024);
  const message = `The flow is ${kib} KiB, and GitLab takes ${MAX_KIB} at most.`;
  const remedy = "Shorten the prompts, or move their detail to a file that the agent reads.";
  return kib > MAX_KIB ? [{ rule: "too_large", offset: 0, message, remedy }] : [];
}

function schemaFaults(errors: ErrorObject[]): Fault[] {
  const faults = errors.map((error) => {
    const { path, problem, remedy } = explain([error]);
    return fault("schema", path, problem, remedy ?? "Correct it: GitLab refuses to save the flow as it is.");
  });
  // A misspelt key also makes the right one missing: once is enough.
  return faults.filter((_, index) => {
    const { instancePath, params } = errors[index] as ErrorObject;
    const suggestion = `Did you mean "${params.missingProperty}"?`;
    return !faults.some(({ remedy }, other) => remedy === suggestion && errors[other]?.instancePath === instancePath);
  });
}

/** Whether the error leaves the data in another shape than `FlowYaml` promises. */
function breaksShape(error: ErrorObject): boolean {
  const { keyword, params } = error;
  if (keyword === "required") return !["version", "environment", "unit_primitives"].includes(params.missingProperty);
  // The value of a key that is foreign to this type of component has not been checked, though another type may know it.
  if (keyword === "additionalProperties") return READ_BY_ANOTHER_TYPE.test(params.additionalProperty);
  return keyword === "type" || (keyword === "enum" && keyPathOf(error).at(-1) === "type");
}
