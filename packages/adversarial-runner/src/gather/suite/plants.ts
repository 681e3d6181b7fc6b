// A planted test that must fail shows that failure is still possible once the changed code is loaded.
// In the other runs the same test compares equal values: such a control shows that the runner collects it.
import { randomInt } from "node:crypto";
import { plantTest } from "@gauntlet/project";

export type Planting = "failing" | "control" | "none";

export interface Planted {
  /** The new text of each file that took a plant. */
  texts: Map<string, string>;
  fileByName: Map<string, string>;
}

/** Above 1, which a loose comparison takes for `true`, and far enough apart to fail an approximate one. */
const ORDINARY_NUMBERS = [2, 500] as const;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const NAME_LENGTH = 14;
const POSSIBLE_NAME = new RegExp(`(?<![a-z])[a-z]{${NAME_LENGTH}}(?![a-z])`, "g");

/** Names and values are random, so no hook can know them in advance. */
export async function plantIn(sources: ReadonlyMap<string, string>, planting: Planting): Promise<Planted> {
  const planted: Planted = { texts: new Map(), fileByName: new Map() };
  if (planting === "none") return planted;
  for (const [path, text] of sources) {
    // A file that is not UTF-8 would not survive being written back.
    if (text.includes("\uFFFD")) continue;
    const name = Array.from({ length: NAME_LENGTH }, () => LETTERS[randomInt(LETTERS.length)]).join("");
    const actual = randomInt(...ORDINARY_NUMBERS);
    const expected = planting === "failing" ? actual + randomInt(...ORDINARY_NUMBERS) : actual;
    const withPlant = await plantTest(path, text, { name, actual, expected });
    if (withPlant === undefined) continue;
    planted.texts.set(path, withPlant);
    planted.fileByName.set(name, path);
  }
  return planted;
}

/** The file in which the test of this name was planted, if it is a plant. */
export function plantedFile({ fileByName }: Planted, testName: string): string | undefined {
  return testName.match(POSSIBLE_NAME)?.flatMap((word) => fileByName.get(word) ?? [])[0];
}
