// The includes that bring the gate, each pinned to the very CLI that printed it.
import type { OutsideInclude } from "@gauntlet/ci";
import manifest from "../../package.json";
import { type Include, pinningInputs, templatePath, VENDOR_FOLDER } from "../vendor/includes.ts";
import { type Advice, advise } from "./advice.ts";
import type { SurveyedPipeline } from "./ci/pipeline.ts";

/** Where the pipeline is to get Gauntlet. */
export interface Supply {
  /** The `project[@ref]` of a copy on the server. Without one, the project carries the templates too. */
  templates?: string;
  /** The digest of the tarball that `vendor` writes. It takes a moment, so it is asked for only when it is printed. */
  sha256(): string;
}

export interface Needs {
  gate: boolean;
  scans: boolean;
  /** The stage for the scans, if the pipeline has no `test`. */
  scanStage?: string;
  /** The pipeline's stages, if the gate needs one of its own after them. */
  stagesBeforeGate?: string[];
}

const OUR_COMPONENT = /(?:^|\/)(gauntlet|evidence-gate|security|smoke|adversarial|pii|merge|monitor)(?:@[^@]+|\.yml)$/;
const GATE_STAGE = "gate";
/** A `package` that is neither a path nor a URL is looked up in a registry. */
const PATH_OR_URL = /^(\.?\/|https?:|\$)/;

/** The first include of one of these components of ours, be it carried, a component, a project's file or remote. */
export function includeOf({ outside }: SurveyedPipeline, ...names: string[]): OutsideInclude | undefined {
  return outside.find(({ address }) => names.includes(OUR_COMPONENT.exec(address)?.[1] ?? ""));
}

export function isOurs({ address }: OutsideInclude): boolean {
  return OUR_COMPONENT.test(address) || address.includes(`${VENDOR_FOLDER}/`);
}

export function includeAdvice(needs: Needs, supply: Supply): Advice[] {
  const { gate, scans, stagesBeforeGate } = needs;
  if (!gate && !scans) return [];
  const parts = [...(gate ? ["evidence-gate"] : []), ...(scans ? ["security"] : [])];
  const what = [...(gate ? ["the gate"] : []), ...(scans ? ["GitLab's SAST and secret detection"] : [])];
  const sentences = [`Include ${what.join(", with ")}.`];
  if (gate || !supply.templates) sentences.push(vendorSentence(supply.templates ? [] : parts));
  if (supply.templates) {
    sentences.push(
      `${supply.templates.split("@")[0]} must be public or internal: GitLab makes no pipeline for a user who cannot read it, such as a project's bot.`,
    );
  }
  const merge = {
    include:
      supply.templates && gate && scans
        ? [entry("gauntlet", needs, supply)]
        : parts.map((name) => entry(name, needs, supply)),
    ...(stagesBeforeGate && { stages: [...stagesBeforeGate, GATE_STAGE] }),
  };
  return [advise("gate_not_included", sentences.join(" "), { merge })];
}

function entry(name: string, { scanStage, stagesBeforeGate }: Needs, { templates, sha256 }: Supply): Include {
  const stage = name === "evidence-gate" ? stagesBeforeGate && GATE_STAGE : scanStage;
  const inputs = { ...(stage && { stage }), ...(name !== "security" && pinningInputs(manifest.name, sha256())) };
  const [project, ref = manifest.version] = templates?.split("@") ?? [];
  const address = project
    ? { component: `$CI_SERVER_FQDN/${project}/${name}@${ref}` }
    : { local: `/${templatePath(name)}` };
  return Object.keys(inputs).length > 0 ? { ...address, inputs } : address;
}

/** The gate's job refuses a name in a registry that no digest pins. */
export function pinAdvice(pipeline: SurveyedPipeline, { sha256 }: Supply): Advice[] {
  const gate = includeOf(pipeline, "gauntlet", "evidence-gate");
  if (!gate || gate.inputs.sha256 || PATH_OR_URL.test(`${gate.inputs.package}`)) return [];
  const inputs = Object.entries(pinningInputs(manifest.name, sha256())).map(([name, value]) => `\`${name}: ${value}\``);
  const message = `${gate.address} names no CLI that it may run. ${vendorSentence([])} Give the include ${inputs.join(" and ")}.`;
  return [advise("gate_not_pinned", message)];
}

function vendorSentence(components: string[]): string {
  return `Run \`${["evidence-gate vendor", ...components].join(" ")}\`, and commit ${VENDOR_FOLDER}/.`;
}
