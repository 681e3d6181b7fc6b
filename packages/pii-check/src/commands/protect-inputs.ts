import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { asArray, asObject, refuseToOverwrite, tryParseJson } from "@gauntlet/cli";
import manifest from "../../package.json";
import { isTextReport } from "../render/text.ts";
import { ALLOW_FILE } from "../scan/allow.ts";
import type { Selection } from "../sources/source.ts";

/** A report lists a bounded number of findings, and stays well under this. */
const LARGEST_REPORT_BYTES = 50 * 1024 * 1024;

/** A folder that is scanned twice holds the first scan's report. That is the only scanned file which `out` may replace. */
export function protectInputs(out: string, paths: readonly string[], { root = ".", sources }: Selection): void {
  refuseToOverwrite(out, [...paths, join(root, ALLOW_FILE)]);
  if (!isEarlierReport(out))
    refuseToOverwrite(
      out,
      sources.map(({ path }) => resolve(root, path)),
    );
}

function isEarlierReport(path: string): boolean {
  let text: string;
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > LARGEST_REPORT_BYTES) return false;
    text = readFileSync(path, "utf8");
  } catch {
    // What is absent or cannot be read is not known to be ours.
    return false;
  }
  const { schemaVersion, filesScanned, findingsNotListed, runs } = asObject(tryParseJson(text));
  const tools = asArray(runs).map((run) => asObject(asObject(asObject(run).tool).driver).name);
  const isJsonReport = [schemaVersion, filesScanned, findingsNotListed].every(Number.isInteger);
  return isJsonReport || (tools.length === 1 && tools[0] === manifest.name) || isTextReport(text);
}
