// A host with a clock of its own, on which a roll-out of minutes takes no time.
import { join } from "node:path";
import { writeOut } from "@gauntlet/cli";
import { parseSmokeReport } from "../../../src/delivery/builds/smoke-report.ts";

const SMOKE_WAIT_S = 60;

/** Thrown where GitLab would stop the job. */
export class Cancelled extends Error {}

export class Environment {
  live: string | undefined;
  /** Each build that has been live, in order. */
  history = [];
  /** The roll-outs that have not landed yet. */
  pending = [];
  /** Each deploy that was asked for. */
  asked = [];
  /**
   * What the next deploys meet; the rest land at once. One lands `after` some seconds, or `never`. Its command `fails`, or
   * the job is `cancelled`. `meanwhile` is called as it begins.
   */
  accidents = [];
  /** A new deploy cancels those that are pending. Otherwise the last to land wins. */
  supersedes = false;
  now = 0;

  /** `health` of a commit is "good", "bad" (it fails a probe) or "dead" (it answers nothing). */
  constructor(
    readonly url: string,
    readonly health: (commit: string) => string,
  ) {}

  get answers() {
    return this.live && this.health(this.live) !== "dead" ? [this.live] : [];
  }

  deploy(commit) {
    const accident = this.accidents.shift() ?? {};
    accident.meanwhile?.();
    this.asked.push(commit);
    if (accident.never && accident.fails) return accident;
    if (this.supersedes) this.pending = [];
    if (!accident.never) this.pending.push({ commit, at: this.now + (accident.after ?? 0) });
    this.pass(0);
    return accident;
  }

  pass(seconds) {
    this.now += seconds;
    for (const { commit } of this.pending.filter(({ at }) => at <= this.now).sort((a, b) => a.at - b.at))
      this.put(commit);
    this.pending = this.pending.filter(({ at }) => at > this.now);
  }

  put(commit) {
    if (commit !== this.live) this.history.push(commit);
    this.live = commit;
  }

  /** What `evidence-gate smoke` would write. With no commit, as a monitor. */
  report(commit?) {
    const [build = null] = this.answers;
    const answered = build !== null && (!commit || build === commit);
    const works = answered && this.health(build) === "good";
    const probes = [
      { name: "this commit's build answers", passed: answered },
      { name: "cart", passed: works, message: works ? undefined : "status 500" },
    ];
    return JSON.stringify({ schemaVersion: 1, kind: "smoke", commit, dirty: false, url: this.url, build, probes });
  }

  get clock() {
    return { now: () => this.now, sleep: async (seconds) => this.pass(seconds), left: () => Number.POSITIVE_INFINITY };
  }
}

/** Stands in for `shellHost`. `canDeployEarlier` is false for a project whose old commits' deploys fail. */
export function modelHost(environments, { canDeployEarlier = true } = {}) {
  return ({ url, report, resume }, _site, root, own) => {
    let deploys = 0;
    const environment = environments.find((each) => each.url === url);
    const buildOf = (commit) => ({
      commit,
      async deploy() {
        if (commit !== own && !canDeployEarlier) return "The deploy command failed (exit 127).";
        const { fails, cancelled } = environment.deploy(commit);
        const isFirst = ++deploys === 1 && !resume;
        if (cancelled && isFirst) throw new Cancelled();
        return fails ? "The deploy command failed (exit 1)." : undefined;
      },
      async test() {
        for (let waited = 0; waited < SMOKE_WAIT_S && environment.answers[0] !== commit; waited++) environment.pass(1);
        if (commit === own) writeOut(join(root, report), environment.report(commit));
        return parseSmokeReport(environment.report(commit));
      },
      testAs: async (id) => parseSmokeReport(environment.report(id)),
      answering: async () => ({ url, builds: environment.answers }),
    });
    return { own: buildOf(own), open: async (commit) => buildOf(commit), close() {}, clock: environment.clock };
  };
}
