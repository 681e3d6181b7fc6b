import { isFixture, isVendored } from "../../paths/index.ts";
import { flagValues, quote, quotePath } from "../../shell/words.ts";
import { nodeReporter } from "../node-reporter.ts";
import { anyOfExactly } from "../picking.ts";
import type { Project, Runner, TestFile } from "../runner.ts";
import { fromTestScript, typedByHand } from "../test-script.ts";

const command = /(?<![^\s/])(?:node|tsx)(?: [^|;]*?)? --test(?= |$)/;
const SUBTEST = "t.test(";
const FOUND_BY_NODE = /\.test\.[cm]?js$/;
const TEST_FLAG = / --test(?= |$)/;
const OWN_TEST_FLAG = / --test(?= --test-reporter=spec )/;

function reporters(reporter: string, destination: string): string {
  const to = (name: string, place: string): string => `--test-reporter=${name} --test-reporter-destination=${place}`;
  return `${to("spec", "stdout")} ${to(reporter, destination)}`;
}

function ownsTest({ imports }: TestFile): boolean {
  return imports.includes("node:test");
}

function fallbackFor({ paths, tests, read }: Project): string {
  const declaring = new Set(tests.map(({ path }) => path));
  // A file may leave it to a helper to declare its tests.
  const others = paths.filter(
    (path) => FOUND_BY_NODE.test(path) && !declaring.has(path) && !isFixture(path) && !isVendored(path),
  );
  const files = [...tests.filter(ownsTest).map(({ path }) => path), ...others];
  const needsLoader = files.some((path) => /tsx?$/.test(path)) && read("package.json").includes('"tsx"');
  return `node ${needsLoader ? "--import tsx " : ""}--test ${files.map(quotePath).join(" ")}`;
}

/** A subtest starts only if the test around it runs, and a report does not tell that test from a `describe`. */
function nameFlag({ picked, read }: Project): string[] {
  const titles = picked?.map(({ path, suite, name }) => {
    const parts = name.split(" > ");
    return (read(path).includes(SUBTEST) ? suite || parts[0] : parts.at(-1)) ?? name;
  });
  return titles ? [`--test-name-pattern=${quote(`^${anyOfExactly(titles)}$`)}`] : [];
}

export const node: Runner = {
  id: "node",
  language: ".js",
  name: "node:test",
  recognise: { command, markers: [{ files: "package.json", says: /\b(node|tsx) [^"]*--test[ "]/ }], ownsTest },
  config: { files: ["node.config.json"] },
  filter: {
    flags: ["--test-name-pattern", "--test-skip-pattern", "--test-only"],
    keys: ["test-name-pattern", "test-skip-pattern", "test-only"],
    byName: /\s--test-(?:name-pattern|only)\b/,
  },
  retry: { flags: ["--test-rerun-failures"], keys: ["test-rerun-failures"] },
  report: {
    job: { needs: "Node.js", script: ["npm ci", "node --test"] },
    pathIn: (words) => flagValues(words, "--test-reporter-destination").find((path) => path.endsWith(".xml")),
    // Node reads no flag that comes after a file, and a package's script may name one.
    command: (line, stem) =>
      TEST_FLAG.test(line)
        ? line.replace(TEST_FLAG, () => ` --test ${reporters("junit", `${stem}.xml`)}`)
        : `NODE_OPTIONS="$NODE_OPTIONS ${reporters("junit", `${stem}.xml`)}" ${line}`,
  },
  run: (project) => {
    const flags = [reporters("{helpers}/reporter.mjs", "{report}"), ...nameFlag(project)].join(" ");
    const line = fromTestScript(project, { command, fallback: fallbackFor(project), flags });
    return {
      // `--test` only starts a process for each file, so one file is quicker without it.
      command: project.stopsAtFailure && project.only?.length === 1 ? line.replace(OWN_TEST_FLAG, "") : line,
      helpers: { "reporter.mjs": nodeReporter(project.stopsAtFailure) },
    };
  },
  rerun: (project) =>
    typedByHand(project, { command, fallback: fallbackFor(project), flags: nameFlag(project).join() }),
  environment: () => ({ NODE_TEST_CONTEXT: undefined }),
};
