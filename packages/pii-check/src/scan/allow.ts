import { existsSync } from "node:fs";
import { join } from "node:path";
import validate from "../../schemas/allow.schema.json?validator";
import { unescaped } from "../detect/escapes.ts";
import type { PiiType } from "../detect/types.ts";
import { coveredBy } from "../sources/paths.ts";

export const ALLOW_FILE = ".pii-allow.yml";

interface AllowFile {
  allow?: { paths?: string[]; types?: PiiType[]; values?: string[]; reason: string }[];
}

/** The reason why a value is allowed or, without one, why the whole file is. `path` is from the allow file's folder. */
export type AllowList = (path: string, found?: { type: PiiType; value: string }) => string | undefined;

export async function readAllowList(root: string): Promise<AllowList> {
  const path = join(root, ALLOW_FILE);
  if (!existsSync(path)) return () => undefined;
  const { parseConfig, readText } = await import("@gauntlet/config");
  const { allow = [] } = parseConfig<AllowFile>(readText(path), {
    file: ALLOW_FILE,
    validate,
    refine(file, reject): void {
      const index = file.allow?.findIndex(({ paths, values }) => !paths && !values) ?? -1;
      if (index >= 0) reject(["allow", index], "This entry would apply everywhere.", "Give it paths or values.");
    },
  });
  const entries = allow.map(({ paths, types, values, reason }) => ({
    coversPath: paths && coveredBy(paths),
    values: values && new Set(values.map(comparable)),
    types,
    reason,
  }));
  const listed = new Set(entries.flatMap(({ values = [] }) => [...values]));
  return (file, found) => {
    if (!found) return entries.find(({ coversPath, types, values }) => !types && !values && coversPath?.(file))?.reason;
    const { type, value } = found;
    const given = comparable(value);
    if (file === ALLOW_FILE && listed.has(given)) return "The allow file lists it.";
    return entries.find(
      ({ coversPath, types, values }) =>
        (types?.includes(type) ?? true) && (values?.has(given) ?? true) && (coversPath?.(file) ?? true),
    )?.reason;
  };
}

/** The same for every spelling of a value. */
export function comparable(written: string): string {
  const value = unescaped(written).text;
  return value.toLowerCase().replace(value.includes("@") ? /\s/g : /[^\p{L}\d]/gu, "");
}

const MARKER = /pii-check:allow[ \t]+((?:(?!\*\/|-->|[#%]\})[^\r\n])*)/;
const COMMENT_ALONE = /^\s*(?:\/\/|\/\*|\{\/\*|\{#|<!--|--|[#*;%])/;

/** The reason that a comment gives, on the value's line or alone on the line above. Without one it allows nothing. */
export function inlineReason(line: string, lineAbove: string): string | undefined {
  const marker = MARKER.exec(line) ?? (COMMENT_ALONE.test(lineAbove) ? MARKER.exec(lineAbove) : undefined);
  const reason = marker?.[1]?.trim();
  return reason && /\p{L}/u.test(reason) ? reason : undefined;
}
