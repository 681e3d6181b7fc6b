import { groupBy } from "@gauntlet/cli";
import type { EditedFile, Version } from "../facts.ts";

/** What `find` sees in the change's files and not in the base's. What the change only moves, even to another file, is not new. */
export function added<Found>(
  files: readonly EditedFile[],
  find: (version: Version) => readonly Found[] | undefined,
  keyOf: (found: Found) => string,
): (Found & { file: string })[] {
  const old = groupBy(
    files.flatMap(({ before }) => find(before) ?? []),
    keyOf,
  );
  return files.flatMap(({ path, after }) =>
    (find(after) ?? []).filter((each) => !old.get(keyOf(each))?.pop()).map((each) => ({ ...each, file: path })),
  );
}
