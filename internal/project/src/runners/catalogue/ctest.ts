import { posix } from "node:path";
import { flagValue, quote } from "../../shell/words.ts";
import { withFlags } from "../flags.ts";
import { anyOfExactly } from "../picking.ts";
import type { Project, Runner } from "../runner.ts";

const command = /(?<![^\s/])ctest(?= |$)/;
const SETUP =
  "CTest writes a report only from CMake 3.21 on. Check the job's image, and require that in cmake_minimum_required.";
const REQUIRES_3_21 = /cmake_minimum_required\s*\(\s*VERSION\s+(?:3\.(?:2[1-9]|[3-9]\d)|[4-9]\.)/i;

/** `build` is a word of a shell line. */
function lineOf({ picked }: Project, build: string): string {
  const names = picked ? ` -R ${quote(`^${anyOfExactly(picked.map(({ name }) => name))}$`)}` : "";
  return `cmake -S . -B ${build} && cmake --build ${build} --parallel 2 && ctest --test-dir ${build} --output-on-failure${names}`;
}

/** A relative path starts in the folder of the tests. */
function pathIn(words: readonly string[]): string | undefined {
  const path = flagValue(words, "--output-junit");
  if (!path || /^[$/]/.test(path)) return path;
  return flagValue(words, "--preset") ? undefined : posix.join(flagValue(words, "--test-dir") ?? ".", path);
}

export const ctest: Runner = {
  id: "ctest",
  language: ".c",
  name: "CTest",
  recognise: {
    command,
    markers: [{ files: "CMakeLists.txt", says: /\b(?:enable_testing\s*\(|include\s*\(\s*CTest\b)/i, anywhere: true }],
    isEnough: ({ paths }) => paths.includes("CMakeLists.txt"),
  },
  config: { files: ["CTestCustom.cmake{,.in}"] },
  filter: { flags: ["-R", "--tests-regex", "-E", "--exclude-regex", "-L", "--label-regex", "-LE", "--label-exclude"] },
  retry: { flags: ["--repeat", "--rerun-failed"] },
  report: {
    job: {
      needs: "CMake 3.21 or later, and a compiler",
      script: ["cmake -S . -B build", "cmake --build build", "ctest --test-dir build"],
    },
    pathIn,
    command: (line, stem) => withFlags(line, command, `--output-junit "$PWD/${stem}.xml"`),
    setup: { task: SETUP, done: REQUIRES_3_21 },
  },
  run: (project) => {
    const flags = `${project.stopsAtFailure ? "--stop-on-failure " : ""}--output-junit {report}`;
    // The folder may have served another version of the code, whose options the cache would keep.
    return { command: `rm -f {helpers}/cmake/CMakeCache.txt && ${lineOf(project, "{helpers}/cmake")} ${flags}` };
  },
  rerun: (project) => lineOf(project, "build"),
};
