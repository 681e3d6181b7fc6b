import { existsSync } from "node:fs";
import { join } from "node:path";
import { printJson, writeOut } from "@gauntlet/cli";
import manifest from "../../package.json";
import { POLICY_FILE } from "../policy/policy.ts";
import { tarballOf } from "../vendor/installation.ts";
import { planAdoption } from "./plan.ts";
import { policyText } from "./policy-text.ts";
import { asText, type InitReport } from "./report.ts";
import { type SettingsOptions, settingsAdvice } from "./settings.ts";
import { surveyRepository } from "./survey.ts";

export interface InitFlags extends SettingsOptions {
  ciFile?: string;
  templates?: string;
  force?: boolean;
  dryRun?: boolean;
  format: "text" | "json";
}

export async function initAction(flags: InitFlags): Promise<void> {
  const survey = surveyRepository(process.cwd(), flags.ciFile);
  const { checks, advice } = planAdoption(survey, {
    templates: flags.templates,
    sha256: () => tarballOf(manifest.name).sha256,
  });
  const settings = await settingsAdvice(survey.root, flags);

  const path = join(survey.root, POLICY_FILE);
  const text = policyText(checks);
  const outcome = flags.dryRun ? "printed" : existsSync(path) && !flags.force ? "kept" : "written";
  if (outcome === "written") writeOut(path, text);

  const report: InitReport = {
    schemaVersion: 1,
    policy: { path: POLICY_FILE, outcome, checks: checks.map(({ name }) => name), text },
    ciFile: survey.ciFile,
    advice: [...advice, ...settings],
  };
  if (flags.format === "json") printJson(report);
  else process.stdout.write(asText(report));
}
