import { posix } from "node:path";
import type { FileDiff } from "@gauntlet/git";

/** Settings that say how to write the manifest and the lock file, or how much to print. Any other may matter. */
const HARMLESS_KEYS = [
  /save-\w+|package-lock|engine-strict|(?:legacy|strict|auto-install)-peer\w*(?:-dep\w+)?|shamefully-hoist|public-hoist-pattern\[\]/,
  /fund|audit|loglevel|progress|update-notifier|access|provenance|message|tag-version-prefix|(?:sign-)?git-tag(?:-version)?/,
];
const HARMLESS = new RegExp(`^\\s*(?:[#;]|(?:${HARMLESS_KEYS.map(({ source }) => source).join("|")})\\s*=|$)`);
/** These only restrict an install, so they are harmless to add and not to remove. */
const RESTRICTS = /^\s*(?:ignore-scripts\s*=\s*true|min(?:imum)?-release-age\s*=)/;

export function keepsSources({ path, status, added, removed }: FileDiff): boolean {
  if (posix.basename(path) !== ".npmrc" || status === "renamed" || added.length + removed.length === 0) return false;
  return (
    removed.every((line) => HARMLESS.test(line)) &&
    added.every(({ text }) => HARMLESS.test(text) || RESTRICTS.test(text))
  );
}
