import { EXIT } from "@gauntlet/cli";
import { type PrintFlags, printResult } from "../command-line/print.ts";
import { short } from "../history/repository.ts";
import { type Shipped, type ShippedOptions, shipped } from "./shipped.ts";

export type ShippedFlags = ShippedOptions & PrintFlags;

export async function shippedAction(flags: ShippedFlags): Promise<void> {
  const { live } = await printResult(flags, (onProgress) => shipped({ ...flags, onProgress }), asText);
  process.exitCode = live ? EXIT.ready : EXIT.refused;
}

function asText({ live, commit, environment, version, issues, dryRun }: Shipped): string {
  if (!live)
    return `${short(commit)} has not passed a smoke test in ${environment}, or was replaced by a build that lacks it. No issue was told.`;
  const said = {
    announced: dryRun ? "would be told and closed" : "told and closed",
    already_announced: "was told before",
    not_found: "no such issue",
  };
  const lines = issues.map(({ iid, mergeRequest, outcome }) => `  #${iid} (!${mergeRequest}): ${said[outcome]}`);
  return [
    `${version} is live in ${environment}.`,
    ...(lines.length > 0 ? lines : ['  No merge request says "Ships: #N".']),
  ].join("\n");
}
