import { colours, maskSecrets, withoutControls } from "@gauntlet/cli";
import { indented, yamlText } from "../render/yaml-text.ts";
import type { Advice } from "./advice.ts";

export interface InitReport {
  schemaVersion: 1;
  policy: { path: string; outcome: "written" | "kept" | "printed"; checks: string[]; text: string };
  ciFile: string;
  advice: Advice[];
}

const WIDTH = 100;

export function asText({ policy, ciFile, advice }: InitReport): string {
  const { bold, yellow } = colours();
  const heading = {
    written: `${bold(`Wrote ${policy.path}`)} with the checks ${policy.checks.join(", ")}.`,
    kept: `${bold(`Kept your ${policy.path}.`)} See what init would write with --dry-run, or replace it with --force.`,
    printed: `${bold(`${policy.path} would be:`)}\n\n${withoutControls(policy.text).trimEnd()}`,
  }[policy.outcome];
  const steps = advice.filter(({ kind }) => kind === "step");
  const warnings = advice.filter(({ kind }) => kind === "warning");
  const sections = [
    heading,
    bold(steps.length > 0 ? `Still to do, with the YAML merged into ${ciFile}:` : `${ciFile} needs no change.`),
    ...steps.map((step, index) => item(`${index + 1}.`, step)),
    ...(warnings.length > 0 ? [yellow(bold("Warnings:"))] : []),
    ...warnings.map((warning) => item("-", warning)),
  ];
  return `${maskSecrets(sections.join("\n\n"))}\n`;
}

function item(mark: string, { message, replace, merge }: Advice): string {
  const { cyan, green, red } = colours();
  const clean = withoutControls;
  const parts = [
    wrapped(clean(message)),
    replace && indented(`${red(`- ${clean(replace.from)}`)}\n${green(`+ ${clean(replace.to)}`)}`, 2),
    merge && cyan(indented(clean(yamlText(merge)), 2)),
  ];
  return `${mark} ${indented(parts.filter(Boolean).join("\n\n"), mark.length + 1).trimStart()}`;
}

/** A command in backticks stays on one line, to be copied. */
function wrapped(text: string): string {
  const lines = [""];
  for (const word of text.match(/(?:`[^`]*`|\S)+/g) ?? []) {
    const line = lines.pop() ?? "";
    lines.push(...(line && line.length + word.length >= WIDTH ? [line, word] : [`${line} ${word}`.trim()]));
  }
  return lines.join("\n");
}
