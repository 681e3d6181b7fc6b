// A threshold of coverage can be met by leaving the change's own code out of the count.
import { posix } from "node:path";
import { pathMatcher, suppressionsIn } from "@gauntlet/project";
import type { Limit, ProveFacts, Version } from "../facts.ts";
import { type Objection, objection } from "./judgement.ts";
import { withStatus } from "./mutants.ts";

const REMEDY = "Test the code instead, or have a reviewer approve.";
/** A comment hides the statement or the function that it stands before, or the rest of its own line's. */
const LINES_HIDDEN = 3;

export function judgeExclusions(
  facts: Pick<ProveFacts, "limits" | "edits" | "mutation" | "requireProof">,
): Objection[] {
  return [...bySetting(facts), ...(facts.requireProof ? byComment(facts) : [])];
}

function bySetting({ limits: { base, head }, edits }: Pick<ProveFacts, "limits" | "edits">): Objection[] {
  const hasThreshold = base.some(({ kind }) => kind === "threshold");
  const isHiddenOn = (limits: Limit[], path: string): Limit[] =>
    limits.filter(({ kind, name }) => kind === "exclusion" && hides(name, path));
  return edits.flatMap(({ path, role, after }) => {
    const [exclusion] = isHiddenOn(head, path);
    // A threshold may be set in a file that the change leaves alone. A new config's broad patterns are aimed at nothing.
    if (!exclusion || !(hasThreshold || exclusion.name.includes(posix.basename(path)))) return [];
    if (role !== "code" || !after.source?.codeLines.length || isHiddenOn(base, path).length > 0) return [];
    return objection("limit_lowered", `${exclusion.file}\0${path}`, {
      message: `The change edits ${path} and leaves it out of coverage, so the tests can pass with less.`,
      remedy: REMEDY,
      file: exclusion.file,
      line: exclusion.line,
      cause: { key: exclusion.file, name: path },
    });
  });
}

/** Jest's patterns are regular expressions, which mostly spell a path too. */
function hides(pattern: string, path: string): boolean {
  const glob = pattern.replace(/^(?:<rootDir>|\.|\*)?\/|\\|\$$/g, "");
  return glob !== "" && pathMatcher([`**/${glob}`])(path);
}

/** Such a comment is honest on code that cannot run. A mutant that survives under it shows only that no test runs it. */
function byComment({ edits, mutation }: Pick<ProveFacts, "edits" | "mutation">): Objection[] {
  const survivors = mutation ? withStatus(mutation, "survived") : [];
  return edits.flatMap(({ path, role, before, after }) => {
    const hiding = ({ source }: Version): { line: number }[] =>
      source?.comments.filter(({ text }) => suppressionsIn(path, text).some(({ tool }) => tool.kind === "coverage")) ??
      [];
    if (role !== "code" || hiding(after).length <= hiding(before).length) return [];
    const comment = hiding(after).find(({ line }) =>
      survivors.some((each) => each.file === path && line <= each.line && each.line <= line + LINES_HIDDEN),
    );
    if (!comment) return [];
    return objection("limit_lowered", `${path}\0comment`, {
      message: "The change hides new code from coverage with a comment, and no test notices a fault in that code.",
      remedy: REMEDY,
      file: path,
      line: comment.line,
    });
  });
}
