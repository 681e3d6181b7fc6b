import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@gauntlet/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { withWaiver } from "../src/policy/waiver-list.ts";
import { withRenewal } from "../src/waive/renewal.ts";
import { result, sarif } from "./samples.ts";
import { codes, gate, POLICY, project } from "./setup.ts";

const CHECKS =
  "version: 1\n# What we ask for\nchecks:\n  sast: { type: sast, reports: [reports/sast.sarif] } # nightly\n";
const OLD = "{ check: sast, id: old, reason: r, owner: o, expires: 2999-01-01 }";
const NEW = { check: "sast", id: 'a: "b" #c', reason: "It's constant", owner: "@payments", expires: "2999-02-01" };
const FILLED = ["--check=sast", "--reason=The input is constant", "--owner=@payments"];

const flagged = (text) =>
  project({ [POLICY]: text }, { "a.js": "eval(a);\n", "reports/sast.sarif": sarif([result("a.js", 1)]) });
const policyIn = (dir) => readFileSync(join(dir, POLICY), "utf8");

test.each([
  ["no waivers", CHECKS],
  ["no last line break", CHECKS.trimEnd()],
  ["a list at the end", `${CHECKS}waivers:\n  - ${OLD} # why\n`],
  [
    "an unindented list of blocks, first",
    `waivers:\n- check: sast\n  id: old\n  reason: r\n  owner: o\n  expires: 2999-01-01\n\n# next\n${CHECKS}`,
  ],
  ["an empty list", `${CHECKS}waivers: [] # none yet\n`],
  ["a list in brackets", `${CHECKS}waivers: [${OLD}]\n`],
  ["Windows line ends", `${CHECKS}waivers:\n    - ${OLD}\n`.replaceAll("\n", "\r\n")],
  ["JSON", JSON.stringify(parse(CHECKS))],
])("a policy with %s gains the waiver, and loses no character", (_, text) => {
  const edited = withWaiver(text, NEW);
  const { waivers = [], ...rest } = parse(text);
  expect(parse(edited)).toEqual({ ...rest, waivers: expect.arrayContaining([...waivers, NEW]) });
  const cut = [...text].findIndex((character, at) => character !== edited[at]);
  expect(edited.endsWith(cut < 0 ? "" : text.slice(cut))).toBe(true);
  expect(/[^\r]\n/.test(edited) && text.includes("\r")).toBe(false);
});

test("the packet's command is refused until it is filled in, then adds the waiver once", async () => {
  const { dir, judge } = flagged(CHECKS);
  const [, id] = /evidence-gate waive (\S+) --check sast/.exec((await gate(dir, ["--base=main"])).stdout);
  for (const unfit of ["--owner=Who", "--reason=why it is safe", "--expires=2020-01-01", "--check=sats"]) {
    expect([(await gate(dir, ["waive", id, ...FILLED, unfit])).status, policyIn(dir)], unfit).toEqual([2, CHECKS]);
  }
  expect((await gate(dir, ["waive", id.slice(0, -1), ...FILLED])).stderr).toContain("not a whole id");
  const added = async (...flags) =>
    JSON.parse((await gate(dir, ["waive", id, ...FILLED, "--format=json", ...flags])).stdout).added;
  expect([await added("--dry-run"), await added(), await added()]).toEqual([false, true, false]);
  expect(policyIn(dir).startsWith(CHECKS)).toBe(true);
  expect(codes(await judge())).toContain("waiver_added");
  expect((await gate(tempDir(), ["waive", id, ...FILLED])).stderr).toContain("init --write");
});

test.each([
  [CHECKS, 1],
  [`${CHECKS}waivers:\n- ${OLD}\n`, 2],
])("the snippet fits the policy as it stands, and counts only once it is filled in", async (text, count) => {
  const { dir, write, judge } = flagged(text);
  const snippet = (await gate(dir, ["--base=main"])).stdout.split(/Or paste .*\n/)[1];
  expect(parse(text + snippet).waivers).toHaveLength(count);
  write({ [POLICY]: text + snippet });
  expect((await judge()).verdict).toBe("blocked");
  write({ [POLICY]: text + snippet.replace("Who", "@payments").replace("Why it is safe", "It is constant") });
  expect((await judge()).verdict).toBe("needs_review");
});

const ID = "f-4d90ae724089980f";
const waiveIn = (dir, id = ID, ...flags) => gate(dir, ["waive", id, ...FILLED, ...flags]);

test("a policy that is not in UTF-8 is refused, and one that is keeps its byte order mark", async () => {
  const dir = tempDir();
  for (const bytes of [Buffer.from(`# café\n${CHECKS}`, "latin1"), Buffer.from(`\uFEFF${CHECKS}`, "utf16le")]) {
    writeFileSync(join(dir, POLICY), bytes);
    const { status, stderr } = await waiveIn(dir);
    expect([status, stderr]).toEqual([2, expect.stringContaining("is not in UTF-8")]);
    expect(readFileSync(join(dir, POLICY))).toEqual(bytes);
  }
  writeFileSync(join(dir, POLICY), `\uFEFF# café\n${CHECKS}`);
  await waiveIn(dir);
  expect(policyIn(dir)).toMatch(/^\uFEFF# café\n.*waivers/s);
});

test.each([
  ["4d90ae72", 2],
  ["no-eval:a.js", 2],
  ["nothing_scanned", 0],
  ["special_case:4d90ae724089", 0],
])("the id %s gives exit %i", async (id, status) => {
  expect((await waiveIn(tempDir({ [POLICY]: CHECKS }), id)).status).toBe(status);
});

test("a renewal takes the place of the old waiver, and of no other check's", async () => {
  const entry = (check, rest) => `  - { check: ${check}, id: ${ID}, ${rest} } # see the ticket\n`;
  const old = 'reason: old, owner: "@payments", expires: 2020-01-01';
  const start = `${CHECKS}waivers:\n${entry("lint", old)}`;
  const dir = tempDir({ [POLICY]: start + entry("sast", old) });
  expect((await waiveIn(dir, ID, "--expires=2999-01-01")).stdout).toContain("Renewed");
  expect(policyIn(dir)).toBe(
    start + entry("sast", 'reason: "The input is constant", owner: "@payments", expires: 2999-01-01'),
  );
});

test.each([
  ["blocks", "waivers:\n- check: sast\n  id: a\n  reason: >\n    r\n  owner: o # who\n  expires: 2020-01-01\n", parse],
  ["JSON", JSON.stringify({ waivers: [{ ...NEW, id: "a", expires: "2020-01-01" }] }), JSON.parse],
])("a waiver in %s is renewed where it stands", (_, text, read) => {
  expect(read(withRenewal(text, 0, { ...NEW, id: "a" }))).toEqual({ waivers: [{ ...NEW, id: "a" }] });
});

test("no output shows a private value of a waiver's reason, and its owner may be an address", async () => {
  const { dir, judge } = flagged(CHECKS);
  const [{ id }] = (await judge()).checks[0].reasons;
  const [reason, owner] = ["Ask jane.doe@corp-mail.de, password=Zx81kkQp0aa71", "payments@corp-mail.de"];
  const waive = ["waive", id, "--check=sast", `--reason=${reason}`, `--owner=${owner}`];
  for (const args of [waive, [...waive, "--format=json"], ["policy"], ["policy", "--format=json"]]) {
    const { stdout } = await gate(dir, args);
    expect(stdout, args.join(" ")).not.toMatch(/jane|Zx81/);
    expect(stdout).toContain(owner);
  }
  const [{ remedy }] = (await judge()).checks[0].reasons;
  expect([/jane|Zx81/.test(remedy), remedy.includes(owner)]).toEqual([false, true]);
  expect(policyIn(dir)).toContain(reason);
});
