import { tryGit } from "@gauntlet/git";
import type { Workspace } from "./workspace.ts";

const USUAL_DEFAULTS = ["main", "master"];

/** On any branch but the remote's default, that default is what the change will merge into. */
export function defaultBase({ root, branch, head }: Workspace): string | undefined {
  if (!head || !branch || USUAL_DEFAULTS.includes(branch)) return undefined;
  // A clone records the remote's default branch as origin/HEAD, but a repository that was pushed from here does not.
  const refs = ["HEAD", ...USUAL_DEFAULTS].map((name) => `refs/remotes/origin/${name}`);
  const format = "--format=%(if)%(symref)%(then)%(symref:lstrip=2)%(else)%(refname:lstrip=2)%(end)";
  const [found] = tryGit(root, "for-each-ref", format, ...refs)?.split("\n") ?? [];
  return found && found !== `origin/${branch}` ? found : undefined;
}
