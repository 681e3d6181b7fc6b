import type { Obstacle } from "../../dependencies/declined.ts";
import type { NewTexts } from "../../dependencies/project-files.ts";
import type { Reason } from "../reasons.ts";

export interface Upgraded {
  files: NewTexts;
  /** The versions that took the place of the old ones. A range may have led past the one that was asked for. */
  installed: string[];
  /** The other packages that came or changed with it, as `name@version`. */
  alongside: string[];
  /** How the change was made, for whoever reviews it. */
  method: string;
}

/** This upgrade is for a maintainer after all. The others go on. */
export class NotUpgraded extends Error {
  constructor(
    readonly reason: Reason,
    detail = "",
  ) {
    super(detail);
  }
}

export const REASON_BY_OBSTACLE: Record<Obstacle, Reason> = {
  by_hand: "manual_upgrade",
  range: "held_back",
  failed: "upgrade_failed",
};
