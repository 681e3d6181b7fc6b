import { isUtf8 } from "node:buffer";
import { matchesOf, valueOfMatch } from "./matches.ts";
import { isReserved } from "./reserved.ts";
import type { Match } from "./types.ts";

/**
 * In the plain alphabet or the one for URLs. Twelve characters hold the shortest values, and a run of more than 2,000
 * is an embedded file. Each run has the sign below.
 */
const RUN = /(?<![\w+/-])(?=[\w+/-]{0,1998}?[a-z\d][A-Z])[\w+/-]{12,2000}(?![\w+/-])={0,2}/g;
/** Words, paths and hexadecimal ids are made of the same letters. Encoded text mixes capitals in among them. */
export const SIGN_OF_BASE64 = /[a-z\d][A-Z]/;
const CONTROL = /[^\P{Cc}\t\r\n]/u;

/** What `find` sees in the text that a run of base64 stands for, such as a token's claims. A match covers the run. */
export function findInBase64(text: string, find: (decoded: string) => Match[]): Match[] {
  return matchesOf(RUN, text).flatMap(({ 0: run, index: start }) => {
    const bytes = Buffer.from(run, "base64");
    const decoded = isUtf8(bytes) ? bytes.toString() : "";
    if (decoded === "" || CONTROL.test(decoded)) return [];
    const values = find(decoded).map((match) => ({ type: match.type, decoded: valueOfMatch(decoded, match) }));
    // The run is one finding, so an example in it must not stand in for a real value after it.
    const value = values.find(({ type, decoded }) => !isReserved(type, decoded)) ?? values[0];
    return value ? { ...value, start, end: start + run.length } : [];
  });
}
