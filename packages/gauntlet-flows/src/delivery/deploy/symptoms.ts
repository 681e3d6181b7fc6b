// An id proves nothing if the deploy command only passes it in: the failed code then answers under the old one, and may well
// pass the old probes. So a restore is seen only when what was wrong with the failed build has been seen to go.
import { UsageError } from "@gauntlet/cli";
import { withoutVarying } from "@gauntlet/failures";
import type { SmokeReport } from "../builds/smoke-report.ts";
import type { Failure } from "../host/attempts.ts";
import { type Build, isBuildOf } from "../host/host.ts";

/** The probes that a build failed while it answered. */
export type Symptoms = SmokeReport["failed"];

/** The step of `evidence-gate smoke` that asks only for the id. */
const ID_STEP = "this commit's build answers";
/** The old build lacks a new page too, so this speaks neither for a restore nor against it. */
const NO_SUCH_PAGE = /: status 40[45], expected /;
/** The restore waits for this look, while the failed build is live. */
const LOOK_S = 20;

/** For a build that has landed. If it failed before its probes could reach it, they are sent now. */
export async function symptomsOf(failed: Build, { build, probes }: Failure, seconds: number): Promise<Symptoms> {
  const found = isBuildOf(failed.commit, build) ? probes : await look(failed, failed.commit, Math.min(LOOK_S, seconds));
  return found?.filter(({ name }) => name !== ID_STEP) ?? [];
}

/** A probe of a new feature fails on the old build too, but in another way, and in the same words each time. */
export async function areGone(symptoms: Symptoms, failed: Build, wayBack: string, seconds: number): Promise<boolean> {
  if (symptoms.length === 0) return false;
  const names = new Set(symptoms.map(({ name }) => name));
  const signsNow = async (): Promise<string[] | undefined> =>
    (await look(failed, wayBack, seconds))?.filter(({ name }) => names.has(name)).map(signOf);
  const now = await signsNow();
  if (!now) return false;
  const lasting = symptoms.map(signOf).filter((sign) => now.includes(sign));
  if (lasting.length === symptoms.length || !lasting.every((sign) => NO_SUCH_PAGE.test(sign))) return false;
  return now.length === 0 || now.join() === (await signsNow())?.join();
}

function signOf({ name, message = "" }: Symptoms[number]): string {
  return `${name}: ${withoutVarying(message)}`;
}

/** Undefined if the probes did not reach a build of that id. */
async function look(prober: Build, commit: string, seconds: number): Promise<Symptoms | undefined> {
  try {
    const { build, failed } = await prober.testAs(commit, Math.max(1, seconds));
    return isBuildOf(commit, build) && !failed.some(({ name }) => name === ID_STEP) ? failed : undefined;
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}
