import type { DeliveryRecord, Recovery } from "../builds/record.ts";
import { type Failure, failureText, restore, type Timing } from "../host/attempts.ts";
import { answersAlone, type Build, isBuildOf } from "../host/host.ts";
import { areGone, type Symptoms, symptomsOf } from "./symptoms.ts";

export interface Recovering extends Timing {
  /** The seconds for which a failed deploy that was never seen to land is watched for. */
  watch: number;
  onStep?(message: string): void;
}

type Recovered = { outcome: Recovery } & Pick<DeliveryRecord, "looksAlike">;

const LOOK_EVERY_S = 5;

/**
 * Puts the way back in place of a build that failed. A host may still be rolling the failed build out, and on many the
 * last roll-out to end wins. So a restore is confirmed only if that build was seen to land before it, and what was
 * wrong with it has gone since.
 */
export async function recover(
  failed: Build,
  failure: Failure,
  wayBack: Build | undefined,
  how: Recovering,
): Promise<Recovered> {
  if (!wayBack) return { outcome: "no_good_build" };
  const { clock, watch, onStep } = how;
  const isRestored = async (): Promise<boolean> => {
    const fault = await restore(wayBack, how);
    if (fault) onStep?.(failureText(fault));
    return !fault;
  };

  const replace = async (symptoms: Symptoms | undefined): Promise<Recovered | undefined> => {
    if (!(await isRestored())) return { outcome: "restore_failed" };
    if (!symptoms) return undefined;
    const isSeen =
      wayBack.commit === failed.commit || (await areGone(symptoms, failed, wayBack.commit, clock.left() / 4));
    return isSeen ? { outcome: "restored" } : { outcome: "unconfirmed", looksAlike: true };
  };
  const symptomsIfLanded = async (isKnown: boolean): Promise<Symptoms | undefined> =>
    isKnown || (await answersAlone(failed, failed.commit)) ? symptomsOf(failed, failure, clock.left() / 8) : undefined;

  const first = await replace(
    wayBack.commit === failed.commit ? [] : await symptomsIfLanded(isBuildOf(failed.commit, failure.build)),
  );
  if (first) return first;

  // Half of the job's time is kept for one more restore.
  const seconds = Math.max(0, Math.min(watch, clock.left() / 2));
  onStep?.(`The failed build was never seen to land. Watching for ${Math.round(seconds)} s, in case it still does.`);
  for (const end = clock.now() + seconds; clock.now() < end; ) {
    await clock.sleep(Math.min(LOOK_EVERY_S, end - clock.now()));
    if (await answersAlone(wayBack, wayBack.commit)) continue;
    const again = await replace(await symptomsIfLanded(false));
    if (again) return again;
  }
  return { outcome: "unconfirmed" };
}
