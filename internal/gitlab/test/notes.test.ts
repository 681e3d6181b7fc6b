import { answers } from "@gauntlet/gitlab-test-server";
import { expect, test } from "vitest";
import { markdownBlock, markdownText, upsertNote } from "../src/index.ts";
import { failureOf, setup } from "./setup.ts";

const marked = (text) => `<!-- gate -->\n\n${text}`;

async function setupNotes() {
  const context = await setup();
  const { gitlab, project, mergeRequest } = context;
  const upsert = (text, options = {}, client = gitlab) =>
    upsertNote(client, { project, on: "merge_request", iid: 1, marker: "gate", compose: () => text, ...options });
  return { ...context, upsert, bodies: () => mergeRequest.notes.map(({ body }) => body) };
}

test("one note is created, then edited, and not written when GitLab would store the same", async () => {
  const { server, upsert, bodies } = await setupNotes();
  const { id, outcome } = await upsert("one");
  expect(outcome).toBe("created");
  expect(await upsert("", { compose: (previous) => `${previous}\ntwo` })).toEqual({
    outcome: "updated",
    id,
    body: "one\ntwo",
  });
  expect(await upsert("one\r\ntwo\0 \n")).toMatchObject({ outcome: "unchanged", id });
  expect(await upsert(undefined)).toEqual({ outcome: "skipped", id });
  expect(bodies()).toEqual([marked("one\ntwo")]);
  expect(server.writes().map(({ method }) => method)).toEqual(["POST", "PUT"]);
});

test("an issue takes a note too, one for each marker", async () => {
  const { server, upsert } = await setupNotes();
  const issue = server.addIssue();
  for (const marker of ["gate-2", "gate", "gate"]) await upsert("text", { on: "issue", marker });
  expect(issue.notes.map(({ body }) => body)).toEqual(["<!-- gate-2 -->\n\ntext", marked("text")]);
});

test("a dry run says what would happen, and writes nothing", async () => {
  const { server, upsert, mergeRequest } = await setupNotes();
  expect(await upsert("new", { dryRun: true })).toEqual({ outcome: "created", body: "new" });
  for (const text of ["old", "twin"]) server.addNote(mergeRequest, marked(text), { author: server.bot });
  expect(await upsert("new", { dryRun: true })).toMatchObject({ outcome: "updated" });
  expect(server.writes()).toEqual([]);
});

test("the note is found behind short and empty pages", async () => {
  const { server, upsert, mergeRequest } = await setupNotes();
  const chatter = () =>
    Array.from({ length: 250 }, (_, n) => server.addNote(mergeRequest, "…", { unreadable: n > 20 }));
  chatter();
  await upsert("one");
  chatter();
  expect(await upsert("two")).toMatchObject({ outcome: "updated" });
});

test("a person's copy, an earlier bot's note and a marker in mid-text are neither believed nor edited", async () => {
  const { server, upsert, mergeRequest, bodies } = await setupNotes();
  server.bot.role = "maintainer";
  server.addNote(mergeRequest, marked("copy"));
  server.addNote(mergeRequest, marked("earlier"), { author: server.addUser("old-bot", { bot: true }) });
  server.addNote(mergeRequest, `> ${marked("quoted")}`, { author: server.bot });
  const before = bodies();
  await upsert("", { compose: (previous) => `after ${previous}` });
  expect(bodies()).toEqual([...before, marked("after undefined")]);
});

test.each([
  ["a 502 after the write", { answer: answers.badGateway, afterEffect: true }, 1],
  ["a dropped connection after the write", { answer: "drop", afterEffect: true }, 1],
  ["half an answer", { answer: "cut" }, 1],
  ["a 502 before the write", { answer: answers.badGateway }, 2],
  ["a rate limit", { answer: answers.rateLimited(0) }, 2],
])("%s leaves one note", async (_, fault, posts) => {
  const { server, upsert, bodies } = await setupNotes();
  server.inject({ on: /^POST/, ...fault });
  expect(await upsert("text")).toMatchObject({ outcome: "created", id: expect.any(Number) });
  expect(bodies()).toEqual([marked("text")]);
  expect(server.writes()).toHaveLength(posts);
});

test.each([
  [500, answers.serverError],
  [301, answers.redirect("/api/v4/user", 301)],
  [200, answers.signInPage],
])("a POST that only ever gets %i is an error", async (status, answer) => {
  const { server, upsert } = await setupNotes();
  server.inject({ on: /^POST/, answer, times: 99 });
  expect(await failureOf(upsert("text"))).toMatchObject({ status });
});

test("a note that was posted counts, though the second look fails", async () => {
  const { server, upsert } = await setupNotes();
  server.inject({ on: /^GET.*notes/, skip: 1, times: 99, answer: answers.serverError });
  expect(await upsert("text")).toMatchObject({ outcome: "created" });
});

test("a note that is deleted just before its edit is posted anew", async () => {
  const { server, upsert, mergeRequest, bodies } = await setupNotes();
  await upsert("one");
  server.inject({ on: /^PUT/, before: () => mergeRequest.notes.pop() });
  expect(await upsert("two")).toMatchObject({ outcome: "created" });
  expect(bodies()).toEqual([marked("two")]);
});

test.each([
  [1, 2],
  [2, 1],
])("pipeline %i posts just after pipeline %i, and the newer one's text stays in one note", async (slow, fast) => {
  const { server, upsert, bodies } = await setupNotes();
  const run = (id) => upsert("", { compose: (previous) => (Number(previous) > id ? undefined : `${id}`) });
  server.inject({ on: /^POST/, before: () => run(fast) });
  await run(slow);
  expect(server.writes().filter(({ method }) => method === "POST")).toHaveLength(2);
  expect(bodies()).toEqual([marked("2")]);
});

test("five runs at once leave one note", async () => {
  const { upsert, bodies } = await setupNotes();
  await Promise.all(["a", "b", "c", "d", "e"].map((text) => upsert(text)));
  expect(bodies()).toHaveLength(1);
});

test("text that the caller did not escape runs no quick action and shows no token", async () => {
  const { server, upsert, bodies } = await setupNotes();
  await upsert(`/approve\n\n\r/close\n\n<details>\n\n/merge\n${server.token} ${["glpat", "a".repeat(20)].join("-")}`);
  expect(server.quickActions).toEqual([]);
  expect(bodies()[0]).toMatch(/ \/merge\n\[masked\] \[masked\]$/);
});

test("masking a secret does not open the code around it", async () => {
  const { server, upsert, bodies } = await setupNotes();
  const key = ["-----BEGIN", "PRIVATE", "KEY-----\nabc"].join(" ");
  await upsert(`${markdownText("password=hunter2#22 @all")}\n\n${markdownBlock(key)}\n\n${markdownBlock("@all")}`);
  expect(bodies()).toEqual([marked("`password=[masked]` `@all`\n\n```text\n[masked]\n```\n\n```text\n@all\n```")]);
  expect(server.mentions).toEqual([]);
});

test("a token that cannot edit adds each new text once, even when the answer is lost", async () => {
  const { server, clientWith, project, mergeRequest } = await setup();
  const gitlab = await clientWith({ GITLAB_TOKEN: server.addToken(server.bot, { scopes: ["ai_workflows"] }) });
  const seen = [];
  const post = async (text) => {
    const compose = (previous) => seen.push(previous) && text;
    return (await upsertNote(gitlab, { project, on: "merge_request", iid: 1, marker: "m", compose })).outcome;
  };
  expect([await post("a"), await post("a")]).toEqual(["created", "unchanged"]);
  server.inject({ on: /^POST/, answer: "drop", afterEffect: true });
  expect([await post("b"), await post("b"), await post("a")]).toEqual(["created", "unchanged", "created"]);
  expect(mergeRequest.notes.map(({ body }) => body.at(-1))).toEqual(["a", "b", "a"]);
  expect(seen.at(-1)).toBe("b");
});
