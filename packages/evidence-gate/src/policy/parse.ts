import { type Config, decodeText, parseConfig } from "@gauntlet/config";
import validate from "../../schemas/policy.schema.json?validator";
import { CHECK_TYPE_NAMES, CHECK_TYPES, type CheckTypeDefinition } from "../checks/index.ts";
import type { CheckPolicy, Policy, PolicyFile } from "./policy.ts";
import { isDay } from "./waiver-text.ts";

export type Reject = Parameters<NonNullable<Config<Policy>["refine"]>>[1];

/** The keys that mean something only to checks with a certain kind of evidence. */
const CONTENTS_OF_KEY: Partial<Record<keyof CheckPolicy, CheckTypeDefinition["content"][]>> = {
  reports: ["tests", "scan", "measure", "smoke", "runner"],
  blockAt: ["scan"],
  scope: ["tests", "scan"],
  minTotal: ["measure"],
  minChanged: ["measure"],
  sources: ["measure"],
  selective: ["tests", "scan", "measure"],
};

/** One that extends another is checked as a whole only if `wholeOf` says what it comes to. */
export function parsePolicy(
  bytes: Buffer,
  file: string,
  wholeOf?: (written: PolicyFile, reject: Reject) => Policy,
): PolicyFile {
  const refine = (written: PolicyFile, reject: Reject): void => {
    refineWritten(written, reject);
    const whole = written.extends ? wholeOf?.(written, reject) : (written as Policy);
    if (whole) refineWhole(whole, reject);
  };
  return parseConfig<PolicyFile>(decodeText(bytes), { file, validate, refine });
}

function refineWritten({ waivers = [], merge }: PolicyFile, reject: Reject): void {
  if (merge?.allowPaths.every((glob) => glob.startsWith("!"))) {
    reject(
      ["merge", "allowPaths"],
      "This only leaves paths out, so it would allow all others.",
      "List what may change.",
    );
  }
  waivers.forEach(({ expires }, index) => {
    if (!isDay(expires)) {
      reject(["waivers", index, "expires"], `There is no day ${expires}.`, "Write the year, the month, then the day.");
    }
  });
}

function refineWhole({ checks, reviewers, merge }: Policy, reject: Reject): void {
  if (merge && !merge.approvers && !reviewers?.length) {
    reject(["merge"], "Nobody could approve a merge.", 'Name them in merge.approvers, or write "approvers: none".');
  }
  if (Object.values(checks).every(({ required }) => required === false)) {
    reject(["checks"], "The policy requires nothing, so it would pass every change.", "Add a check that is required.");
  }
  for (const [name, check] of Object.entries(checks)) {
    refineCheck(check, ([key = ""], problem, remedy) => reject(["checks", name, key], problem, remedy));
  }
}

function refineCheck(check: CheckPolicy, reject: Reject): void {
  for (const [key, contents] of Object.entries(CONTENTS_OF_KEY)) {
    const types = CHECK_TYPE_NAMES.filter((type) => contents.includes(CHECK_TYPES[type].content));
    if (key in check && !types.includes(check.type)) {
      reject([key], `"${key}" means nothing to a ${check.type} check.`, `It is for: ${types.join(", ")}.`);
    }
  }
  const numbered = check.reports?.some((entry) => entry.includes("{shard}"));
  if (check.shards && !numbered) {
    reject(["shards"], "No report is named with {shard}.", 'Write an entry such as "reports/unit-{shard}.xml".');
  }
  if (numbered && !check.shards) reject(["reports"], "{shard} needs a count.", 'Add "shards" with the number of jobs.');
  for (const key of ["minTotal", "minChanged"] as const) {
    const least = check[key] ?? 0;
    if (least > 0 && least < 1)
      reject([key], `"${key}" is a percentage, and ${least}% would pass nearly anything.`, "Write 80 for 80%.");
  }
}
