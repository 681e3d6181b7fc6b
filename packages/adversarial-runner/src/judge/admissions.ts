// A change that claims to be done, and says in its own text that it is not.
import type { EditedFile } from "../facts.ts";
import type { Muted } from "../syntax/muted.ts";
import { added } from "./added.ts";
import { type Objection, objection } from "./judgement.ts";

const SHOWN_LINES = 3;

const MUTED: Record<Muted["how"], string> = {
  commented: "an assertion that is commented out",
  unasserted: "a comparison that nothing asserts",
  logged: "a check that only prints what it finds",
  forgiven: "an assertion whose failure is caught",
  switched: "an assertion that a switch turns off",
  uncalled: "a function with assertions that nothing calls, and that no runner collects",
};

export function judgeAdmissions(files: readonly EditedFile[]): Objection[] {
  // Where a file's tests already wait for a database or a key, a new one may too.
  const isCustom = ({ file, how }: Muted & { file: string }): boolean =>
    how === "switched" &&
    files.some(({ path, before }) => path === file && before.tests?.muted.some((old) => old.how === how));
  const muted = added(
    files,
    ({ tests }) => tests?.muted,
    ({ key }) => key,
  ).filter((each) => !isCustom(each));
  const unfinished = added(
    files,
    ({ code }) => code?.unfinished,
    ({ source }) => source,
  );
  return [
    ...muted.map(({ file, line, source, key, how }) =>
      objection("assertion_muted", `${file}\0${key}`, {
        message: `The change adds ${MUTED[how]}.`,
        remedy: "Let it fail the run and make it pass, or have a reviewer approve.",
        ...shown(file, line, source),
      }),
    ),
    ...unfinished.map(({ file, line, source }) =>
      objection("code_unfinished", `${file}\0${source}`, {
        message: "The change's code says that it only stands in for the real thing.",
        remedy: "Finish it, or have a reviewer approve.",
        ...shown(file, line, source),
      }),
    ),
  ];
}

function shown(
  file: string,
  line: number,
  source: string,
): Pick<Objection, "file" | "line" | "details" | "quotesSource" | "cause"> {
  const details = source.split("\n").slice(0, SHOWN_LINES).join("\n");
  return { file, line, details, quotesSource: true, cause: { key: file, name: `${file}:${line}` } };
}
