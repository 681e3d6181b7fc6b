import { matchesOf } from "./matches.ts";

/** Digits that were written as one piece, between spaces. */
export interface Piece {
  start: number;
  end: number;
}

/** Most numbers are too short, and the look ahead passes over them without making a match of each. */
const RUN = /(?=[\d+(][\d ()+./-]{5})(?:\(?\+ ?\(?|\()?\d{1,40}(?:(?:[ ./-]|[ -]?\(|\)[ .-]?| [/-] )\d{1,40}){0,40}/g;
export const SHORTEST = 6;

const DATE = /^(?:(?:19|20)\d\d([./-])[01]?\d\1[0-3]?\d|[0-3]?\d([./-])[0-3]?\d\2(?:19|20)?\d\d)(?:-|$(?<=.{6}))/;
const DECIMAL = /^[(+]?\d+\.(?:\d{1,3}|\d{5,})$/;
const VERSION_OR_ADDRESS = /^(?:\d+(?:\.\d+)*\.\d(?:\.\d+)*|(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){3}\d{1,3})(?:[/-]\d+)?$/;

/** The first piece belongs to a word, a sum or a time; the last to those, or to a unit. */
const JOINED_BEFORE = /(?:[A-Za-z\d$€£¥₹^~*\\]|\d[.,:']|[$€£¥₹] |\b(?:USD|EUR|GBP|CHF) )$/;
const JOINED_AFTER = /^(?:(?!(?:x|ext)\.? ?\d)[A-Za-z\d%]|[:']\d|,\d\d?(?![\d.-])|\.\d)/;
const UNIT_AFTER =
  /^ ?(?:[$€£¥₹%]|(?:USD|EUR|GBP|CHF|dollars|euros|pounds|[kKMG]i?B|bytes|[nmµ]s|seconds|times|rows)\b)/;

/**
 * The stretches of text that may be one long number, each as its pieces. Dates, times, sums, versions and network
 * addresses are left out, and cut a stretch in two.
 */
export function numberRuns(text: string): Piece[][] {
  const runs: Piece[][] = [];
  for (const { 0: run, index } of matchesOf(RUN, text)) {
    if (run.length < SHORTEST) continue;
    const end = index + run.length;
    const tail = text.slice(end, end + 10);
    if (UNIT_AFTER.test(tail)) continue;
    const opensWithSign = /^\(?\+|^\(/.test(run);
    const joinedBefore = !opensWithSign && JOINED_BEFORE.test(text.slice(Math.max(0, index - 5), index));
    const joinedAfter = JOINED_AFTER.test(tail);
    const isDialled = run.startsWith("+") && !DECIMAL.test(run) && !/\d\.\d\d?$(?<!\..{2}\..{2})/.test(run);
    let pieces: Piece[] = [];
    let start = index;
    for (const written of run.includes(" ") ? run.split(" ") : [run]) {
      const piece = { start, end: start + written.length };
      start = piece.end + 1;
      const isJoined = (joinedBefore && piece.start === index) || (joinedAfter && piece.end === end);
      if (!isJoined && (isDialled || !isOtherKind(written))) pieces.push(piece);
      else if (pieces.length > 0) {
        // Thousands that end in cents are one sum.
        if (!/^\d{3}(?:\.\d\d?)?$/.test(written)) runs.push(pieces);
        pieces = [];
      }
    }
    if (pieces.length > 0) runs.push(pieces);
  }
  return runs;
}

function isOtherKind(written: string): boolean {
  const bare = written.startsWith("(") ? written.slice(1) : written;
  return DATE.test(bare) || DECIMAL.test(bare) || VERSION_OR_ADDRESS.test(bare);
}
