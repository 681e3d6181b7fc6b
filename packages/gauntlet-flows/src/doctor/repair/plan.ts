import { ProgramFailed } from "../../dependencies/package-manager.ts";
import { type Examination, safe } from "../diagnosis.ts";
import { Declined, type Edit, type Source } from "./source.ts";

export interface Repair {
  /**
   * `declined`: nothing was changed, and `summary` says why. `unchanged`: an earlier run made the same repair.
   * `closed`: people have closed its merge request, so it is not proposed again.
   */
  outcome: "created" | "unchanged" | "closed" | "merged" | "declined";
  summary: string;
  files: string[];
  /** The merge request or the commit. */
  url?: string;
}

/** The whole list of what is ever changed. A bug or a configuration error is not on it. */
export function isRepairable({ diagnosis, pin }: Examination): boolean {
  return diagnosis.cause === "passed_on_rerun" || (diagnosis.cause === "version_missing" && pin !== undefined);
}

/** Works out the edit for a repairable failure, and has `deliver` make it. */
export async function repair(
  { pin, tests }: Examination,
  source: () => Source,
  deliver: (edit: Edit) => Promise<Pick<Repair, "outcome" | "url">>,
): Promise<Repair> {
  try {
    const edit = !pin
      ? await (await import("./retry.ts")).addRetries(tests, source())
      : pin.ecosystem === "npm"
        ? (await import("./npm-pin.ts")).repairNpmPin(pin, source())
        : (await import("./pip-pin.ts")).repairPipPin(pin, source());
    const title = safe(edit.title);
    return { ...(await deliver({ ...edit, title })), summary: title, files: Object.keys(edit.files) };
  } catch (error) {
    if (!(error instanceof Declined || error instanceof ProgramFailed)) throw error;
    return { outcome: "declined", summary: safe(error.message), files: [] };
  }
}
