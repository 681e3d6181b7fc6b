import type { DeliveryRecord, Recovery } from "../builds/record.ts";
import { short } from "../history/repository.ts";

export interface Ending extends Pick<DeliveryRecord, "commit" | "wayBack" | "looksAlike"> {
  outcome: Recovery | "deploying";
  /** We saw only how the user's own command ended, and never the service. */
  isHearsay?: boolean;
}

const CALL = "A person must look at the environment now.";

/** Each says only what was seen, and in the past tense, since the note outlives it. */
export function endingText({ outcome, commit, wayBack, looksAlike, isHearsay }: Ending): string {
  const [failed, good] = [short(commit), `The last good build, ${short(wayBack ?? "")},`];
  const passed = wayBack === commit ? "is this same one. It still answered," : "was deployed again";
  const ran = "was given to the restore command, which succeeded";
  const doubt = looksAlike
    ? `no probe showed that the code of ${failed} is gone, so that may be live under the old id. A person must check what the host runs.`
    : `${failed} was never seen to land, so it may still replace it. A person must check that the host has no roll-out of ${failed} left.`;
  return {
    restored: isHearsay
      ? `${good} ${ran}. Nothing else checked what is live.`
      : `${good} ${passed} and passed its smoke test.`,
    unconfirmed: `The restore is unconfirmed. ${good} ${isHearsay ? ran : "answered and passed its smoke test"}, but ${doubt}`,
    restore_failed: `${good} could not be restored. ${CALL}`,
    no_good_build: `No earlier build is known to have passed its smoke test, so nothing can be restored. ${CALL}`,
    deploying: `${failed} may be live, and no restore has been seen to hold. ${CALL}`,
  }[outcome];
}

export function toldText({ told, incident }: Pick<DeliveryRecord, "told" | "incident">): string[] {
  return [...(incident ? [`Incident: ${incident}`] : []), ...(told.length > 0 ? [`Told ${told.join(", ")}.`] : [])];
}
