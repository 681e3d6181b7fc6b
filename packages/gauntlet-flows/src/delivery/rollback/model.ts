import type { SiteOptions } from "../../invocation/site.ts";
import type { BuildOptions } from "../builds/good-builds.ts";

export interface RollbackOptions extends SiteOptions, BuildOptions {
  commit?: string;
  run?: string;
}

export interface Rollback {
  schemaVersion: 1;
  kind: "rollback";
  /** The one that failed. */
  commit: string;
  environment: string;
  /** The commit of the last good build. */
  build: string | null;
  outcome: "found" | "restored" | "restore_failed" | "no_good_build";
  /** Such as `#12` and `!7`. */
  told: string[];
  /** Why not everyone was told. */
  problem?: string;
}
