import { existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { colours, groupBy, maskSecrets, oneLine, printJson, UsageError } from "@gauntlet/cli";
import { repositoryRoot } from "@gauntlet/git";
import { short } from "../commit.ts";
import { conflictNotes } from "../decide/policy-notes.ts";
import { Cleaner } from "../gather/clean.ts";
import { readPipeline } from "../gather/pipeline.ts";
import { sharedPolicyFetcher } from "../gather/shared-policy/fetch.ts";
import { parsePolicy } from "../policy/parse.ts";
import { POLICY_FILE, type SharedPolicy } from "../policy/policy.ts";
import { nameOf, resolvePolicy } from "../shared-policy/resolve.ts";
import { type Origin, originsOf } from "./origins.ts";

export interface PolicyFlags {
  policy?: string;
  gitlabUrl?: string;
  format: "text" | "json";
}

/** Longer values would push every origin off the screen. */
const WIDEST_VALUE = 40;

export async function policyAction({ policy: named, gitlabUrl, format }: PolicyFlags): Promise<void> {
  const { env } = process;
  const root = repositoryRoot(".") ?? ".";
  const path = named ?? relative(".", join(root, POLICY_FILE));
  if (!existsSync(path)) throw new UsageError(`There is no ${path}.`, "Make one with: evidence-gate init --write");
  const bytes = readFileSync(path);
  const remote = readPipeline(env) && (await import("../gather/gitlab.ts")).openRemote(env, gitlabUrl);
  const { policy, shared, conflicts } = await resolvePolicy(
    bytes,
    path,
    sharedPolicyFetcher({ root, remote, env, gitlabUrl }),
  );

  const files = shared.map((each) => ({ name: nameOf(each), written: each.written })).reverse();
  const origins = originsOf(policy, [...files, { name: path, written: parsePolicy(bytes, path) }]).filter(
    ({ rule }) => rule !== "version",
  );
  // The origins hold these very objects, and were found by their text as it is written.
  const clean = new Cleaner(env);
  for (const waiver of policy.waivers ?? []) Object.assign(waiver, clean.waiver(waiver));
  const chain = shared.map(({ written: _, ...each }) => each);
  if (format === "json")
    printJson({ schemaVersion: 1, kind: "policy", path, extends: chain, policy, origins, conflicts });
  else process.stdout.write(maskSecrets(asText(path, chain, origins, conflictNotes(conflicts))));
}

function asText(path: string, chain: SharedPolicy[], origins: Origin[], notes: string[]): string {
  const { bold, dim, yellow } = colours();
  const rows = [...groupBy(origins, ({ rule }) => rule).values()].flatMap((items) =>
    items.map(({ rule, value, from }, index) => ({
      rule: index === 0 ? rule : "",
      value: oneLine(typeof value === "string" ? value : JSON.stringify(value), 10_000),
      from,
    })),
  );
  const ruleWidth = Math.max(...rows.map(({ rule }) => rule.length));
  const valueWidth = Math.max(0, ...rows.map(({ value }) => value.length).filter((width) => width <= WIDEST_VALUE));
  const paragraphs = [
    [bold(path), ...chain.map((each) => `extends ${nameOf(each)}, at ${short(each.commit)}`)],
    rows.map(({ rule, value, from }) => `${rule.padEnd(ruleWidth)}  ${value.padEnd(valueWidth)}  ${dim(from)}`),
    notes.map((note) => yellow(note)),
  ];
  return `${paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
}
