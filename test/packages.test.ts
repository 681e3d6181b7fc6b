import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { manifestOf, pack, projectRoot, publishedPackages, runProcess, tempDir } from "@gauntlet/testing";
import { publint } from "publint";
import { expect, test } from "vitest";
import { expectMainJob } from "./main-jobs.ts";

test.each(publishedPackages())("%s passes publint, installs offline, and does its main job", async (name) => {
  const tarball = await pack(name, tempDir());
  // Projects commit the gate's tarball.
  if (name === "evidence-gate") expect.soft(readFileSync(tarball).length).toBeLessThan(1_000_000);
  const { messages } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer }, strict: true });
  expect(messages).toEqual([]);

  const dir = tempDir({ "package.json": "{}" });
  const flags = ["--offline", `--cache=${tempDir()}`, "--no-audit", "--no-update-notifier"];
  expect(await runProcess("npm", ["install", tarball, ...flags], { cwd: dir })).toMatchObject({ status: 0 });
  const installed = join(dir, "node_modules", name);
  const files = readdirSync(installed, { recursive: true });
  for (const file of ["README.md", "LICENSE", "dist/THIRD_PARTY_NOTICES.md"]) expect.soft(files).toContain(file);
  // publint does not notice types that lean on a package which is not there.
  expect(readFileSync(join(installed, "dist/index.d.ts"), "utf8")).not.toMatch(/(from |import\(?) ?['"](?!node:|\.)/);

  await expectMainJob(name, dir);
  const version = await runProcess(join(dir, "node_modules/.bin", name), ["--version"]);
  expect(version.stdout.trim()).toBe(manifestOf(name).version);
  const exported = `import("${name}").then((all) => console.log(Object.values(all).map((each) => typeof each)))`;
  expect((await runProcess(process.execPath, ["-e", exported], { cwd: dir })).stdout).toContain("function");
});

test("the root offers every CLI, in a form that npm can install from git", () => {
  const { bin, devDependencies } = JSON.parse(readFileSync(join(projectRoot, "package.json"), "utf8"));
  expect(bin).toEqual(Object.fromEntries(publishedPackages().map((name) => [name, `packages/${name}/dist/cli.js`])));
  expect(Object.values(devDependencies), "Internal packages are hoisted, and need no entry").not.toContain(
    "workspace:*",
  );
});
