import { chmodSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { projectRoot, runProcess, tempDir } from "@gauntlet/testing";
import { describe, expect, test } from "vitest";

/** Runs our own scripts over a table with one more row, whose source no installer knows. `npm` only says what it got. */
function run(program, env) {
  const table = readFileSync(join(projectRoot, ".ci/programs"), "utf8");
  const dir = tempDir({
    ".ci/programs": table.replace(/^programs='[^']*'/m, `programs='\n${program} nowhere package uses-it\n'`),
    "bin/npm": '#!/bin/sh\necho "npm $*"\n[ "$1" != "$FAILING" ]\n',
    "packages/a/test/needs.system.test.ts": "uses-it",
    "internal/b/test/other.system.test.ts": "",
    "test/plain.test.ts": "uses-it",
  });
  for (const script of ["run", "install-tools"]) cpSync(join(projectRoot, ".ci", script), join(dir, ".ci", script));
  chmodSync(join(dir, "bin/npm"), 0o755);
  return runProcess(join(dir, ".ci/run"), [], { env: { PATH: `${dir}/bin:${process.env.PATH}`, ...env } });
}

describe.skipIf(process.platform === "win32")(".ci/run", () => {
  test("runs every suite when the programs are there", async () => {
    expect(await run("git", { CI: "true" })).toMatchObject({
      status: 0,
      stdout:
        "npm test\nnpm run with-pnpm -- pnpm test:system internal/b/test/other.system.test.ts packages/a/test/needs.system.test.ts\n",
    });
  });

  test("fails in CI when a program cannot be installed", async () => {
    expect(await run("no-such-program", { CI: "true" })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("micromamba: no-such-program"),
    });
  });

  test("elsewhere leaves out only the suites that need it, and names them", async () => {
    const { status, stdout } = await run("no-such-program");
    expect(status).toBe(0);
    expect(stdout).toContain("pnpm test:system internal/b/test/other.system.test.ts\n");
    expect(stdout).toMatch(/DID NOT RUN:\n {2}packages\/a\/test\/needs.system.test.ts needs no-such-program\n$/);
  });

  test.each(["test", "run"])("fails when npm %s does", async (FAILING) => {
    expect((await run("no-such-program", { FAILING })).status).toBe(1);
  });
});
