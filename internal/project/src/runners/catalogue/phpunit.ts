import { posix } from "node:path";
import { flagValue, quote } from "../../shell/words.ts";
import { withFlags } from "../flags.ts";
import { anyOfExactly, ownStart } from "../picking.ts";
import type { Project, Runner } from "../runner.ts";

const command = /(?<![^\s/])(?:phpunit|artisan test)(?= |$)/;
const CONFIG = "phpunit{.xml,.xml.dist,.dist.xml}";
const CONFIGURED = /^phpunit(?:\.xml|\.xml\.dist|\.dist\.xml)$/;
const LOADING = / (?:-c|--configuration|--bootstrap)[= ]\S+/g;
/** A scratch checkout has no `vendor`, and a link to the user's would load the user's code. */
const INSTALL = "{ [ -d vendor ] || composer install --no-interaction; }";

function installedProgram({ read }: Project): string | undefined {
  const manifest = read("composer.json");
  if (manifest.includes('"pestphp/pest"')) return "vendor/bin/pest";
  return manifest.includes('"phpunit/phpunit"') ? "vendor/bin/phpunit" : undefined;
}

/** Before version 10 it takes only one path, so files are picked by their classes' names. */
function filterOf({ only, picked }: Project): string[] {
  if (!only) return [];
  const classes = anyOfExactly(only.map((path) => posix.parse(path).name));
  const methods = picked
    ? `${anyOfExactly(picked.map(({ name }) => name.split(" with data set ")[0] ?? name))}\\b`
    : "";
  return [`--filter ${quote(`/\\b${classes}::${methods}/`)}`];
}

function lineOf(project: Project, flags: string[]): string {
  const own = ownStart(project, command, LOADING);
  const hasSuite = own?.match(LOADING) || project.paths.some((path) => CONFIGURED.test(path));
  const start = own ?? installedProgram(project) ?? "phpunit";
  return [start, ...flags, ...filterOf(project), ...(hasSuite ? [] : ["tests"])].join(" ");
}

export const phpunit: Runner = {
  id: "phpunit",
  language: ".php",
  name: "PHPUnit",
  recognise: { command, markers: [{ files: CONFIG }, { files: "composer.json", says: /"phpunit\/phpunit"/ }] },
  config: { files: [CONFIG] },
  filter: {
    flags: ["--filter", "--exclude-filter", "--group", "--exclude-group", "--testsuite", "--exclude-testsuite"],
    keys: ["testsuite.directory", "testsuite.file", "testsuite.exclude", "phpunit.groups", "defaultTestSuite"],
  },
  report: {
    job: { needs: "PHP and Composer", script: ["composer install", "vendor/bin/phpunit"] },
    pathIn: (words) => flagValue(words, "--log-junit"),
    command: (line, stem) => withFlags(line, command, `--log-junit ${stem}.xml`),
  },
  run: (project) => {
    const line = lineOf(project, [
      "--no-coverage --log-junit {report}",
      ...(project.stopsAtFailure ? ["--stop-on-failure"] : []),
    ]);
    return { command: project.paths.includes("composer.json") ? `${INSTALL} && ${line}` : line };
  },
  rerun: (project) => lineOf(project, []),
};
