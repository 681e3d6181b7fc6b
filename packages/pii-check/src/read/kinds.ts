import { posix } from "node:path";
import { constants, gunzipSync } from "node:zlib";
import textExtensions from "text-extensions";

const listed = (extensions: string): string[] => extensions.split(/\s+/);

/** Programs keep anything under these, so only the first bytes can tell. */
const SAYS_NOTHING = new Set(["", ...listed("bak bin dat data old orig tmp")]);

/** The library lists these as text, but far more often they are a database, a model or a compiler's cache. */
const SELDOM_TEXT = listed("sqlite pt pch");

/** Data that people exchange, beside the library's list of source code and markup. */
const TEXT = new Set([
  ...textExtensions.filter((extension) => !SELDOM_TEXT.includes(extension)),
  ...listed("tsv psv tab log jsonl ndjson sql ofx qfx qif sta mt940 vcf ics eml mbox ldif har"),
]);

export const WORKBOOK = "a workbook";

/** Files that hold text or tables in a form that is not text. Packages of code, such as jars and wheels, are not among them. */
const CONTAINERS: Record<string, string[]> = {
  [WORKBOOK]: listed("xls xlsx xlsm xlsb xlt xltx xltm ods numbers"),
  "a document": listed("pdf doc docx docm odt pages ppt pptx odp msg pst"),
  "a database": listed("sqlite sqlite3 db mdb accdb dbf duckdb dump bson"),
  "a table of data": listed("parquet avro orc arrow feather sav dta sas7bdat rds rdata"),
  "an archive": listed("zip 7z rar tar gz tgz bz2 xz zst"),
};

/** How such files start, in hexadecimal: PDF and the older Office; SQLite and PostgreSQL; Parquet and Avro; ZIP, gzip and 7z. */
const SIGNATURES: Record<string, RegExp> = {
  "a document": /^(?:255044462d|d0cf11e0)/,
  "a database": /^(?:53514c69746520666f726d6174203300|5047444d50)/,
  "a table of data": /^(?:5041523115|4f626a01)/,
  "an archive": /^(?:504b0304|1f8b08|377abcaf)/,
};
const SIGNATURE_BYTES = 16;
const GZIP_START_BYTES = 1024;

/** Not the escapes that colour a log, nor the second set of controls, which a misread code page is full of. */
const CONTROL = /(?!.\[)[^\P{Cc}\t\r\n\x80-\x9F]/gu;
/** As far as git looks for the NUL that makes a file binary. */
export const HEAD_CHARACTERS = 8000;
const MOST_CONTROLS = 1 / 20;
const MOST_INVALID = 1 / 2;

export function isNamedAsText(path: string): boolean {
  return TEXT.has(extensionOf(path));
}

/** Whether its name alone shows that a file may hold personal data that could be searched for. */
export function isNamedAsData(path: string): boolean {
  return isNamedAsText(path) || containerNamed(path) !== undefined;
}

/** What the name says that the file is, such as "a workbook". */
export function containerNamed(path: string): string | undefined {
  const extension = extensionOf(path);
  return Object.keys(CONTAINERS).find((kind) => CONTAINERS[kind]?.includes(extension));
}

/** What the first bytes say that the file is. A jar is an archive too, so a name that says something else decides. */
export function containerShown(path: string, head: Uint8Array): string | undefined {
  if (!isNamedAsData(path) && !SAYS_NOTHING.has(extensionOf(path))) return undefined;
  const start = Buffer.from(head.subarray(0, SIGNATURE_BYTES)).toString("hex");
  return Object.keys(SIGNATURES).find((kind) => SIGNATURES[kind]?.test(start));
}

/** A stray control character is a fault of a text. Many, or little but invalid bytes, are a picture or a program. */
export function isBinary(text: string): boolean {
  const head = text.slice(0, HEAD_CHARACTERS);
  const shareOf = (pattern: RegExp): number => (head.match(pattern)?.length ?? 0) / head.length;
  return shareOf(CONTROL) > MOST_CONTROLS || shareOf(/\uFFFD/g) > MOST_INVALID;
}

/** npm puts all of a package's files in one folder of that name, and a tar archive starts with its first file's path. */
export function isNpmPackage(path: string, head: Uint8Array): boolean {
  if (extensionOf(path) !== "tgz") return false;
  try {
    const start = gunzipSync(head.subarray(0, GZIP_START_BYTES), { finishFlush: constants.Z_SYNC_FLUSH });
    return start.toString("latin1").startsWith("package/");
  } catch {
    return false;
  }
}

function extensionOf(path: string): string {
  return posix.extname(path).slice(1).toLowerCase();
}
