import { existsSync, lstatSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { tempDir, tempRepository } from "@gauntlet/testing";
import { expect, test } from "vitest";
import {
  checkOut,
  filesAt,
  git,
  readBlobs,
  streamBlob,
  trackedFiles,
  untrackedFiles,
  withCheckout,
  workingFiles,
} from "../src/index.ts";

test("lists a commit, the index and the disk", () => {
  const repo = tempRepository({ ".gitignore": "*.log\n", "d/a\tb": "1" });
  repo.write({ "d/staged": "2", "d/new": "3", "d/x.log": "4" });
  repo.git("add", "d/staged");
  repo.git("init", "--quiet", "d/nested");
  const folder = join(repo.dir, "d");
  expect(filesAt(folder, "HEAD").get("d/a\tb")).toEqual({ mode: "100644", oid: repo.git("rev-parse", "HEAD:d/a\tb") });
  expect(trackedFiles(folder).get("staged")).toEqual({ mode: "100644", oid: repo.git("rev-parse", ":d/staged") });
  expect(untrackedFiles(folder)).toEqual(["new"]);
  expect(workingFiles(folder).sort()).toEqual(["a\tb", "new", "staged"]);
});

test("reads blobs together or as a stream, and refuses one that is missing", async () => {
  const repo = tempRepository({ a: "1\n\n2", b: "", c: "1\n\n2", d: "é" });
  const oids = [...filesAt(repo.dir, "HEAD").values()].map(({ oid }) => oid);
  const blobs = readBlobs(repo.dir, oids);
  expect(oids.map((oid) => `${blobs.get(oid)}`)).toEqual(["1\n\n2", "", "1\n\n2", "é"]);
  expect(await text(streamBlob(repo.dir, oids[3]))).toBe("é");
  expect(() => readBlobs(repo.dir, ["1".repeat(40)])).toThrow(/lacks the object/);
  await expect(text(streamBlob(repo.dir, "1".repeat(40)))).rejects.toThrow(/git cat-file failed/);
});

test("a checkout knows the repository's refs and remotes, and what is done there stays there", async () => {
  const origin = tempRepository({ a: "old" });
  origin.git("tag", "v1");
  origin.commit({ a: "new" });
  origin.git("config", "uploadpack.allowFilter", "true");
  const clone = tempDir();
  git(clone, "clone", "--quiet", "--filter=blob:none", `file://${origin.dir}`, ".");
  const dir = await withCheckout(clone, "v1", (dir) => {
    expect(readFileSync(join(dir, "a"), "utf8")).toBe("old");
    expect(git(dir, "describe", "--tags", "--dirty")).toBe("v1\n");
    expect(git(dir, "remote")).toBe("origin\n");
    git(dir, "tag", "--delete", "v1");
    return dir;
  });
  expect([existsSync(dir), git(clone, "tag")]).toEqual([false, "v1\n"]);
});

test.each([true, false])("a link leads nowhere only in an inert checkout: %s", (inert) => {
  const repo = tempRepository({ a: "a" });
  symlinkSync("a", join(repo.dir, "link"));
  const { dir, remove } = checkOut(repo.dir, repo.commit(), { inert });
  expect(lstatSync(join(dir, "link")).isFile()).toBe(inert);
  remove();
});
