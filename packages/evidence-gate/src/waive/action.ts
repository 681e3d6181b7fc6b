import { existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { closest, oneLine, printJson, refuseUnlessUtf8, UsageError, warn, writeOut } from "@gauntlet/cli";
import { readText } from "@gauntlet/config";
import { isFailureId } from "@gauntlet/failures";
import { repositoryRoot } from "@gauntlet/git";
import { REASON_CODES } from "../decide/reasons.ts";
import { Cleaner } from "../gather/clean.ts";
import { parsePolicy } from "../policy/parse.ts";
import { hasPlaceholder } from "../policy/placeholders.ts";
import { POLICY_FILE, type PolicyFile, type Waiver } from "../policy/policy.ts";
import { withWaiver } from "../policy/waiver-list.ts";
import { isDay, usualExpiry, waiverEntry } from "../policy/waiver-text.ts";
import { withRenewal } from "./renewal.ts";

export interface WaiveFlags extends Pick<Waiver, "check" | "reason" | "owner"> {
  expires?: string;
  policy?: string;
  dryRun?: boolean;
  format: "text" | "json";
}

const FINDING_ID = /^f-[\da-f]{16}$/;
/** The runner has codes of its own, each followed by a digest. */
const RUNNER_ID = /^[a-z_]+:[\da-f]+$/;
const BYTE_ORDER_MARK = "\uFEFF";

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
  const bytes = readFileSync(path);
  refuseUnlessUtf8(path, bytes);
  const policy = parsePolicy(bytes, path);
  questionCheck(check, policy);
  const { waivers = [] } = policy;
  const isNew = !waivers.some((each) => isDeepStrictEqual(each, waiver));
  const old = waivers.findLastIndex((each) => each.check === check && each.id === id);
  const shown = new Cleaner(process.env).waiver(waiver);
  const entry = oneLine(waiverEntry(shown), 2000);
  if (isNew) {
    const edited = old < 0 ? withWaiver(text, waiver) : withRenewal(text, old, waiver);
    if (!hasOnlyGained(edited, { ...policy, waivers: waivers.filter((_, at) => at !== old) }, waiver, path)) {
      throw new UsageError(
        `The layout of ${path} leaves no safe place for the waiver, so it is unchanged.`,
        `Put this in its waivers by hand: ${entry}`,
      );
    }
    if (!dryRun) writeOut(path, bytes.toString().startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK + edited : edited);
  }

  const [did, would] = old < 0 ? ["Added to", "Would add to"] : ["Renewed in", "Would renew in"];
  const done = isNew ? `${dryRun ? would : did} ${path}` : `${path} has this waiver already`;
  const next = "In a merge request it asks for a review, and it counts once it is on the target branch.";
  if (flags.format === "json")
    printJson({ schemaVersion: 1, kind: "waive", path, added: isNew && !dryRun, waiver: shown });
  else process.stdout.write(`${done}:\n  ${entry}\n${next}\n`);
}

function refuseIfUnfit(waiver: Waiver, today: string): void {
  const { id, reason, owner, expires } = waiver;
  if (hasPlaceholder(waiver) || [id, reason, owner].some((text) => text.trim() === "")) {
    throw new UsageError(
      "The waiver is not filled in.",
      "Say in --reason why the risk is acceptable, and name a person or a team in --owner.",
    );
  }
  const [code = ""] = id.split(":");
  if (!(FINDING_ID.test(id) || isFailureId(id) || RUNNER_ID.test(id) || Object.hasOwn(REASON_CODES, code))) {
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
function hasOnlyGained(edited: string, { waivers, ...rest }: PolicyFile, waiver: Waiver, path: string): boolean {
  try {
    const { waivers: now = [], ...others } = parsePolicy(Buffer.from(edited), path);
    const kept = now.filter((each) => !isDeepStrictEqual(each, waiver));
    return now.length === kept.length + 1 && isDeepStrictEqual([kept, others], [waivers, rest]);
  } catch (error) {
    if (error instanceof UsageError) return false;
    throw error;
  }
}
