import { flagValue, flagValues, quote } from "../../shell/words.ts";
import { withFlags } from "../flags.ts";
import { anyOfExactly } from "../picking.ts";
import { outputFileIn } from "../printed-report.ts";
import type { Project, Runner } from "../runner.ts";
import { fromTestScript, typedByHand, withoutFlags } from "../test-script.ts";

const command = /(?<![^\s/])_?mocha(?:\.js)?(?= |$)/;
const fallback = "mocha";
/** Of two values for one flag, Mocha takes the later. */
const OVERRIDING = / (?:-R \S+|(?:-O|--reporter-options?)[= ]\S+|-[bw](?= |$))/g;
const loading =
  / (?:(?:--config|--require|-r|--import|--loader|--file|--ui|-u|--timeout|-t|--node-option|-n)[= ]\S+|--(?:exit|delay|experimental-\S+))/g;
/** Its own `xunit` reporter writes JUnit XML. */
const REPORTER = "--reporter xunit --reporter-options output=";

function grepFlag({ picked }: Project): string[] {
  const titles = picked?.map(({ classname, name }) => `${classname} ${name}`.trim());
  return titles ? [`--grep ${quote(`^${anyOfExactly(titles)}$`)}`] : [];
}

function pathIn(words: readonly string[]): string | undefined {
  const options = flagValues(words, "--reporter-options", "--reporter-option", "-O").flatMap((list) => list.split(","));
  const reporter = flagValues(words, "--reporter", "-R").at(-1);
  if (reporter === "mocha-junit-reporter")
    return flagValue(options, "mochaFile") ?? flagValue(words, "MOCHA_FILE") ?? "test-results.xml";
  if (reporter === "xunit") return flagValue(options, "output");
  return reporter === "tap" ? outputFileIn(words) : undefined;
}

export const mocha: Runner = {
  id: "mocha",
  language: ".js",
  name: "Mocha",
  recognise: {
    command,
    markers: [{ files: "package.json", says: /"mocha"\s*:/ }, { files: ".mocharc*" }],
    ownsTest: ({ imports }) => imports.includes("mocha"),
  },
  config: { files: [".mocharc*"], shared: { "package.json": ["mocha"] } },
  filter: {
    flags: ["-g", "--grep", "-f", "--fgrep", "--invert", "--ignore", "--exclude"],
    keys: ["spec", "grep", "fgrep", "invert", "ignore", "exclude", "extension", "recursive"],
    byName: /\s(?:-g|--grep)\b/,
  },
  retry: { flags: ["--retries"], keys: ["retries"] },
  report: {
    job: { needs: "Node.js", script: ["npm ci", "npx --no -- mocha"] },
    pathIn,
    command: (line, stem) => withFlags(line, command, `${REPORTER}${stem}.xml`),
  },
  run: (project) => {
    const flags = [`${REPORTER}{report}`, project.stopsAtFailure ? "--bail" : "--no-bail", ...grepFlag(project)];
    const call = { command, fallback, loading, flags: flags.join(" ") };
    return { command: fromTestScript(withoutFlags(project, OVERRIDING, command), call) };
  },
  rerun: (project) => typedByHand(project, { command, fallback, loading, flags: grepFlag(project).join() }),
};
