import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { closest, oneLine, printJson, UsageError, warn, writeOut } from "@gauntlet/cli";
import { readText } from "@gauntlet/config";
import { isFailureId } from "@gauntlet/failures";
import { repositoryRoot } from "@gauntlet/git";
import { parsePolicy } from "../policy/parse.ts";
import { hasPlaceholder } from "../policy/placeholders.ts";
import { POLICY_FILE, type PolicyFile, type Waiver } from "../policy/policy.ts";
import { withWaiver } from "../policy/waiver-list.ts";
import { isDay, usualExpiry, waiverEntry } from "../policy/waiver-text.ts";

export interface WaiveFlags extends Pick<Waiver, "check" | "reason" | "owner"> {
  expires?: string;
  policy?: string;
  dryRun?: boolean;
  format: "text" | "json";
}

const DIGEST_ID = /^[ft]-/;
const WHOLE_FINDING_ID = /^f-[\da-f]{16}$/;

export function waiveAction(id: string, flags: WaiveFlags): void {
  const { check, reason, owner, dryRun } = flags;
  const today = new Date().toISOString().slice(0, 10);
  const waiver: Waiver = { check, id, reason, owner, expires: flags.expires ?? usualExpiry(today) };
  refuseIfUnfit(waiver, today);

  const path = flags.policy ?? relative(".", join(repositoryRoot(".") ?? ".", POLICY_FILE));
  if (!existsSync(path)) {
    throw new UsageError(`There is no ${path} to hold the waiver.`, "Make one with: evidence-gate init --write");
  }
  const text = readText(path);
  const policy = parsePolicy(Buffer.from(text), path);
  questionCheck(check, policy);
  const isNew = !policy.waivers?.some((each) => isDeepStrictEqual(each, waiver));
  const edited = isNew ? confirmed(withWaiver(text, waiver), policy, waiver, path) : text;
  if (isNew && !dryRun) writeOut(path, edited);

  const done = isNew ? `${dryRun ? "Would add" : "Added"} to ${path}` : `${path} has this waiver already`;
  const next = "In a merge request it asks for a review, and it counts once it is on the target branch.";
  if (flags.format === "json") printJson({ schemaVersion: 1, kind: "waive", path, added: isNew && !dryRun, waiver });
  else process.stdout.write(`${done}:\n  ${oneLine(waiverEntry(waiver), 2000)}\n${next}\n`);
}

function refuseIfUnfit(waiver: Waiver, today: string): void {
  const { id, reason, owner, expires } = waiver;
  if (hasPlaceholder(waiver) || [id, reason, owner].some((text) => text.trim() === "")) {
    throw new UsageError(
      "The waiver is not filled in.",
      "Say in --reason why the risk is acceptable, and name a person or a team in --owner.",
    );
  }
  if (DIGEST_ID.test(id) && !WHOLE_FINDING_ID.test(id) && !isFailureId(id)) {
    throw new UsageError(`${oneLine(id)} is not a whole id.`, "Copy it again from the packet.");
  }
  if (!isDay(expires)) {
    throw new UsageError(`--expires ${oneLine(expires)} is not a day.`, `Write it like ${usualExpiry(today)}.`);
  }
  if (expires < today) throw new UsageError(`--expires ${expires} has passed, so the waiver would do nothing.`);
}

/** A flag or a shared policy can add a check that this file does not name, so only a near miss is refused. */
function questionCheck(check: string, { checks, extends: shared }: PolicyFile): void {
  const names = Object.keys(checks ?? {});
  if (names.includes(check) || shared) return;
  const meant = closest(check, names);
  const problem = `The policy names no check "${oneLine(check)}".`;
  if (meant) throw new UsageError(problem, `Did you mean "${meant}"?`);
  warn(`${problem} The waiver counts only in a run that has one.`);
}

/** An unusual layout, such as a list that is an alias, could make the edit mean something else. */
function confirmed(edited: string, { waivers = [], ...rest }: PolicyFile, waiver: Waiver, path: string): string {
  try {
    const { waivers: now = [], ...others } = parsePolicy(Buffer.from(edited), path);
    const kept = now.filter((each) => !isDeepStrictEqual(each, waiver));
    if (now.length === waivers.length + 1 && isDeepStrictEqual([kept, others], [waivers, rest])) return edited;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
  }
  throw new UsageError(
    `The layout of ${path} leaves no safe place for the waiver, so it is unchanged.`,
    `Add this to its waivers by hand: ${oneLine(waiverEntry(waiver), 2000)}`,
  );
}
