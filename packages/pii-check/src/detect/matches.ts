import type { Match } from "./types.ts";

/**
 * Like `matchAll`, for a pattern with the `g` flag. That method copies its pattern on every call, which costs more
 * than searching a table's cell does.
 */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    matches.push(match);
    if (match[0] === "") pattern.lastIndex += (text.codePointAt(match.index) ?? 0) > LAST_SINGLE_UNIT ? 2 : 1;
  }
  return matches;
}

const LAST_SINGLE_UNIT = 0xffff;

/** In order of position. Of two that overlap, the earlier stays, and then the longer. */
export function withoutOverlaps(matches: Match[]): Match[] {
  if (matches.length < 2) return matches;
  let reached = 0;
  return matches
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .filter(({ start, end }) => {
      if (start < reached) return false;
      reached = end;
      return true;
    });
}

/** What a match stands for, whichever way it is spelled. */
export function valueOfMatch(text: string, { start, end, decoded }: Match): string {
  return decoded ?? text.slice(start, end);
}

/** One pattern that tries each of several in turn. */
export function anyOf(...patterns: RegExp[]): string {
  return `(?:${patterns.map(({ source }) => source).join("|")})`;
}
