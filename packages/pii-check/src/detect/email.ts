import topLevelDomains from "tlds/index.json";
import { matchesOf } from "./matches.ts";
import type { Match } from "./types.ts";

const TOP_LEVEL = new Set(topLevelDomains);

// The search starts at the at sign, so a long word without one costs nothing.
const DOMAIN = /@((?:[\p{L}\d][\p{L}\d-]{0,62}\.){1,8}\p{L}{2,24})(?![\p{L}\d])/gu;
const MAILBOX = /(?<=([\p{L}\d_](?:[\p{L}\p{M}\d_.+-]|'(?=\p{L})){0,63}))/uy;

const MACHINE_MAILBOX = /^(?:git|hg|mailer-daemon)$|no[-_.]?reply|do[-_.]?not[-_.]?reply/i;
const URL_USER = /:\/\/[^\s/?]*$/;
/** Package managers copy a deprecated package's public notice into the lockfile, where nobody can edit it. */
const DEPRECATION_NOTICE = /(?:^|\n) *"?deprecated"?: [^\n]*$/;

export function findEmails(text: string): Match[] {
  const matches: Match[] = [];
  for (const { 0: suffix, 1: candidate = "", index: at } of matchesOf(DOMAIN, text)) {
    const domain = registeredPart(candidate);
    MAILBOX.lastIndex = at;
    const mailbox = domain && MAILBOX.exec(text)?.[1];
    if (!mailbox || MACHINE_MAILBOX.test(mailbox)) continue;
    const start = at - mailbox.length;
    const end = at + suffix.length - candidate.length + domain.length;
    const before = text.slice(Math.max(0, start - 400), start);
    // A host in an scp address, or a mailing list in its archive's.
    const isPath = /^:[~/]/.test(text.slice(end, end + 2)) || (before.endsWith("/list/") && text[end] === "/");
    if (isPath || URL_USER.test(before.slice(-100)) || DEPRECATION_NOTICE.test(before)) continue;
    matches.push({ type: "email", start, end });
  }
  return matches;
}

/** Up to the last real top-level domain: a file extension may follow it, and `icon@2x.png` has none. */
function registeredPart(candidate: string): string {
  const labels = candidate.split(".");
  const last = labels.findLastIndex((label, index) => index > 0 && TOP_LEVEL.has(label.toLowerCase()));
  return /^(?:example|test|invalid|localhost|local|internal)$/i.test(labels.at(-1) ?? "")
    ? ""
    : labels.slice(0, last + 1).join(".");
}
