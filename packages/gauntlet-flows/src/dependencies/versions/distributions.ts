import { compareDigits, compareLists, compareValues, isDigits, type Scheme } from "./scheme.ts";

// A distribution's own update is meant to be taken, whatever its numbers say.
const isCompatible = (): boolean => true;

const EPOCH_UPSTREAM_REVISION = /^(?:(\d+):)?(.+?)(?:-([^-]+))?$/;

/** Debian and RPM both write `epoch:upstream-revision`. They differ in how they compare the last two. */
function withEpoch(comparePart: (a: string, b: string) => number): Scheme {
  const partsOf = (version: string): string[] => EPOCH_UPSTREAM_REVISION.exec(version)?.slice(1) ?? [];
  return {
    accepts: (version) => /^\d[\w.+~^:-]*$/.test(version),
    compare(a, b): number {
      const [[epochA, upstreamA = "", revisionA = ""], [epochB, upstreamB = "", revisionB = ""]] = [
        partsOf(a),
        partsOf(b),
      ];
      return compareDigits(epochA, epochB) || comparePart(upstreamA, upstreamB) || comparePart(revisionA, revisionB);
    },
    isCompatible,
  };
}

export const DEBIAN: Scheme = withEpoch((a, b) =>
  compareLists(
    [...a.matchAll(/(\D*)(\d*)/g)],
    [...b.matchAll(/(\D*)(\d*)/g)],
    (x, y) =>
      compareLists([...(x?.[1] ?? "")], [...(y?.[1] ?? "")], (p, q) => debianWeight(p) - debianWeight(q)) ||
      compareDigits(x?.[2], y?.[2]),
  ),
);

const PAST_LETTERS = 256;

/** A tilde comes before the end of the text, and letters before all other marks. */
function debianWeight(character: string | undefined): number {
  if (character === undefined) return 0;
  if (character === "~") return -1;
  return character.charCodeAt(0) + (/[A-Za-z]/.test(character) ? 0 : PAST_LETTERS);
}

const RPM_PART = /\d+|[A-Za-z]+|[~^]/g;

export const RPM: Scheme = withEpoch((a, b) =>
  compareLists<string>(
    a.match(RPM_PART) ?? [],
    b.match(RPM_PART) ?? [],
    (x = "", y = "") => rpmRank(x) - rpmRank(y) || (isDigits(x) ? compareDigits(x, y) : compareValues(x, y)),
  ),
);

/** A tilde, the end of the text, a caret, letters, digits. */
function rpmRank(part: string): number {
  const marks = ["~", "", "^"];
  return marks.includes(part) ? marks.indexOf(part) : marks.length + Number(isDigits(part));
}

const ALPINE_VERSION = /^(\d+(?:\.\d+)*)([a-z]?)((?:_[a-z]+\d*)*)(?:-r(\d+))?$/;
const ALPINE_SUFFIXES = ["alpha", "beta", "pre", "rc", "", "cvs", "svn", "git", "hg", "p"];

export const ALPINE: Scheme = {
  accepts: (version) => ALPINE_VERSION.test(version),
  compare(a, b): number {
    const [x, y] = [alpineParts(a), alpineParts(b)];
    const rank = (suffix?: string[]): number => ALPINE_SUFFIXES.indexOf(suffix?.[1] ?? "");
    return (
      compareLists(x.numbers, y.numbers, (p = "-1", q = "-1") => compareDigits(p, q)) ||
      compareValues(x.letter, y.letter) ||
      compareLists(x.suffixes, y.suffixes, (p, q) => rank(p) - rank(q) || compareDigits(p?.[2], q?.[2])) ||
      compareDigits(x.revision, y.revision)
    );
  },
  isCompatible,
};

function alpineParts(version: string): { numbers: string[]; letter: string; suffixes: string[][]; revision?: string } {
  const [, numbers = "", letter = "", suffixes = "", revision] = ALPINE_VERSION.exec(version) ?? [];
  return { numbers: numbers.split("."), letter, suffixes: [...suffixes.matchAll(/_([a-z]+)(\d*)/g)], revision };
}
