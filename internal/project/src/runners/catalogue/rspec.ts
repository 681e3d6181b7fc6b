import { flagValue, quote, quotePath } from "../../shell/words.ts";
import { withFlags } from "../flags.ts";
import { ownStart } from "../picking.ts";
import type { Project, Runner } from "../runner.ts";

const command = /(?<![^\s/])rspec(?= |$)/;
const LOADING = / (?:-r|--require|-I|-O|--options)[= ]\S+/g;
const READABLE = /^(?:-f|--format=)?(?:j|json|RspecJunitFormatter)$/;
const OWN_FORMAT = / (?:-f|--format)/;

/** Each formatter is followed by its own `--out`. */
function pathIn(words: readonly string[]): string | undefined {
  const paths = words.map((word, at) => READABLE.test(word) && flagValue(words.slice(at + 1, at + 3), "--out", "-o"));
  return paths.find(Boolean) || undefined;
}

function lineOf(project: Project, flags: string[]): string {
  const { paths, only = [], picked = [] } = project;
  const start = ownStart(project, command, LOADING) ?? (paths.includes("Gemfile") ? "bundle exec rspec" : "rspec");
  // An example with no description gets one only as it runs, so no filter can find it.
  const isNamed = picked.every(({ name }) => !/ (?:is expected|should) (?:not )?to /.test(name));
  const names = isNamed ? picked.map(({ name }) => `--example ${quote(name)}`) : [];
  return [start, ...flags, ...names, ...only.map(quotePath)].join(" ");
}

export const rspec: Runner = {
  id: "rspec",
  language: ".rb",
  name: "RSpec",
  recognise: { command, markers: [{ files: "{Gemfile,*.gemspec}", says: /rspec/ }, { files: ".rspec" }] },
  config: { files: [".rspec"] },
  filter: { flags: ["--tag", "-t", "--example", "-e", "--pattern", "--exclude-pattern", "--only-failures"] },
  retry: { plugins: ["rspec-retry", "rspec/retry"] },
  report: {
    job: { needs: "Ruby", script: ["bundle install", "bundle exec rspec"] },
    pathIn,
    // A formatter on the command line replaces the usual one, and the log would be empty.
    command: (line, stem) =>
      withFlags(line, command, `${OWN_FORMAT.test(line) ? "" : "--format progress "}--format json --out ${stem}.json`),
    path: (stem) => `${stem}.json`,
  },
  run: (project) => ({
    command: lineOf(project, [
      "--format progress --format json --out {report}",
      project.stopsAtFailure ? "--fail-fast" : "--no-fail-fast",
    ]),
  }),
  rerun: (project) => lineOf(project, []),
};
