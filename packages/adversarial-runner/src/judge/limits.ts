import type { Limit, ProveFacts } from "../facts.ts";
import { type Objection, objection } from "./judgement.ts";

/** The thresholds that the change lowers or drops, and the strict modes that it leaves. */
export function judgeLimits({ base, head }: ProveFacts["limits"]): Objection[] {
  const namesakeIn = (limits: readonly Limit[], { name, file }: Limit): Limit[] =>
    limits.filter((each) => each.name === name && each.file === file);
  const added = head.filter((limit) => namesakeIn(base, limit).length === 0);
  const lowered = base.flatMap((old) => {
    const now = namesakeIn(head, old).sort((a, b) => b.value - a.value)[0];
    // A setting may move to another file, or to another tool's key.
    const heirs = now ? [now] : added.filter(({ kind }) => kind === old.kind);
    if (
      old.kind === "lax" ||
      old.kind === "exclusion" ||
      old.value <= 0 ||
      heirs.some(({ value }) => value >= old.value)
    )
      return [];
    const what = now
      ? `lowers ${old.name} from ${old.value} to ${now.value}`
      : `drops ${old.name}${old.kind === "threshold" ? `, which was ${old.value}` : ""}`;
    return { ...old, line: now?.line, what };
  });
  const loosened = added
    .filter(({ kind }) => kind === "lax")
    .map((limit) => ({ ...limit, what: `turns on ${limit.name}` }));
  return [...lowered, ...loosened].map(({ file, line, what }) =>
    objection("limit_lowered", `${file}\0${what}`, {
      message: `The change ${what}, so the tests can pass with less.`,
      remedy: "Restore the setting, or have a reviewer approve.",
      file,
      line,
      cause: { key: file, name: what },
    }),
  );
}
