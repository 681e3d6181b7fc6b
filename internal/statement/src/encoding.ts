import iconv from "iconv-lite";
import { chardet } from "jschardet";

export interface Decoded {
  /** Without the byte order mark. */
  text: string;
  encoding: string;
  bom: boolean;
}

/**
 * What the detector may choose from, and our name for each. Big5, Thai and Microsoft's wider Shift JIS are left out:
 * nearly any Western text with a few accents is valid in them, and one in eight was taken for them.
 */
const DETECTED: Record<string, string> = {
  ascii: "ASCII",
  "utf-8": "UTF-8",
  "utf-8-sig": "UTF-8",
  // With no mark, the detector often swaps the byte order of a text full of digits. The decoder finds it by itself.
  "utf-16": "UTF-16",
  "utf-16-le": "UTF-16",
  "utf-16-be": "UTF-16",
  "utf-32": "UTF-32",
  "utf-32-le": "UTF-32",
  "utf-32-be": "UTF-32",
  cp1250: "windows-1250",
  cp1251: "windows-1251",
  cp1252: "windows-1252",
  cp1253: "windows-1253",
  cp1254: "windows-1254",
  cp1255: "windows-1255",
  cp1256: "windows-1256",
  cp1257: "windows-1257",
  "iso8859-2": "ISO-8859-2",
  "koi8-r": "KOI8-R",
  shift_jis_2004: "Shift_JIS",
  euc_jis_2004: "EUC-JP",
  gb18030: "GB18030",
  cp949: "EUC-KR",
};
const BYTE_ORDER_MARK = "\uFEFF";

export function isEncoding(name: string): boolean {
  return iconv.encodingExists(name);
}

/** Bytes as text, in the given encoding or the detected one. Undefined if the given name is unknown. */
export function decode(bytes: Uint8Array, encoding: string = detect(bytes)): Decoded | undefined {
  if (!isEncoding(encoding)) return undefined;
  const text = iconv.decode(bytes, encoding, { stripBOM: false });
  const bom = text.startsWith(BYTE_ORDER_MARK);
  return { text: bom ? text.slice(1) : text, encoding: withByteOrder(encoding, text, bytes), bom };
}

export function encode({ text, encoding, bom }: Decoded): Uint8Array {
  return iconv.encode(bom ? BYTE_ORDER_MARK + text : text, encoding, { addBOM: false });
}

/** The detector names none for a picture, but nor for a text that begins like one ("BMW"), so callers judge that. */
function detect(bytes: Uint8Array): string {
  const options = { includeEncodings: Object.keys(DETECTED), compatNames: false, maxBytes: bytes.length + 1 };
  return DETECTED[chardet.detect(bytes, options).encoding ?? ""] ?? "UTF-8";
}

/** To write the text back as it came, the name must say which byte order the decoder found. */
function withByteOrder(encoding: string, text: string, bytes: Uint8Array): string {
  if (encoding !== "UTF-16" && encoding !== "UTF-32") return encoding;
  const [firstCharacter = ""] = text;
  const isLittleEndian = iconv.encode(firstCharacter, `${encoding}LE`).every((byte, at) => byte === bytes[at]);
  return encoding + (isLittleEndian ? "LE" : "BE");
}
