import { EXIT } from "@gauntlet/cli";
import { listNotes } from "@gauntlet/gitlab";
import { openSite, type SiteOptions } from "../../invocation/site.ts";
import { type PrintFlags, printResult } from "../command-line/print.ts";
import { commitsIn, mergedIn } from "../history/changes.ts";
import { openHistory, short } from "../history/repository.ts";
import { hasGateNote, isUser } from "../review/gate-note.ts";

export interface AuthorizeOptions extends SiteOptions {
  gateUser: string;
  commit?: string;
}

export type AuthorizeFlags = AuthorizeOptions & PrintFlags;

export interface Authorization {
  schemaVersion: 1;
  kind: "authorize";
  commit: string;
  automatic: boolean;
  code: "gate_merge" | "kill_switch" | "no_merge_request" | "other_merger" | "no_gate_note";
  message: string;
}

export async function authorizeAction(flags: AuthorizeFlags): Promise<void> {
  const { automatic } = await printResult(
    flags,
    (onProgress) => authorize({ ...flags, onProgress }),
    ({ automatic, message }) => `${automatic ? "AUTOMATIC" : "MANUAL"}: ${message}`,
  );
  process.exitCode = automatic ? EXIT.ready : EXIT.needsReview;
}

/** Goes by GitLab's records alone. Anyone who can push can write any commit message. */
export async function authorize(options: AuthorizeOptions): Promise<Authorization> {
  const { gateUser, env = process.env } = options;
  const { root, commit } = openHistory(options);
  const answer = (code: Authorization["code"], message: string): Authorization => {
    return { schemaVersion: 1, kind: "authorize", commit, automatic: code === "gate_merge", code, message };
  };
  if (env.GAUNTLET_MANUAL_DEPLOY) return answer("kill_switch", "GAUNTLET_MANUAL_DEPLOY is set.");

  const site = await openSite(options);
  const merges = await mergedIn(site, commitsIn(root, "--max-count=1", commit));
  if (merges.length === 0) return answer("no_merge_request", `No merge request made ${short(commit)}.`);
  const own = merges.find(({ merge }) => isUser(gateUser, merge.by?.username));
  if (!own) return answer("other_merger", `!${merges[0]?.iid} was not merged by ${gateUser}.`);
  const notes = await listNotes(site.gitlab, { project: site.project, on: "merge_request", iid: own.iid });
  return hasGateNote(own, notes)
    ? answer("gate_merge", `${gateUser} merged !${own.iid}, and its gate note names the head ${short(own.sha)}.`)
    : answer("no_gate_note", `${gateUser} merged !${own.iid}, but wrote no gate note for the head ${short(own.sha)}.`);
}
