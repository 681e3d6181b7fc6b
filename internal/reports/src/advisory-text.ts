import { asString } from "@gauntlet/cli";

// How GitHub and the CVE programme head an advisory that they have taken back. A disputed one still stands.
const WITHDRAWN = /^\W{0,6}(?:Withdrawn(?: Advisory\b|:)|Duplicate Advisory\b|Rejected reason:|REJECT(?:ED)? \*\*)/i;

export function saysWithdrawn(...texts: unknown[]): boolean {
  return texts.some((text) => WITHDRAWN.test(asString(text) ?? ""));
}

/** The versions in a list such as "1.2.6, 2.0.1 or above." or "~> 5.2.4, >= 6.0.3". It ends where prose begins. */
export function versionsIn(list = ""): string[] {
  const words = list.split(/[\s,|]+/).filter((word) => !/^(?:or|and|[>=~^]*)$/.test(word));
  const versions: string[] = [];
  for (const word of words) {
    const version = /^[>=~^]*(v?\d[\w.:+~!-]*)$/.exec(word)?.[1];
    if (!version) break;
    versions.push(version.replace(/\.$/, ""));
    if (version.endsWith(".")) break;
  }
  return versions;
}
