import fc from "fast-check";
import { expect, test } from "vitest";
import { moveNpmDependency } from "../src/dependencies/npm/edit.ts";
import { movePipDependency } from "../src/dependencies/pip/manifests.ts";

const projectOf = (files) => ({ root: "", commit: "", paths: Object.keys(files), read: (path) => files[path] });
const move = { name: "tea", to: "1.2.5", isOld: () => true };
const npm = (manifest, others = {}) =>
  moveNpmDependency(projectOf({ "package.json": manifest, ...others }), {
    ...move,
    manifests: ["package.json"],
    lockfiles: Object.keys(others),
  });

test("only the lists that install a package are edited, however the manifest is laid out", async () => {
  const manifest = (range) => ({
    description: '"dependencies": { "tea": "^1.0.0" }',
    config: { dependencies: { tea: "^1.0.0" } },
    dependencies: { pot: "file:../{pot}", tea: range, "green-tea": "^1.0.0" },
    peerDependencies: { tea: "^1.0.0" },
    devDependencies: { tea: range },
  });
  const layout = fc.tuple(
    fc.constantFrom("", "\uFEFF"),
    fc.constantFrom("", "  ", "\t"),
    fc.constantFrom("\n", "\r\n"),
  );
  const property = fc.asyncProperty(layout, async ([mark, indent, newline]) => {
    const text = (range) => mark + JSON.stringify(manifest(range), null, indent).replaceAll("\n", newline);
    expect(await npm(text("^1.0.0"))).toEqual({ "package.json": text("^1.2.5") });
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a plain range gets a floor, and any other is kept or declined", async () => {
  const manifest = (tea) => JSON.stringify({ dependencies: { tea } });
  expect(await npm(manifest("~1.2.0"))).toEqual({ "package.json": manifest("~1.2.5") });
  expect(await npm(manifest("^9"))).toEqual({ "package.json": manifest("^1.2.5") });
  expect([await npm(manifest("1")), await npm(manifest(">=1.0 <2"))]).toEqual([{}, {}]);
  await expect(npm(manifest(">=1.0 <1.2"))).rejects.toMatchObject({ obstacle: "range" });
});

test.each([
  ["yarn.lock", "", "Ask for tea@1.2.5, and install to update yarn.lock"],
  ["package-lock.json", '{ "lockfileVersion": 1 }', "npm 6's"],
  ["package-lock.json", "<<<<<<< HEAD", "cannot be parsed"],
  ["pnpm-lock.yaml", "lockfileVersion: '6.0'", "before pnpm 9"],
])("%s is left to a person: %#", async (lockfile, text, why) => {
  await expect(npm('{ "dependencies": { "tea": "1.0.0" } }', { [lockfile]: text })).rejects.toThrow(why);
});

test("a requirement that someone composed is not edited", () => {
  const project = projectOf({ "requirements.txt": "tea>=1.0, <1.2\ntea==1.*\n# tea==1.0\nteapot==1.0\n" });
  expect(movePipDependency(project, project.paths, move)).toEqual({});
});
