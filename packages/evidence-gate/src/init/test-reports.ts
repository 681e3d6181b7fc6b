import { posix } from "node:path";
import { expand, mapping, strings } from "@gauntlet/ci";
import {
  type Files,
  folderOf,
  parseManifest,
  type Reporting,
  RUNNERS,
  type Runner,
  runnerStartedBy,
  scriptsOf,
  setupTask,
  wordsIn,
} from "@gauntlet/project";
import { type Advice, advise } from "./advice.ts";
import { commandsOf, pathFrom, type ShellCommand } from "./ci/commands.ts";
import type { SurveyedJob } from "./ci/pipeline.ts";
import type { ReportSource } from "./job-check.ts";

/** A command that only names a runner: to print it, to install it or to ask its version. Maven's `install` runs tests. */
const NOT_A_RUN =
  /^(echo|printf|which|cd|export)\b|^(?!\S*(mvn|gradle))(\S+ ){1,3}(install|i|add|require|get) | --(version|help)\b/;
const PACKAGE_SCRIPT = /^(?:\w+=\S+ )*(?:npm|pnpm|yarn|bun) (?:run(?:-script)? )?([\w:.-]+)/;
/** A task runner or a script whose name says that it tests. */
const TEST_SCRIPT =
  /^(tox|nox|(make|just|task|rake|composer|bundle exec rake)( .*)? \S*(test|spec|check)\S*|(\.\/|(ba)?sh )\S*test\S*)( |$)/;

/** A runner that we can advise on. */
type Advised = Runner & { report: Reporting };

const ADVISED = RUNNERS.filter((runner): runner is Advised => runner.report !== undefined);

interface Run {
  runner: Advised;
  command: ShellCommand;
  /** The command, and those of the package script that it calls. */
  lines: string[];
  /** The command inside that script, when it is not the last and so gets none of the flags that are passed on. */
  buried?: ShellCommand;
}

/** The runners that the repository's files point to, each with the folder where it starts. */
export function runnersIn(files: Files): { runner: Advised; dir: string }[] {
  return ADVISED.flatMap((runner) => {
    const dir = folderOf(runner, files);
    return dir === undefined ? [] : { runner, dir };
  });
}

/** The JUnit reports that a job writes or, once the advice is followed, will write. `stem` names a new one. */
export function testSource(job: SurveyedJob, files: Files, stem: string): ReportSource | undefined {
  const runs = job.commands.flatMap((command) => runOf(command, files));
  const source = { type: "tests", job, tool: [...new Set(runs.map(({ runner }) => runner.name))].join(", ") } as const;
  const declared = strings(mapping(job.artifacts.reports).junit);
  if (declared.length > 0) return { ...source, reports: declared, advice: [] };

  const shard = job.copies > 1 ? "-$CI_NODE_INDEX" : "";
  const outputs =
    runs.length > 0
      ? runs.map((run, index) => outputOf(run, job, files, `${stem}${runs.length > 1 ? `-${index + 1}` : ""}${shard}`))
      : indirectOutput(job, files, stem + shard);
  const reports = [...new Set(outputs.map(({ report }) => report))];
  return outputs.length > 0 ? { ...source, reports, advice: outputs.flatMap(({ advice }) => advice) } : undefined;
}

function runOf(command: ShellCommand, files: Files): Run[] {
  if (NOT_A_RUN.test(command.text)) return [];
  const called = commandsOf(packageScripts(command, files)).map(({ text }) => ({ text, dir: command.dir }));
  const lines = [command, ...called].map(({ text }) => text);
  const runner = runnerStartedBy(lines, ADVISED);
  const buried = called.slice(0, -1).find(({ text }) => runner?.recognise.command.test(text));
  return runner ? [{ runner, command, lines, buried }] : [];
}

function packageScripts({ text, dir }: ShellCommand, files: Files): string[] {
  const name = PACKAGE_SCRIPT.exec(text)?.[1];
  return name ? strings(scriptsOf(parseManifest(files.read(posix.join(dir, "package.json"))))[name]) : [];
}

interface Output {
  report: string;
  advice: Advice[];
}

function outputOf({ runner, command, lines, buried }: Run, job: SurveyedJob, files: Files, stem: string): Output {
  const words = [...lines, job.variables.PYTEST_ADDOPTS ?? ""].flatMap((line) => wordsIn(expand(line, job.variables)));
  const written = runner.report.pathIn?.(words);
  if (written) return { report: pathFrom(command.dir, written), advice: [] };
  const { report, line, setup } = reportingWith(runner, buried ?? command, files, stem);
  const where = buried ? `, by changing the script in ${posix.join(command.dir, "package.json")}` : "";
  const message = `Have ${runner.name} write JUnit XML in the job ${job.name}${where}. ${setup}`.trim();
  return {
    report,
    advice: [advise("report_not_written", message, { replace: { from: (buried ?? command).text, to: line } })],
  };
}

/** A job that runs its tests through `make`, `tox` or a script, which `init` does not read. */
function indirectOutput(job: SurveyedJob, files: Files, stem: string): Output[] {
  const command = job.commands.find(
    ({ text }) => TEST_SCRIPT.test(text) || /^(npm|pnpm|yarn) (run )?test\b/.test(text),
  );
  if (!command) return [];
  const found = runnersIn(files);
  const runner = (found.find(({ dir }) => dir === command.dir) ?? found[0])?.runner;
  const usual = { text: runner?.report.job.script.at(-1) ?? "", dir: command.dir };
  const planned = runner ? reportingWith(runner, usual, files, stem) : undefined;
  if (planned && !runner?.report.command) return [{ report: planned.report, advice: [] }];

  const report = planned?.report ?? pathFrom(command.dir, `${stem}.xml`);
  const how = planned ? ` With ${runner?.name}, that is \`${planned.line}\`. ${planned.setup}` : "";
  const message = `Have \`${command.text}\` write JUnit XML to ${report} in the job ${job.name}.${how}`.trim();
  return [{ report, advice: [advise("report_not_written", message)] }];
}

export function reportingWith(
  runner: Advised,
  { text, dir }: ShellCommand,
  files: Files,
  stem: string,
): { line: string; report: string; setup: string } {
  const { command, pathIn, path } = runner.report;
  return {
    line: command?.(text, stem) ?? text,
    report: pathFrom(dir, pathIn?.(wordsIn(text)) ?? path?.(stem) ?? `${stem}.xml`),
    setup: setupTask(runner, files) ?? "",
  };
}
