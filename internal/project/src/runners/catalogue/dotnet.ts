import { posix } from "node:path";
import { flagValue, flagValues, quote, quotePath } from "../../shell/words.ts";
import { withFlags } from "../flags.ts";
import { ownStart } from "../picking.ts";
import { eachOf } from "../printed-report.ts";
import type { Project, Runner } from "../runner.ts";

const command = /(?<!\S)dotnet test(?= |$)/;
const BUILDING = / (?:(?:-c|--configuration|-f|--framework|-s|--settings)[= ]\S+|[^\s-]\S*\.(?:slnx?|[cfv][sb]proj))/g;
const PROJECT = /\.(?:cs|fs|vb)proj$/;
const OF_TESTS = /Microsoft\.NET\.Test\.Sdk|MSTest\.Sdk|<IsTestProject>\s*true/i;
/** Only a path that starts with a variable, as `$PWD/…` does: a relative one starts in each test project's own folder. */
const JUNIT_PATH = /\bjunit;.*?LogFilePath=(\$[^;]+)/i;
/** The logger fills in `{assembly}` and its like. `${NAME}` is the shell's. */
const PLACEHOLDER = /(?<!\$)\{\w+\}/g;
/** Under a fixed name, each project and framework would overwrite the one before. A prefix gets the framework and the time. */
const loggerFor = (prefix: string): string => `--logger "trx;LogFilePrefix=${prefix}"`;
const reportsOf = (prefix: string): string => `**/${prefix}_net*.trx`;

function pathIn(words: readonly string[]): string | undefined {
  const logger = flagValues(words, "--logger", "-l").find((each) => /^trx\b/i.test(each));
  if (!logger) return JUNIT_PATH.exec(words.join(";"))?.[1]?.replace(PLACEHOLDER, "*");
  const [prefix, name] = ["LogFilePrefix", "LogFileName"].map((key) => flagValue(logger.split(";"), key));
  return prefix ? reportsOf(prefix) : `**/${posix.basename(name ?? "*.trx")}`;
}

/** `dotnet test` finds what to test only in a folder that has just one solution or project. */
function linesOf(project: Project): string[] {
  const { paths, read, picked } = project;
  const names = picked?.map(({ classname, name }) => `FullyQualifiedName~${classname}.${name.replace(/\W.*/s, "")}`);
  const filter = names ? ` --filter ${quote([...new Set(names)].join("|"))}` : "";
  const own = ownStart(project, command, BUILDING);
  const here = paths.filter((path) => !path.includes("/") && (PROJECT.test(path) || /\.slnx?$/.test(path)));
  const isOneSolution = here.length === 1 && !PROJECT.test(here.join());
  const projects = own || isOneSolution ? [] : paths.filter((path) => PROJECT.test(path) && OF_TESTS.test(read(path)));
  const starts =
    projects.length > 0 ? projects.map((path) => `dotnet test ${quotePath(path)}`) : [own ?? "dotnet test"];
  return starts.map((start) => start + filter);
}

export const dotnet: Runner = {
  id: "dotnet",
  language: ".cs",
  name: ".NET",
  recognise: { command, markers: [{ files: "*.{cs,fs,vb}proj", says: OF_TESTS, anywhere: true }] },
  config: { files: ["*.runsettings"] },
  filter: { flags: ["--filter"], keys: ["TestCaseFilter"] },
  retry: { flags: ["--retry-failed-tests"], annotation: /\[Retry(?:Fact|Theory)?(?=[(\]])/ },
  report: {
    job: { needs: "the .NET SDK", script: ["dotnet test"] },
    pathIn,
    command: (line, stem) => withFlags(line, command, loggerFor(posix.basename(stem))),
    path: (stem) => reportsOf(posix.basename(stem)),
  },
  run: (project) => ({
    command: eachOf(linesOf(project).map((line) => `${line} ${loggerFor("gauntlet")}`)),
    reports: reportsOf("gauntlet"),
  }),
  rerun: (project) => linesOf(project).join("; "),
};
