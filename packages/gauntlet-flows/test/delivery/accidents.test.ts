// One ordinary accident a test. The first build, A, is good and live when each begins.
import { answers } from "@gauntlet/gitlab-test-server";
import { describe, expect, test } from "vitest";
import { bodies, openWorld } from "./world/world.ts";

const REFUSED = { fails: true, never: true };
const saying = (text) => expect.stringMatching(text);

describe("a failed deploy that may still land", () => {
  test.each([
    ["its command returns at once", { after: 70 }],
    ["its command is killed", { after: 70, fails: true }],
  ])("is replaced when it does, if %s", async (_name, accident) => {
    const { production, merge, pipeline, settle, first, incidents } = await openWorld();
    const bad = merge({ text: "bad" });
    production.accidents = [accident];
    await pipeline(bad);
    settle();
    expect([production.live, incidents()]).toEqual([first.sha, []]);
    expect(bodies(bad.issue)).toEqual([saying("deployed again and passed")]);
  });

  test("is unconfirmed, and an incident, if it outlasts the watch", async () => {
    const { production, merge, pipeline, incidents } = await openWorld();
    const bad = merge({ text: "bad" });
    production.accidents = [{ after: 3000 }];
    await pipeline(bad);
    expect(bodies(bad.issue)).toEqual([saying("unconfirmed")]);
    expect(incidents()).toMatchObject([{ description: saying("may still replace it") }]);
  });
});

describe("the way back", () => {
  test("that fails on staging holds an automatic deployment, but not a person's", async () => {
    const { staging, production, merge, pipeline, play, first } = await openWorld({ canDeployEarlier: false });
    const next = merge();
    expect([await pipeline(next), production.live, staging.live]).toEqual([false, first.sha, next.sha]);
    expect([await play(next, { byHand: true }), production.live]).toEqual([true, next.sha]);
  });

  test("that is unknown holds an automatic deployment", async () => {
    const { production, merge, pipeline } = await openWorld({ delivered: false });
    expect([await pipeline(merge()), production.asked]).toEqual([false, []]);
  });

  test("is the build that answers, though no job of ours deployed it", async () => {
    const { production, merge, pipeline, first } = await openWorld({ delivered: false });
    production.put(first.sha);
    const bad = merge({ text: "bad" });
    await pipeline(bad);
    expect(production.history).toEqual([first.sha, bad.sha, first.sha]);
  });

  test("is the build that a person put back, and not the one that they took out", async () => {
    const { production, merge, pipeline, first } = await openWorld();
    await pipeline(merge());
    production.put(first.sha);
    await pipeline(merge({ text: "bad" }), { byHand: true });
    expect(production.live).toBe(first.sha);
  });

  test("is tried again when the host refuses it once", async () => {
    const { production, merge, pipeline, first, incidents } = await openWorld();
    production.accidents = [{}, REFUSED];
    await pipeline(merge({ text: "bad" }));
    expect([production.live, incidents()]).toEqual([first.sha, []]);
  });

  test("is unconfirmed if no probe can tell it from the build whose deploy failed", async () => {
    const { production, merge, pipeline, first, incidents } = await openWorld();
    production.accidents = [{ fails: true }];
    await pipeline(merge());
    expect([production.live, incidents()]).toMatchObject([first.sha, [{ description: saying("under the old id") }]]);
  });

  test("that fails each time opens an incident", async () => {
    const { production, merge, pipeline, incidents } = await openWorld();
    production.accidents = [{}, REFUSED, REFUSED, REFUSED];
    await pipeline(merge({ text: "bad" }));
    expect(incidents()).toMatchObject([{ description: saying("could not be restored") }]);
  });

  test("is taken after the job is cancelled", async () => {
    const { production, merge, pipeline, first, incidents } = await openWorld();
    production.accidents = [{ cancelled: true }];
    await pipeline(merge({ text: "bad" }));
    expect(production.live).toBe(first.sha);
    expect(incidents()).toMatchObject([{ description: saying(/job was stopped[\s\S]*deployed again and passed/) }]);
  });
});

describe("GitLab's faults", () => {
  test("for a few seconds stop neither the rollback nor its note", async () => {
    const { gitlab, production, merge, pipeline, first } = await openWorld();
    const bad = merge({ text: "bad" });
    production.accidents = [{ meanwhile: () => gitlab.inject({ on: /./, times: 6, answer: answers.badGateway }) }];
    await pipeline(bad);
    expect([production.live, bodies(bad.issue)]).toEqual([first.sha, [saying("Not shipped yet")]]);
  });

  test("with an expired token stop the job before it deploys", async () => {
    const { gitlab, production, merge, run, play } = await openWorld();
    const bad = merge({ text: "bad" });
    await run("staging", bad);
    gitlab.tokens[0].expired = true;
    expect([await play(bad, { byHand: true }), production.asked]).toEqual([false, []]);
  });
});

describe("production does not go backwards", () => {
  test("when the live commit runs again, and meets one 503", async () => {
    const { production, merge, pipeline, play, incidents } = await openWorld();
    const fix = merge();
    await pipeline(fix);
    production.accidents = [REFUSED];
    await play(fix);
    expect([production.live, bodies(fix.issue), incidents()]).toEqual([fix.sha, [saying("Fix shipped")], []]);
  });

  test("when an older job is retried, unless a variable asks for that very commit", async () => {
    const { production, merge, pipeline, play } = await openWorld();
    const older = merge();
    production.accidents = [REFUSED];
    await pipeline(older);
    const newer = merge();
    await pipeline(newer, { byHand: true });
    for (const options of [{}, { byHand: true }, { GAUNTLET_ROLLBACK_TO: "true" }]) {
      expect([await play(older, options), production.live]).toEqual([false, newer.sha]);
    }
    await play(older, { byHand: true, GAUNTLET_ROLLBACK_TO: older.sha.slice(0, 8) });
    expect(production.live).toBe(older.sha);
  });
});

describe("an automatic deployment", () => {
  test("does not put failed code live again until its fix is merged", async () => {
    const { production, merge, revert, pipeline, first } = await openWorld();
    const bad = merge({ text: "bad" });
    await pipeline(bad);
    const unrelated = [merge(), merge()];
    for (const commit of unrelated) await pipeline(commit);
    const fix = revert(bad, { description: `This reverts merge request !${bad.mergeRequest.iid}` });
    await pipeline(fix);
    expect(production.history).toEqual([first.sha, bad.sha, first.sha, fix.sha]);
    expect([bad, ...unrelated].map(({ issue }) => issue.state)).toEqual(["opened", "closed", "closed"]);
  });

  test("does not put back what a person took out", async () => {
    const { production, merge, pipeline, first } = await openWorld();
    await pipeline(merge());
    production.put(first.sha);
    expect([await pipeline(merge()), production.live]).toEqual([false, first.sha]);
    expect(await pipeline(merge({ labels: ["hotfix"] }))).toBe(true);
  });

  test("stops for a kill switch that was set while it waited, and a person's does not", async () => {
    const { production, merge, pipeline, play } = await openWorld();
    const next = merge();
    expect([await pipeline(next, { GAUNTLET_MANUAL_DEPLOY: "1" }), production.asked]).toEqual([false, []]);
    expect(await play(next, { byHand: true, GAUNTLET_MANUAL_DEPLOY: "1" })).toBe(true);
  });

  test("does not carry a person's held commit", async () => {
    const { gitlab, production, merge, pipeline, play } = await openWorld();
    const held = merge({ by: gitlab.maintainer });
    const next = merge();
    expect([await pipeline(next), production.asked]).toEqual([false, []]);
    await pipeline(held);
    expect(await play(next)).toBe(true);
  });
});

describe('"Fix shipped"', () => {
  test.each([
    ["a message of one's own", () => "Back out the cart"],
    ["git's short reference", ({ sha }) => `Revert\n\nThis reverts commit ${sha.slice(0, 7)} (Change, 2026-01-01).`],
    ["a squashed merge request", () => 'Revert "Change"'],
  ])("is not said of a fix that was reverted with %s", async (_name, messageOf) => {
    const { merge, revert, pipeline } = await openWorld();
    const bad = merge({ text: "bad" });
    await pipeline(bad);
    expect(await pipeline(revert(bad, { message: messageOf(bad) }), { byHand: true })).toBe(true);
    expect([bad.issue.state, bodies(bad.issue)]).toEqual(["opened", [saying("Not shipped yet")]]);
  });

  test("is not said by a job that is retried after the revert went live", async () => {
    const { merge, revert, pipeline, run } = await openWorld();
    const fix = merge();
    await pipeline(fix, { announces: false });
    await pipeline(revert(fix, { message: `Revert\n\nThis reverts commit ${fix.sha}.` }));
    await run("shipped", fix);
    expect([fix.issue.state, fix.issue.notes]).toEqual(["opened", []]);
  });

  test("is not said while a bad build that could not be replaced is live", async () => {
    const { production, merge, pipeline, run } = await openWorld();
    const fix = merge();
    await pipeline(fix, { announces: false });
    production.accidents = [{}, REFUSED, REFUSED, REFUSED];
    await pipeline(merge({ text: "bad" }));
    expect([await run("shipped", fix), fix.issue.state]).toEqual([false, "opened"]);
  });

  test.each([
    [
      "whose own commits carry a revert's message",
      async ({ merge, commits }) => merge({ message: `This reverts merge request !${commits.length + 1}` }),
    ],
    [
      "whose revert was reverted",
      async ({ merge, revert }) => {
        const fix = merge();
        const undo = revert(fix, { message: `This reverts commit ${fix.sha}.` });
        merge({
          changes: { [fix.path]: fix.files[fix.path] },
          description: "",
          message: `This reverts commit ${undo.sha}.`,
        });
        return fix;
      },
    ],
    [
      "whose own job never ran",
      async ({ merge, pipeline }) => {
        const fix = merge();
        await pipeline(fix, { announces: false });
        return fix;
      },
    ],
  ])("is said of a fix %s", async (_name, story) => {
    const world = await openWorld();
    const { issue } = await story(world);
    await world.pipeline(world.merge());
    expect([issue.state, bodies(issue)]).toEqual(["closed", [saying("Fix shipped")]]);
  });

  test("is said of a fix that was merged before the first deployment", async () => {
    const { merge, pipeline } = await openWorld({ delivered: false });
    const { issue } = merge();
    await pipeline(merge(), { byHand: true });
    expect(issue.state).toBe("closed");
  });

  test("closes again an issue that `Closes` had closed, and a failed deployment reopened", async () => {
    const { gitlab, production, merge, pipeline } = await openWorld();
    const issue = gitlab.addIssue({ state: "closed", closed_at: gitlab.now() });
    const fix = merge({ description: `Closes #${issue.iid}` });
    production.accidents = [REFUSED];
    await pipeline(fix);
    expect(issue.state).toBe("opened");
    await pipeline(fix);
    expect([issue.state, bodies(issue).at(-1)]).toEqual(["closed", saying("Fix shipped")]);
  });

  test.each(["Ships: acme/shop#1", "`Ships: #1`"])("is said for the line %s", async (description) => {
    const { gitlab, merge, pipeline } = await openWorld();
    const issue = gitlab.addIssue();
    await pipeline(merge({ description }));
    expect(issue.state).toBe("closed");
  });
});

describe("nothing is said twice", () => {
  test("on an issue that waits through several failures", async () => {
    const { merge, pipeline } = await openWorld();
    const bad = merge({ text: "bad" });
    await pipeline(bad);
    await pipeline(merge(), { byHand: true });
    expect(bodies(bad.issue)).toEqual([saying("Not shipped yet")]);
  });

  test("on a reopened issue, after the token is replaced", async () => {
    const { merge, pipeline, run, replaceToken } = await openWorld();
    const fix = merge();
    await pipeline(fix);
    fix.issue.state = "opened";
    replaceToken();
    await run("shipped", fix);
    expect([fix.issue.state, fix.issue.notes.length]).toEqual(["opened", 1]);
  });

  test("by the monitor, after the token is replaced", async () => {
    const { production, merge, monitor, replaceToken, incidents } = await openWorld();
    production.put(merge({ text: "bad" }).sha);
    await monitor();
    replaceToken();
    await monitor();
    expect(incidents()).toHaveLength(1);
  });

  test("but a person's copy of the marker silences nothing", async () => {
    const { gitlab, merge, pipeline } = await openWorld();
    const fix = merge();
    gitlab.addNote(fix.issue, `<!-- gauntlet-flows shipped !${fix.mergeRequest.iid} -->\n\nFix shipped`);
    await pipeline(fix);
    expect(fix.issue.state).toBe("closed");
  });
});

test("each new outage after a recovery is a note, since an edit notifies nobody", async () => {
  const { production, merge, monitor, first, incidents } = await openWorld();
  const bad = merge({ text: "bad" });
  for (const { sha } of [bad, first, bad, bad, first, bad]) {
    production.put(sha);
    await monitor();
  }
  expect(incidents().map(bodies)).toEqual([[saying("failed"), saying("failed")]]);
});
