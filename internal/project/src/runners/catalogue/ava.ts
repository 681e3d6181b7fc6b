import { quote } from "../../shell/words.ts";
import { withFlags } from "../flags.ts";
import { alsoInto, outputFileIn } from "../printed-report.ts";
import type { Project, Runner } from "../runner.ts";
import { fromTestScript, typedByHand, withoutFlags } from "../test-script.ts";

const command = /(?<![^\s/])ava(?= |$)/;
const fallback = "ava";
const OVERRIDING = / (?:--(?:tap|verbose|fail-fast)|-[tvw])(?= |$)/g;

/** A report puts a test's file before its title, and `--match` takes only the title. */
function matchFlags({ picked = [] }: Project): string[] {
  return picked.map(({ name }) => `--match=${quote(name.split(" › ").at(-1) ?? name)}`);
}

export const ava: Runner = {
  id: "ava",
  language: ".js",
  name: "AVA",
  recognise: {
    command,
    markers: [{ files: "package.json", says: /"ava"\s*:/ }, { files: "ava.config.*" }],
    ownsTest: ({ imports }) => imports.includes("ava"),
  },
  config: { files: ["ava.config.*"], shared: { "package.json": ["ava"] } },
  filter: { flags: ["-m", "--match"], keys: ["files", "match"], byName: /\s--match\b/ },
  report: {
    job: { needs: "Node.js", script: ["npm ci", "npx --no -- ava"] },
    pathIn: (words) => (words.includes("--tap") || words.includes("-t") ? outputFileIn(words) : undefined),
    command: (line, stem) => alsoInto(`${stem}.tap`, withFlags(line, command, "--tap")),
    path: (stem) => `${stem}.tap`,
  },
  run: (project) => {
    // The file's part of each name depends on which files run, so naming only some would rename their tests.
    const whole = { ...withoutFlags(project, OVERRIDING, command), only: undefined };
    const flags = ["--tap --no-fail-fast", ...matchFlags(project), "> {report}"].join(" ");
    return { command: fromTestScript(whole, { command, fallback, flags }) };
  },
  rerun: (project) => typedByHand(project, { command, fallback, flags: matchFlags(project).join(" ") }),
};
