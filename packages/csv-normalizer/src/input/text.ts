import { decode } from "@gauntlet/statement";
import { LIMITS } from "../limits.ts";
import { Refusal, see } from "../refusal.ts";
import type { Options } from "../types.ts";
import { checkNotGarbled } from "./garbled.ts";
import { tooManyBytes } from "./read-up-to.ts";
import type { LoadedFile } from "./source.ts";

/** By their first bytes, read as Latin-1. */
const OTHER_FORMATS: [signature: RegExp, name: string][] = [
  [/^ÐÏ\p{Cc}à/u, "an xls workbook, or one with a password"],
  [/^%PDF-/, "a PDF"],
  [/^(?:\x89PNG|ÿØÿ|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp)/s, "a picture"],
  [/^(?:ï»¿)?\s*(?:OFXHEADER|!Type:|:20:|\{1:)/, "an OFX, QIF or MT940 statement"],
  [/^(?:ï»¿)?\s*<(?:[?!]|html|head|meta|table|ofx|document)/i, "HTML or XML"],
  [/^(?:ï»¿)?\s*[[{]\s*["{]/, "JSON"],
];
const SIGNATURE_BYTES = 100;

export function fromText(input: Uint8Array | string, options: Options): LoadedFile {
  if (input.length > LIMITS.bytes) throw tooManyBytes(LIMITS.bytes);
  if (typeof input === "string") return { text: input.replace(/^\uFEFF/, ""), encoding: null };
  const start = String.fromCharCode(...input.subarray(0, SIGNATURE_BYTES));
  const format = OTHER_FORMATS.find(([signature]) => signature.test(start))?.[1];
  if (format) throw otherFormat(format);
  const decoded = decode(input, options.encoding);
  // NULs after a text are padding. Before a letter, they are another encoding or no text at all.
  if (!decoded || (decoded.text.includes("\0") && /\0[\p{L}\p{N}]/u.test(decoded.text))) {
    throw see("encoding", new Refusal("encoding", "The file is not text, or its encoding is a rare one."));
  }
  if (!options.encoding) checkNotGarbled(input, decoded);
  return { text: decoded.text, encoding: decoded.encoding };
}

function otherFormat(name: string): Refusal {
  return new Refusal("encoding", `This is ${name}. Export or save the statement as CSV or xlsx.`);
}
