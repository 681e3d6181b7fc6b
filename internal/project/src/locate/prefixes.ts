import { groupBy } from "@gauntlet/cli";

/** A file of the repository that a written path may mean. */
export interface Match {
  file: string;
  /** What had to be taken off the front of the written path: the project's place on the machine that ran the tool. */
  prefix: string;
  /** More than its ending agrees. */
  sure: boolean;
}

/**
 * A report also lists files that are not the project's, such as a vendored `pkg/utils/lib/comb.c`, and their endings
 * can equal ours. The project's own files share one prefix, or one for each machine that ran a part of the tests.
 */
export function withoutNamesakes(matches: readonly (Match | undefined)[]): (string | undefined)[] {
  const distinct = new Set(matches.filter((match) => match !== undefined));
  const votes = new Map([...groupBy(distinct, ({ prefix }) => prefix)].map(([prefix, { length }]) => [prefix, length]));
  const outermost = [...votes].filter(([prefix]) => !foldersAround(prefix).some((folder) => votes.has(folder)));
  const most = outermost.reduce((best, [, count]) => Math.max(best, count), 0);
  const places = new Set(outermost.filter(([, count]) => count * 2 >= most).map(([prefix]) => prefix));
  return matches.map((match) => (match && (match.sure || places.has(match.prefix)) ? match.file : undefined));
}

/** "/a/b/" gives "/" and "/a/". A relative prefix is also inside the empty one. */
function foldersAround(prefix: string): string[] {
  const folders = [...prefix.slice(0, -1).matchAll(/\//g)].map(({ index }) => prefix.slice(0, index + 1));
  return prefix === "" || /^(\/|[a-z]:)/i.test(prefix) ? folders : ["", ...folders];
}
