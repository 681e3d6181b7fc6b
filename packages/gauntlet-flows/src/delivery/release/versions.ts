import { UsageError } from "@gauntlet/cli";
import { git, tryGit } from "@gauntlet/git";
import rcompare from "semver/functions/rcompare.js";

export interface Versions {
  /** The highest that an earlier commit of this history has. */
  previous: string | undefined;
  /** The one that this very commit has, as on a second run. */
  own: string | undefined;
}

const STABLE = /^(0|[1-9]\d{0,14})\.(0|[1-9]\d{0,14})\.(0|[1-9]\d{0,14})$/;

/** Pre-releases are passed over: the notes of 2.0.0 must cover all that its candidates did. */
export function versionsAt(root: string, commit: string, prefix: string): Versions {
  if (tryGit(root, "check-ref-format", `refs/tags/${prefix}1.0.0`) === undefined) {
    throw new UsageError(`--tag-prefix "${prefix}" cannot start the name of a tag.`);
  }
  const listed = (filter: string): string[] =>
    git(root, "tag", "--list", "--no-column", filter, commit)
      .split("\n")
      .filter((tag) => tag.startsWith(prefix))
      .map((tag) => tag.slice(prefix.length))
      .filter((version) => STABLE.test(version))
      .sort(rcompare);
  const own = listed("--points-at");
  return { own: own[0], previous: listed("--merged").find((version) => !own.includes(version)) };
}

/** A runner's clone has the tags of its last job, or none. */
export function fetchTags(root: string): void {
  if (tryGit(root, "remote", "get-url", "origin") !== undefined) {
    git(root, "fetch", "--quiet", "--no-recurse-submodules", "origin", "refs/tags/*:refs/tags/*");
  }
}
