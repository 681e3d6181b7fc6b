import { isZip } from "@gauntlet/statement";
import type { Options } from "../types.ts";
import type { LoadedFile } from "./source.ts";
import { fromText } from "./text.ts";

/** Loads the workbook reader only for a workbook. */
export async function loadSource(bytes: Uint8Array, options: Options): Promise<LoadedFile> {
  return isZip(bytes) ? (await import("./workbook.ts")).fromWorkbook(bytes, options) : fromText(bytes, options);
}
