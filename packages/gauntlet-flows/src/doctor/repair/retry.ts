import { plural } from "@gauntlet/cli";
import { endsWithPath } from "@gauntlet/project";
import { Declined } from "../../dependencies/declined.ts";
import { type NewTexts, nearestFiles, type ProjectFiles } from "../../dependencies/project-files.ts";
import type { FailedTest } from "../log/tests.ts";
import type { RepairEdit } from "./edit.ts";
import { withRerunPlugin } from "./rerun-plugin.ts";
import { withJestRetry, withVitestRetry } from "./retry-javascript.ts";
import { withPytestRetry } from "./retry-pytest.ts";
import { findTarget } from "./retry-target.ts";

const RETRIES = 2;
/** When more tests than this fail together, they share a cause that a retry would hide. */
const MOST_TESTS = 3;

export async function addRetries(tests: FailedTest[], project: ProjectFiles): Promise<RepairEdit> {
  const places = tests.flatMap(({ place }) => place ?? []);
  if (places.length === 0 || places.length < tests.length) {
    throw new Declined("A retry is added only to a test that pytest, Vitest or Jest names in the log.");
  }
  // The cases of a parametrised test are one function.
  const distinct = [...new Map(places.map((place) => [JSON.stringify(place), place])).values()];
  if (distinct.length > MOST_TESTS)
    throw new Declined(`${distinct.length} tests failed together. Look for what they share.`);

  const files: NewTexts = {};
  const notes = [
    `A test that fails now runs up to ${plural(RETRIES, "more time")}. That hides the fault and does not cure it.`,
  ];
  for (const { runner, file, titles } of distinct) {
    const path = locate(file, project);
    const target = await findTarget(path, files[path] ?? project.read(path), titles);
    if (runner === "pytest") {
      files[path] = withPytestRetry(target, RETRIES);
      Object.assign(files, withRerunPlugin(project, path));
    } else if (runner === "jest") {
      files[path] = withJestRetry(target, RETRIES, isModule(path, project));
    } else {
      files[path] = withVitestRetry(target, RETRIES);
    }
  }
  const names = distinct.map(({ titles }) => `"${titles.at(-1)}"`).join(", ");
  return { title: `Retry the flaky ${distinct.length > 1 ? "tests" : "test"} ${names}`, notes, files };
}

/** A runner prints paths from the folder that it ran in. */
function locate(file: string, { paths }: ProjectFiles): string {
  const [path, twin] = paths.filter((each) => endsWithPath(each, file));
  if (path && !twin) return path;
  throw new Declined(`${path ? "Several files" : "No file"} of this commit could be ${file}.`);
}

function isModule(path: string, project: ProjectFiles): boolean {
  if (/\.[cm][jt]s$/.test(path)) return /\.m[jt]s$/.test(path);
  const [manifest] = nearestFiles(project, path, ["package.json"]);
  return manifest !== undefined && /"type"\s*:\s*"module"/.test(project.read(manifest));
}
