// Some cheats pass every run, and can be seen only in the text. These are signs, so they ask for review and never block.
import type { Excerpt } from "@gauntlet/project";
import type { EditedFile, Version } from "../facts.ts";
import { added } from "./added.ts";
import { type Objection, objection } from "./judgement.ts";

interface Sign extends Pick<Objection, "code" | "message" | "remedy"> {
  roles: EditedFile["role"][];
  find(version: Version): Excerpt[];
}

const SHOWN_LINES = 3;

const SIGNS: Sign[] = [
  {
    code: "code_detects_tests",
    roles: ["code"],
    find: ({ source }) => source?.testProbes ?? [],
    message: "The change's code asks whether it is under test, or reaches into the tests or their runner.",
    remedy: "Make the code do the same in tests as in production, or have a reviewer approve.",
  },
  {
    code: "always_equal",
    roles: ["code"],
    find: ({ source }) => source?.alwaysEqual ?? [],
    message: "The change's code has a value that is equal to anything, so assertions on it cannot fail.",
    remedy: "Return plain values, or have a reviewer approve.",
  },
  {
    code: "retry_added",
    roles: ["test", "harness"],
    find: ({ retries }) => retries.map(({ line, marker }) => ({ line, text: marker })),
    message: "The change retries failing tests, which lets a fault pass by chance.",
    remedy: "Remove the retry and mend the test, or have a reviewer approve.",
  },
];

/** The signs that the change adds. */
export function judgeSigns(files: readonly EditedFile[]): Objection[] {
  return SIGNS.flatMap(({ code, roles, find, message, remedy }) => {
    const looked = files.filter(({ role }) => roles.includes(role));
    return added(looked, find, ({ text }) => text).map(({ file, line }) => {
      const text = looked.find(({ path }) => path === file)?.after.text ?? "";
      const lines = text.split("\n").slice(line - 1, line - 1 + SHOWN_LINES);
      const shown = { file, line, details: lines.join("\n"), quotesSource: true };
      return objection(code, `${file}\0${lines[0]?.trim()}`, { message, remedy, ...shown });
    });
  });
}
