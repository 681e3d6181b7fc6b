import type { Settings } from "./model.ts";

/** The set-ups that users have, for `describe.each(SITES)("on $name", …)`. Each is an option of `startGitLab`. */
export const SITES: (Pick<Settings, "tier" | "token"> & { name: string })[] = [
  { name: "Free with only a job token", tier: "free", token: "job" },
  { name: "Free with a token", tier: "free", token: "access" },
  { name: "Ultimate", tier: "ultimate", token: "access" },
];
