import { posix } from "node:path";
import { flagValue, quote } from "../../shell/words.ts";
import { anyOfExactly } from "../picking.ts";
import { alsoInto, outputFileIn } from "../printed-report.ts";
import type { Project, Runner } from "../runner.ts";

const command = /(?<!\S)go test(?= |$)|gotestsum/;
const BUILD_FLAGS = / (?:-tags[= ]\S+|-race\b)/g;

function targetsOf({ only, picked, testScript }: Project): string {
  if (!only) return "./...";
  const flags = testScript.find((step) => command.test(step))?.match(BUILD_FLAGS) ?? [];
  const packages = new Set(only.map((path) => (path.includes("/") ? quote(`./${posix.dirname(path)}`) : ".")));
  const names = picked ? [`-run ${quote(patternFor(picked.map(({ name }) => name)))}`] : [];
  return [...flags.map((flag) => flag.trim()), ...names, ...packages].join(" ");
}

/** `-run` has one pattern for each level of subtests, so it can name a subtest only if it names nothing else. */
function patternFor(names: readonly string[]): string {
  const paths = names.map((name) => name.split("/"));
  const levels = paths.length === 1 ? paths.flat().map((part) => [part]) : [paths.map(([test = ""]) => test)];
  return levels.map((level) => `^${anyOfExactly(level)}$`).join("/");
}

export const go: Runner = {
  id: "go",
  language: ".go",
  name: "Go",
  recognise: { command, markers: [{ files: "go.mod" }], skipsNested: true },
  filter: { flags: ["-run", "-skip", "-short", "-tags"], byName: /\s-run\b/ },
  retry: { flags: ["--rerun-fails"] },
  report: {
    job: { needs: "Go", script: ["go test ./..."] },
    pathIn: (words) =>
      flagValue(words, "--junitfile", "--jsonfile") ?? (words.includes("-json") ? outputFileIn(words) : undefined),
    command: (line, stem) =>
      line.includes("gotestsum")
        ? line.replace(/gotestsum\S*/, (tool) => `${tool} --jsonfile ${stem}.json`)
        : alsoInto(`${stem}.json`, line.replace(/go test(?!.* -json\b)/, "$& -json")),
    path: (stem) => `${stem}.json`,
  },
  // `go vet` is a linter. It would refuse one side's tests, or a mutant, that compile.
  run: (project) => ({
    command: `go test -json -count=1 -vet=off${project.stopsAtFailure ? " -failfast" : ""} ${targetsOf(project)} > {report}`,
  }),
  rerun: (project) => `go test ${targetsOf(project)}`,
};
