import { foldersAbove } from "@gauntlet/project";
import { Declined } from "../../dependencies/declined.ts";
import { pythonManifests, refuseLocked } from "../../dependencies/pip/manifests.ts";
import { changed, type NewTexts, newlineOf, type ProjectFiles } from "../../dependencies/project-files.ts";

const PLUGIN = "pytest-rerunfailures";
/** Each finds pytest as a requirement, and says what to put in its place. */
const WAYS_TO_LIST_PYTEST: [files: RegExp, pattern: RegExp, replacement: string][] = [
  [/\.(?:txt|in|cfg|ini)$/, /^([ \t]*)pytest(?=[ \t]*(?:[[=<>~!;#]|$)).*/m, `$&\n$1${PLUGIN}`],
  [/\.(?:toml|py)$/, /^([ \t]+)(["'])pytest(?:[ [=<>~!;].*)?\2,/m, `$1$2${PLUGIN}$2,\n$&`],
  [/\.(?:toml|py)$/, /(?<=[[,]\s{0,40})(["'])pytest(?:[ [=<>~!;][^"'\n]*)?\1/, `$&, $1${PLUGIN}$1`],
  [/\.toml$/, /^pytest *= *["{].*/m, `$&\n${PLUGIN} = "*"`],
];

const PIP_INSTALLS_PYTEST = /\bpip3? install [^&;|#\n]*?(?<= )pytest(?:==[\w.]+)?(?=\s|$)/g;
const LISTS_PLUGIN = /^[^#\n]*pytest[-_]rerunfailures/im;
const LISTS_FLAKY = /^\s*["']?flaky(?:\s*[=<>~"']|\s*$)/m;

/** Lists the plugin wherever the test's own project lists pytest. */
export function withRerunPlugin(project: ProjectFiles, testFile: string): NewTexts {
  const folders = foldersAbove(testFile);
  const manifests = pythonManifests(project).filter(
    (path) => folders.includes(path.replace(/(?:requirements\/)?[^/]+$/, "")) && !path.includes("constraints"),
  );
  const pipeline = project.paths.filter((path) => path === ".gitlab-ci.yml");
  const texts = [...manifests, ...pipeline].map((path) => project.read(path));
  if (texts.some((text) => LISTS_PLUGIN.test(text))) return {};
  if (texts.some((text) => LISTS_FLAKY.test(text))) {
    throw new Declined(`The project uses the package flaky, which cannot be installed beside ${PLUGIN}.`);
  }

  const listed = manifests.map((path) => changed(project, [path], (text) => withPlugin(path, text)));
  const files: NewTexts = Object.assign({}, ...listed);
  refuseLocked(project, Object.keys(files), `Mark the test as flaky, add ${PLUGIN}`);
  const installed = changed(project, pipeline, (text) => text.replace(PIP_INSTALLS_PYTEST, `$& ${PLUGIN}`));
  if (Object.keys({ ...files, ...installed }).length > 0) return { ...files, ...installed };
  throw new Declined(`A retry needs ${PLUGIN}, and no manifest says where pytest comes from.`);
}

function withPlugin(path: string, text: string): string {
  // In tox.ini, a line that says "pytest" may as well be the command.
  const end = path.endsWith(".ini") ? text.search(/^commands/m) : -1;
  const [head, tail] = end < 0 ? [text, ""] : [text.slice(0, end), text.slice(end)];
  const way = WAYS_TO_LIST_PYTEST.find(([files, pattern]) => files.test(path) && pattern.test(head));
  return way ? head.replace(way[1], way[2].replace("\n", newlineOf(text))) + tail : text;
}
