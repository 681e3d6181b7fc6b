import { join } from "node:path";
import { projectRoot, runProcess, tempDir } from "@gauntlet/testing";
import { expect, test } from "vitest";

const sound = {
  "internal/lib/package.json": '{ "name": "@x/lib" }',
  "internal/lib/src/index.ts": "",
  "packages/tool/package.json": '{ "name": "tool" }',
  "packages/tool/src/cli.ts": 'import "@x/lib"; import "./gather/a.ts";',
  "packages/tool/src/gather/a.ts": 'import "../facts.ts"; // import "../cli.ts"',
  "packages/tool/src/facts.ts": "",
};
const check = (files) =>
  runProcess(join(projectRoot, "node_modules/.bin/tsx"), [join(projectRoot, "scripts/check-imports.ts")], {
    cwd: tempDir(files),
  });

test("a folder may import one file beside it and be imported by another", async () => {
  expect(await check(sound)).toMatchObject({ status: 0, stderr: "" });
});

test("circles of files and of folders fail, as does a library that imports a package", async () => {
  const { status, stderr } = await check({
    ...sound,
    "internal/lib/src/index.ts": 'export * from "tool"; import("./late.ts");',
    "internal/lib/src/late.ts": 'import type { A } from "./index.ts";',
    "packages/tool/src/gather/b.ts": 'import "../decide/c.ts";',
    "packages/tool/src/decide/d.ts": 'import "../gather/a.ts";',
  });
  expect(status).toBe(1);
  expect(stderr).toContain("internal/lib/src/index.ts imports packages/tool.");
  expect(stderr).toContain("circle: internal/lib/src/index.ts, internal/lib/src/late.ts");
  expect(stderr).toContain("circle: packages/tool/src/gather, packages/tool/src/decide");
});
