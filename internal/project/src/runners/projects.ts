// Where a repository's tests are run from, and by what. It may hold several projects, in several languages.
import { groupBy } from "@gauntlet/cli";
import { isDependencyFile, isFixture, isTestPath, isVendored, languageFamilyOf } from "../paths/index.ts";
import { parseManifest, type Scripts, scriptsOf } from "../shell/scripts.ts";
import { readSource } from "../syntax/read-source.ts";
import { isUsedIn, type Preset, presets, runnerStartedBy } from "./recognise.ts";
import type { Files, Project, TestFile } from "./runner.ts";
import { stepsAfterTests, testStepsOf } from "./test-script.ts";

/** Paths are from the repository's root. */
export interface Repository extends Files {
  /** The Python interpreter for the project in this folder. */
  python(folder: string): string;
}

export interface TestedProject {
  /** From the repository's root: "" or "web/". */
  folder: string;
  runner: Preset;
  /** What `runner.run` takes. */
  project: Project;
  /** How many of its source files are tests, by their paths. */
  size: number;
  /** The steps of its `test` script that the runner's preset leaves out, other than linters. */
  unrun?: string[];
}

/** Lists of packages that say nothing of where a project begins. */
const NO_MANIFEST = /(?:\.(?:txt|in|ya?ml|jar|war|whl)|(?:Docker|Container)file[^/]*|\.npmrc)$/;

/** Each project that a preset can test, the outermost first. */
export async function projectsIn(repository: Repository): Promise<TestedProject[]> {
  const own = { ...repository, paths: repository.paths.filter((path) => !isVendored(path) && !isFixture(path)) };
  const manifests = own.paths.filter((path) => isDependencyFile(path) && !NO_MANIFEST.test(path));
  const folders = [...new Set(["", ...manifests.map((path) => path.slice(0, path.lastIndexOf("/") + 1))])];
  const sources = groupBy(own.paths, languageFamilyOf);
  const found: TestedProject[] = [];
  for (const [language, runners] of groupBy(presets(), (runner) => runner.language)) {
    const inUse = folders.filter((folder) => sources.get(language)?.some((path) => path.startsWith(folder)));
    found.push(...(await projectsAmong(inUse.sort(), runners, own)));
  }
  return found.sort((first, second) => first.folder.split("/").length - second.folder.split("/").length);
}

/** The repository as a runner that starts in `folder` sees it. Its tests are not read. */
export function viewOf({ paths, read, python }: Repository, folder: string): Project {
  return {
    paths: paths.flatMap((path) => (path.startsWith(folder) ? path.slice(folder.length) : [])),
    read: (path) => read(folder + path),
    testScript: testScriptOf(scriptsOf(parseManifest(read(`${folder}package.json`)))),
    tests: [],
    python: () => python(folder),
  };
}

/** A project's `testScript`. */
export function testScriptOf(scripts: Scripts): string[] {
  return testStepsOf(scripts, (step) => runnerStartedBy([step], presets()) !== undefined);
}

/**
 * `runners` are those of one language, and `folders` are sorted, so each comes before those in it. A run from one folder
 * takes in the folders below. But a `test` script outranks mere signs above it: a workspace's root has the runner among
 * its packages, and leaves each member to start it in its own way.
 */
async function projectsAmong(folders: string[], runners: Preset[], repository: Repository): Promise<TestedProject[]> {
  const views = folders.map((folder) => {
    const project = viewOf(repository, folder);
    return { folder, project, scripted: runnerStartedBy(project.testScript, runners) };
  });
  const found: TestedProject[] = [];
  for (const { folder, project: view, scripted } of views) {
    if (found.some((outer) => folder.startsWith(outer.folder) && !outer.runner.recognise.skipsNested)) continue;
    const members = views.filter(
      (other) => other.scripted && other.folder.startsWith(folder) && other.folder !== folder,
    );
    const isMembers = (path: string): boolean => members.some((member) => (folder + path).startsWith(member.folder));
    const testPaths = view.paths.filter((path) => languageFamilyOf(path) === runners[0]?.language && isTestPath(path));
    if (!scripted && members.length > 0 && testPaths.every(isMembers)) continue;

    const project = {
      ...view,
      tests: !scripted && needsImports(view, runners) ? await testFilesAmong(testPaths, view) : [],
    };
    const started = runners.filter((runner) =>
      view.testScript.some((step) => runnerStartedBy([step], runners) === runner),
    );
    const used = scripted ? started : [runners.find((each) => isUsedIn(project, each)) ?? []].flat();
    const unrun = stepsAfterTests(view, (step) => runnerStartedBy([step], runners) !== undefined);
    for (const runner of used) {
      // A script may start two runners, and each then gets a run of its own.
      const testScript = view.testScript.filter((step) => (runnerStartedBy([step], runners) ?? runner) === runner);
      found.push({ folder, runner, project: { ...project, testScript }, size: testPaths.length, unrun });
    }
  }
  return found;
}

/** To parse every test takes longer than all the rest, so it is done only where the other files leave a choice. */
function needsImports(view: Project, runners: Preset[]): boolean {
  const possible = runners.filter(({ recognise }) => recognise.isEnough?.(view) ?? true);
  const isSettled = possible.length === 1 && possible.every((runner) => isUsedIn(view, runner));
  return !isSettled && possible.some(({ recognise }) => recognise.ownsTest);
}

async function testFilesAmong(paths: readonly string[], { read }: Files): Promise<TestFile[]> {
  const files: TestFile[] = [];
  for (const path of paths) {
    const file = await readSource(path, read(path));
    if (file && file.tests.length > 0) files.push({ path, imports: file.imports });
  }
  return files;
}
