import { pathMatcher } from "@gauntlet/project";
import type { RunFacts } from "../facts.ts";
import { DEFAULT_RUN_REPEATS, type RunOptions } from "../options.ts";
import { withRepeat } from "../results.ts";
import { readChange } from "./change/change.ts";
import type { Location } from "./change/locate.ts";
import { mix } from "./change/mix.ts";
import { assignRoles } from "./change/roles.ts";
import { filesOfOtherShards, separableFiles, unitOf, without } from "./change/shards.ts";
import { filtersByName, settleHead } from "./suite/settle.ts";
import { type Job, Suite } from "./suite/suite.ts";

export async function gatherRun(location: Location, scratch: string, options: RunOptions): Promise<RunFacts> {
  const { tests: globs, command, shard = { index: 1, total: 1 }, repeat = DEFAULT_RUN_REPEATS } = options;
  const isChosen = pathMatcher(globs, { folder: location.folder });
  const change = readChange(location, scratch, isChosen);
  const roles = await assignRoles(change, globs, command);
  const chosen = [...change.trees.head.keys()].filter(isChosen);
  const declaring = (await change.contents.testFiles(change.trees.head, isChosen)).map(({ path }) => path);
  const elsewhere = new Set(filesOfOtherShards(declaring, shard, () => false));
  const own = new Set(chosen.filter((path) => !elsewhere.has(path)));
  const facts = { globs, chosen, own, leads: shard.index === 1 };
  if (chosen.length === 0 || (!facts.leads && declaring.length === elsewhere.size)) return facts;

  const only = (declaring.length > 0 ? declaring : chosen).filter((path) => own.has(path));
  // A file that shares a unit with others may hold their helpers, so it stays.
  const unwanted = (await separableFiles(change, roles)).filter(
    (path) => !only.includes(path) && unitOf(path) === path,
  );
  const onHead: Job = { name: "head", tree: without(change.trees.head, unwanted), only, planting: "failing" };
  const onBase: Job = {
    name: "base",
    tree: without(mix(change, roles, "base", command), unwanted),
    only,
    planting: "control",
  };

  const suite = new Suite(change, roles, options, scratch);
  const planted = await suite.run(onHead);
  let base = planted.timedOut ? planted : await suite.run(onBase);
  const { head, excused } = await settleHead(suite, onHead, planted, [base], command !== undefined);
  const rounds = [head];
  while (rounds.length < repeat && !head.unusable) {
    rounds.push(await suite.run({ ...onHead, planting: "none" }));
    if (!base.unusable) base = withRepeat(base, await suite.run({ ...onBase, planting: "none" }));
  }
  const filtered = filtersByName(change, roles, command);
  return {
    ...facts,
    trial: { planted, head: rounds.reduce(withRepeat), base, rounds, excused, filtered, ...suite.log() },
  };
}
