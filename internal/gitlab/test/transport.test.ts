import { inspect } from "node:util";
import { answers } from "@gauntlet/gitlab-test-server";
import { expect, test } from "vitest";
import {
  commitPipelines,
  connect,
  currentUser,
  getMergeRequest,
  listApprovals,
  requireAccess,
  upsertNote,
} from "../src/index.ts";
import { failureOf, setup } from "./setup.ts";

test.each([
  ["a 500", answers.serverError],
  ["a 502", answers.badGateway],
  ["a dropped connection", "drop"],
  ["half a body", "cut"],
])("a read is repeated three times after %s", async (_, answer) => {
  const { server, gitlab } = await setup();
  server.inject({ on: /user/, answer, times: 3 });
  expect(await currentUser(gitlab)).toEqual({ id: server.bot.id, username: "gate-bot" });
  server.inject({ on: /user/, answer, times: 99 });
  await failureOf(currentUser(gitlab));
  expect(server.requests).toHaveLength(8);
});

test("it waits as long as Retry-After says, and tells the caller", async () => {
  const { server, clientWith } = await setup();
  const told = [];
  const gitlab = await clientWith({ GITLAB_TOKEN: server.token }, { onWait: (message) => told.push(message) });
  server.inject({ on: /user/, answer: answers.throttled(1) });
  const start = performance.now();
  await currentUser(gitlab);
  expect(performance.now() - start).toBeGreaterThan(990);
  expect(told).toEqual(["GitLab's rate limit was reached. Waiting 1 s."]);
});

test.each([3600, new Date(Date.now() + 3_600_000).toUTCString()])(
  "a wait past the budget fails at once (%#)",
  async (wait) => {
    const { server, gitlab } = await setup();
    server.inject({ on: /user/, answer: answers.throttled(wait) });
    expect(await failureOf(currentUser(gitlab))).toMatchObject({
      status: 429,
      message: expect.stringContaining("rate limit"),
    });
    expect(server.requests).toHaveLength(1);
  },
);

test.each([
  ["an endless rate limit", { answer: answers.throttled(0), times: 999 }, "429 Retry later"],
  ["silence", { answer: "hang" }, "did not answer within 1 s"],
  ["a sign-in page", { answer: answers.signInPage }, "may be a sign-in page"],
  ["a proxy's refusal", { answer: { status: 403, bytes: "Blocked" } }, "A proxy or firewall"],
  ["a huge answer", { answer: { bytes: "x".repeat(2e6) } }, "larger than the limit of 1 MB"],
  ["a redirect loop", { answer: answers.redirect("/api/v4/projects/1/pipelines"), times: 999 }, "present address"],
  ["JSON that is no list", { answer: { json: {} } }, "not the list"],
  [
    "a next page for ever",
    { answer: { json: [], headers: { link: '</?page=501>; rel="next"' } } },
    "limit of 500 pages",
  ],
])("%s is refused", async (_, fault, words) => {
  const { server, clientWith, project } = await setup();
  const limits = { timeoutMs: 1000, waitBudgetMs: 20, responseBytes: 1e6 };
  const gitlab = await clientWith({ GITLAB_TOKEN: server.token }, { limits });
  server.inject({ on: /pipelines/, ...fault });
  expect((await failureOf(commitPipelines(gitlab, project, "abc"))).message).toContain(words);
});

test.each([
  [401, "was not accepted", () => ({ GITLAB_TOKEN: "not-a-known-value" })],
  [401, "GITLAB_TOKEN has expired", (s) => ({ GITLAB_TOKEN: s.addToken(s.bot, { expired: true }) })],
  [403, "lacks a scope", (s) => ({ GITLAB_TOKEN: s.addToken(s.bot, { scopes: ["read_api"] }) })],
  [403, "too low a role", (s) => ({ GITLAB_TOKEN: s.addToken(s.addUser("guest", { role: "guest" })) })],
  [403, "needs the Reporter role", (s) => ({ EVIDENCE_GATE_TOKEN: s.addToken(s.addUser("guest", { role: "guest" })) })],
  [404, "member of the project", (s) => ({ GITLAB_TOKEN: s.addToken(s.addUser("stranger", { role: "none" })) })],
  [401, "Set EVIDENCE_GATE_TOKEN", (s) => ({ CI_JOB_TOKEN: s.jobToken })],
])("%i: %s", async (status, words, envOf) => {
  const { server, clientWith, project } = await setup();
  const gitlab = await clientWith(envOf(server));
  const error = await failureOf(
    upsertNote(gitlab, { project, on: "merge_request", iid: 1, marker: "m", compose: () => "x" }),
  );
  expect(error).toMatchObject({ status, message: expect.stringContaining(words) });
});

test("the token is in no error and no field of the client, even when the server repeats it", async () => {
  const { server, gitlab, clientWith } = await setup();
  server.inject({ on: /user/, answer: { status: 400, json: { message: { header: [`bad ${server.token}`] } } } });
  const errors = [
    await failureOf(currentUser(gitlab)),
    await failureOf(clientWith({ GITLAB_TOKEN: `${server.token}\nmore` })),
  ];
  expect(errors[0].message).toContain("bad [masked]");
  expect(inspect([errors, gitlab], { depth: null, showHidden: true })).not.toContain(server.token);
});

test("a redirect keeps the token on the same origin, and loses it for good on another", async () => {
  const { server, gitlab, project } = await setup();
  const { server: other } = await setup();
  const path = `/api/v4/projects/${project}/merge_requests/1`;
  server.inject({ on: /moved/, answer: answers.redirect(path, 301) });
  expect(await getMergeRequest(gitlab, "moved/away", 1)).toMatchObject({ iid: 1 });

  server.inject({ on: /merge_requests/, answer: answers.redirect(other.url + path) });
  other.inject({ on: /./, answer: answers.redirect(server.url + path) });
  expect((await failureOf(getMergeRequest(gitlab, project, 1))).message).toContain(`redirected to ${other.url}`);
  expect(JSON.stringify([other.requests, server.requests.at(-1)])).not.toContain(server.token);
});

test("a flow's token is taken, and a call outside its scope is not blamed on whoever made the token", async () => {
  const { server, clientWith, project } = await setup();
  const GITLAB_TOKEN = server.addToken(server.bot, { oauth: true, scopes: ["ai_workflows"] });
  const gitlab = await clientWith({ GITLAB_TOKEN, DUO_WORKFLOW_PROJECT_ID: `${project}` });
  expect(await currentUser(gitlab)).toMatchObject({ username: "gate-bot" });
  expect((await failureOf(listApprovals(gitlab, project, 1))).message).toMatch(/Duo flow's token.*in a CI job/);
});

test("a GitLab under a path is asked there, page after page", async () => {
  const { server } = await setup();
  const gitlab = await connect(requireAccess({ env: { CI_SERVER_URL: `${server.url}/code`, CI_JOB_TOKEN: "job" } }));
  const link = `<${server.objectStore.url}/code/api/v4/projects/1/pipelines?page=2>; rel="next"`;
  server.inject({ on: /pipelines/, answer: { json: [{ id: 2 }], headers: { link } } });
  server.inject({ on: /page=2/, answer: { json: [{ id: 1 }] } });
  expect(await commitPipelines(gitlab, 1, "abc")).toMatchObject([{ id: 2 }, { id: 1 }]);
  expect(server.requests.map(({ path }) => path)).toEqual(Array(2).fill("/code/api/v4/projects/1/pipelines"));
});
