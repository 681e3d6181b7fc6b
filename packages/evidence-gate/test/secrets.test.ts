import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@gauntlet/testing";
import { expect, test } from "vitest";
import { failing, junit, result, sarif } from "./samples.ts";
import { codes, POLICY, policy, project, SAST, withBaseline } from "./setup.ts";

const SECRETS = { type: "secrets", reports: ["reports/leaks"] };
const leaksAt = (...lines) => ({
  "reports/leaks": sarif(lines.map((line) => result("a.conf", line, { ruleId: "generic" }))),
});
const waiver = (id, reason = "A dummy") => ({ check: "leaks", id, reason, owner: "@security", expires: "2999-01-01" });
const withWaivers = (...waivers) => ({ [POLICY]: policy({ leaks: SECRETS }, { waivers }) });
const digest = (text) => hash("sha256", text).slice(0, 16);

async function storedBy(repository, options) {
  const out = tempDir();
  const packet = await repository.judge({ ...options, outDir: out });
  return {
    packet,
    text: readdirSync(out)
      .map((name) => readFileSync(join(out, name), "utf8"))
      .join(),
  };
}

test("what a failing test prints of the job's variables, of credentials and of people is in no file", async () => {
  const env = { STRIPE_KEY: "Zq81hTTm02xPLw77", DB_PASSWORD: "c0rr@ct/horse" };
  const values = [
    env.STRIPE_KEY,
    encodeURIComponent(env.DB_PASSWORD),
    "hunter2",
    "ab12cd34",
    ["4539", "5787", "6362", "1486"].join(""),
  ];
  const output = `sent ${values[0]} as ${values[1]}\npassword: ${values[2]}\nCookie: id=${values[3]}\ncard ${values[4]} was declined`;
  const { packet, text } = await storedBy(
    project({}, { "reports/junit.xml": junit(failing("pays", "failed", output)) }),
    { env },
  );
  expect(values.filter((value) => text.includes(value))).toEqual([]);
  expect(packet.checks[0]).toMatchObject({
    reasons: [{ details: expect.stringContaining("was declined") }],
    reports: [{ sha256: null }],
  });
});

test("nothing that is stored differs with a secret's value, even for another rule's finding on its line", async () => {
  const storedFor = async (pin) => {
    const snippet = { region: { startLine: 1, snippet: { text: pin } }, artifactLocation: { uri: "a.conf" } };
    const reports = {
      ...leaksAt(1),
      "reports/sast.sarif": sarif([result("a.conf", 1, { locations: [{ physicalLocation: snippet }] })]),
    };
    const repository = project(
      { [POLICY]: policy({ sast: SAST, leaks: SECRETS }) },
      { "a.conf": `code ${pin}\n`, ...reports },
    );
    const { text } = await storedBy(repository);
    return [repository.head, repository.base].reduce(
      (rest, commit) => rest.replace(new RegExp(`${commit.slice(0, 7)}\\w*`, "g"), ""),
      text,
    );
  };
  expect(await storedFor("482913")).toBe(await storedFor("111111"));
});

test("a secret's waiver holds while its line moves, and not for another value in its place", async () => {
  const [{ id }] = (await project({ ...withWaivers(), "a.conf": "code 1234\n", ...leaksAt(1) }).judge()).checks[0]
    .reasons;
  const { after } = await withBaseline({ ...withWaivers(waiver(id)), "a.conf": "code 1234\n", ...leaksAt(1) });
  expect(codes(await after({ "a.conf": "# Tests.\n  code 1234\n", ...leaksAt(2) }, {}))).toEqual([]);
  const twin = await after({ "a.conf": "code 9999\ncode 1234\n", ...leaksAt(1, 2) }, {});
  expect(twin.checks[0]).toMatchObject({ reasons: [{ line: 1 }], waived: [{ line: 2 }] });
  const replaced = { "a.conf": "code 9999\n", ...leaksAt(1) };
  expect(codes(await after(replaced, {}))).toEqual(["finding"]);
  expect(codes(await after({ ...replaced, ...withWaivers(waiver(id, "Another dummy")) }, {}))).toEqual([
    "waiver_added",
    "policy_changed",
  ]);
});

test("a waiver and a baseline of format 1, which hold a secret's digest, work and are not copied", async () => {
  const [lineDigest, id] = [digest("code1234"), `f-${digest("generic\na.conf\ncode1234\n0")}`];
  const onMain = { ...withWaivers(waiver(id)), "a.conf": "code 1234\n", ...leaksAt(1) };
  const repository = await withBaseline(onMain);
  const [{ scan }] = repository.stored.checks;
  scan.findings = [
    {
      id,
      lineDigest,
      scanner: "scanner",
      rule: "generic",
      severity: "high",
      message: "generic",
      file: "a.conf",
      line: 1,
    },
  ];
  repository.write({ "out/packet.json": JSON.stringify(repository.stored) });
  await repository.after({ "b.js": "" });
  const { packet, text } = await storedBy(repository, { baseline: "out" });
  expect(packet).toMatchObject({ verdict: "ready", checks: [{ counts: { existing: 1 }, waived: [{ line: 1 }] }] });
  expect([lineDigest, id].filter((each) => text.includes(each))).toEqual([]);
});
