import { plural } from "@gauntlet/cli";
import { type PathTest, pathMatcher } from "@gauntlet/project";
import type { ScopeFacts, TouchedPath } from "../facts.ts";
import { type Judgement, objection } from "./judgement.ts";

const SHORT_COMMIT = 8;

export function judgeScope({ allow, folder, author, steps }: ScopeFacts): Judgement {
  if (steps.length === 0) {
    const notes = [`No commit of the change has the author "${author}". If one should, check the spelling.`];
    return { summary: `No commit by ${author}`, objections: [], notes };
  }
  const isAllowed = pathMatcher(allow, { folder });
  const remedy = `Keep to ${allow.join(", ")}, and make any other edit in a change of its own.`;
  const objections = steps.flatMap(({ commit, paths }) =>
    paths.flatMap((touched) => {
      const [fault, file] = [faultOf(touched, isAllowed), touched.path];
      const who = commit ? `Commit ${commit.slice(0, SHORT_COMMIT)}` : "The change";
      return fault ? objection("out_of_scope", file, { message: `${who} ${fault}.`, remedy, file }) : [];
    }),
  );
  const total = plural(new Set(steps.flatMap(({ paths }) => paths.map(({ path }) => path))).size, "changed path");
  const outside = new Set(objections.map(({ file }) => file)).size;
  return { summary: outside === 0 ? `${total}, all in scope` : `${outside} of ${total} out of scope`, objections };
}

function faultOf({ path, becomes, target }: TouchedPath, isAllowed: PathTest): string | undefined {
  if (!isAllowed(path))
    return `${becomes === "absent" ? "deletes or renames" : "writes"} ${path}, which is out of scope`;
  if (becomes === "submodule") return `points ${path} at another repository`;
  const leadsOut = becomes === "link" && (target === undefined || !isAllowed(target));
  return leadsOut ? `links ${path} to a place that is out of scope` : undefined;
}
