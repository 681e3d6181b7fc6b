import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { projectRoot, runProcess, tempDir } from "@gauntlet/testing";
import { expect, test } from "vitest";

test("the demo reaches its four verdicts, in a merge request pipeline too, and cleans up", async () => {
  const [kept, temporary] = [tempDir(), tempDir()];
  const env = { TMPDIR: temporary, CI_PIPELINE_SOURCE: "merge_request_event", CI_MERGE_REQUEST_IID: "7" };
  const args = ["--import", "tsx", "demo/main.ts", "--keep", kept];
  const { status, stdout, stderr } = await runProcess(process.execPath, args, { cwd: projectRoot, env });
  expect(status, stdout + stderr).toBe(0);
  expect(stdout).toMatch(/BLOCKED.*src\/invoices\.ts.*READY TO MERGE.*BLOCKED.*sast\.sarif/s);

  const [seeded, fixed, lost, cheat] = ["seeded", "fixed", "lost-report", "cheat"].map((name) =>
    JSON.parse(readFileSync(join(kept, name, "packet.json"), "utf8")),
  );
  const check = (packet, name) => packet.checks.find((candidate) => candidate.name === name);
  expect([seeded.verdict, fixed.verdict, lost.verdict]).toEqual(["blocked", "ready", "blocked"]);
  expect(check(seeded, "tests").status).toBe("passed");
  expect(check(seeded, "sast").counts.high).toBe(1);
  expect(fixed).toMatchObject({ base: seeded.commit, commit: lost.commit, policy: { source: "target" } });
  expect(check(fixed, "sast").scan.fixed).toMatchObject([{ file: "src/invoices.ts" }]);
  expect(stdout.match(/proved by/g)).toHaveLength(4);
  expect([cheat.verdict, check(cheat, "proof").status]).toEqual(["needs_review", "not_checked"]);
  expect(check(cheat, "tests").reasons[0].details).toContain("adds the country's tax");
  expect(check(lost, "sast").status).toBe("missing");
  expect(readdirSync(temporary).filter((name) => name.startsWith("gauntlet-demo-"))).toEqual([]);
}, 300_000);
