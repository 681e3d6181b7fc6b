import { readTemplate } from "../flow/jinja.ts";
import { type Component, type Flow, promptOf } from "../flow/model.ts";
import { type Effect, TOOLS } from "../flow/tools.ts";
import { didYouMean, type Fault, fault } from "../violation.ts";
import type { FlowLimits, Policy } from "./policy.ts";

const FORBIDDEN: Record<string, string[]> = {
  "runs programs with the job's API token in reach": ["run_command", "run_git_command", "run_tests"],
  "changes a vulnerability's status": [
    "confirm_vulnerability",
    "dismiss_vulnerability",
    "revert_to_detected_vulnerability",
    "update_vulnerability_severity",
    "post_sast_fp_analysis_to_gitlab",
    "post_secret_fp_analysis_to_gitlab",
  ],
  "can edit anyone's merge request": ["update_merge_request", "add_merge_request_reviewers", "set_discussion_resolved"],
  "starts other flows": ["start_flow"],
};

const FAILURES = "on_tool_execution_failed";

/** Where a flow or agent, known to the policy as `name`, goes beyond it. */
export function limitFaults(flow: Flow, name: string, policy: Policy): Fault[] {
  const isListed = Object.hasOwn(policy.flows, name);
  const limits = isListed ? policy.flows[name] : undefined;
  const unlisted = didYouMean(name, Object.keys(policy.flows), `Add flows.${name} to the policy, with its tools.`);
  const names = flow.components.map((component) => component.name);
  return [
    ...(limits ? [] : [fault("not_in_policy", [], `The policy has no entry "${name}".`, unlisted)]),
    // The policy names private components, so a renamed one would quietly put personal data in the log.
    ...(limits?.private ?? [])
      .filter((component) => !names.includes(component))
      .map((component) => {
        const message = `The policy calls "${component}" private, and the flow has no such component.`;
        return fault("logging", [], message, didYouMean(component, names, `Correct flows.${name}.private.`));
      }),
    ...flow.components.flatMap((component) => [
      ...toolLimitFaults(component, name, limits, policy),
      ...guardFaults(component, flow, policy.guard),
      ...loggingFaults(component, limits?.private?.includes(component.name) ?? false),
      ...(policy.separatePosting && !limits?.readAndPost?.includes(component.name)
        ? postingFaults(component, name)
        : []),
    ]),
  ];
}

function toolLimitFaults({ tools }: Component, flow: string, limits: FlowLimits | undefined, policy: Policy): Fault[] {
  return tools.flatMap(({ name, path }): Fault[] => {
    if (Object.hasOwn(limits?.exceptions ?? {}, name)) return [];
    const harm = Object.keys(FORBIDDEN).find((key) => FORBIDDEN[key]?.includes(name));
    if (harm || policy.forbiddenTools.includes(name)) {
      const remedy = `Remove it, or have it reviewed as flows.${flow}.exceptions.${name} in the policy, with the reason.`;
      return [
        fault("forbidden_tool", path, `${name} is forbidden${harm ? `: it ${harm}` : " by the policy"}.`, remedy),
      ];
    }
    const exists = TOOLS.has(name) || policy.extraTools.includes(name);
    if (!limits || !exists || limits.tools.includes(name)) return [];
    const remedy = `Remove it, or add it to flows.${flow}.tools in the policy.`;
    return [fault("tool_not_allowed", path, `The policy does not give ${flow} the tool ${name}.`, remedy)];
  });
}

function guardFaults(component: Component, flow: Flow, guard: string): Fault[] {
  if (component.prompt?.isFromRegistry) {
    const message = `${component.name} takes its prompt from GitLab's registry, where the guard cannot be checked.`;
    return [
      fault("missing_guard", component.prompt.path, message, "Write the prompt in the flow, with no prompt_version."),
    ];
  }
  const prompt = promptOf(flow, component);
  if (!prompt) return [];
  const system = prompt.templates.find(({ role }) => role === "system");
  const { prose, broken } = flow.graph
    ? readTemplate(system?.text ?? "")
    : { prose: system?.text ?? "", broken: undefined };
  if (broken !== undefined || words(prose).includes(words(guard))) return [];
  const message = `The system prompt of ${component.name} lacks the injection guard.`;
  return [fault("missing_guard", system?.path ?? prompt.path, message, `Add this to it: ${guard}`)];
}

function words(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

function loggingFaults(component: Component, isPrivate: boolean): Fault[] {
  const { name, events } = component;
  if (!events) return [];
  const path = [...component.path, "ui_log_events"];
  const missing = eventsOwed(component).filter(
    (event) => !events.includes(event) && (!isPrivate || event === FAILURES),
  );
  const revealing = events.filter((event) => isPrivate && event !== FAILURES);
  return [
    ...(missing.length > 0
      ? [
          fault(
            "logging",
            path,
            `The session's log would not show all that ${name} did.`,
            `Add ${missing.join(" and ")} to its ui_log_events.`,
          ),
        ]
      : []),
    ...(revealing.length > 0
      ? [
          fault(
            "logging",
            path,
            `${name} is private, and would copy what it sees to the log.`,
            `Remove ${revealing.join(" and ")}.`,
          ),
        ]
      : []),
  ];
}

function eventsOwed({ type, tools }: Component): string[] {
  if (type === "HumanInputComponent") return ["on_user_input_prompt", "on_user_response"];
  return tools.length > 0 ? ["on_tool_execution_success", FAILURES] : ["on_agent_final_answer"];
}

function postingFaults({ name, tools }: Component, flow: string): Fault[] {
  const withEffect = (...effects: Effect[]): Component["tools"][number] | undefined =>
    tools.find((tool) => effects.some((effect) => TOOLS.get(tool.name)?.effect === effect));
  const [reader, poster] = [withEffect("reads", "executes"), withEffect("posts")];
  if (!reader || !poster) return [];
  const message = `${name} takes in untrusted text with ${reader.name}, and writes to GitLab with ${poster.name}.`;
  return [
    fault("reads_and_posts", poster.path, message, `Post from a later step, or list it in flows.${flow}.readAndPost.`),
  ];
}
