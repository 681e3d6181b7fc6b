// A missed coverage threshold gives the exit code of a failing test, and many tools do not even check it once a test has failed.
import { posix } from "node:path";
import { type Files, foldersAbove, pathMatcher, settingsIn } from "@gauntlet/project";
import type { Threshold } from "../../facts.ts";
import { stepsReachedBy } from "./script-traits.ts";

/** Each pattern is held against the command, and each setting in the form `a.b=value`. */
interface Enforcer {
  command: RegExp;
  files?: string[];
  sets: RegExp;
  /** What turns the measuring on, where the command alone does not. */
  on?: RegExp;
  off?: RegExp;
  /** Whether it checks after a failing test. */
  checks?(text: string): boolean;
}

/** Such a command names a tool and does not start it. */
const ADDS_PACKAGES = /\b(?:pip3?|npm|pnpm|yarn|uv|poetry|gem) (?:install|add|i)\b/;

const ENFORCERS: Enforcer[] = [
  {
    command: /\bpy\.?test\b/,
    files: ["{.,}pytest.{ini,toml}", "pyproject.toml", "setup.cfg", "tox.ini", ".coveragerc"],
    sets: /(?:--cov-fail-under|\.fail_under)[= ",]+0*[1-9]/,
    on: /--cov(?![\w-])/,
    off: /--no-cov(?![\w-])|--cov-fail-under[= ]0(?![\d.])/,
    checks: (text) => !text.includes("--no-cov-on-fail"),
  },
  {
    command: /\bjest\b|\b(?:react-scripts|craco) test\b/,
    files: ["jest.config.*", "package.json"],
    sets: /coverageThreshold/,
    on: /--coverage(?![\w-])|collectCoverage(?:=true| |$)/m,
    off: /--coverage=false|--no-coverage/,
    checks: () => true,
  },
  {
    command: /\bvitest\b/,
    files: ["vite{,st}.{,*.}config.*"],
    sets: /coverage\.thresholds/,
    on: /--coverage(?![\w.-])|coverage\.enabled(?!=false)/,
    off: /--coverage(?:\.enabled)?=false|--no-coverage/,
    checks: (text) => /coverage\.reportOnFailure(?:=true| |$)/m.test(text),
  },
  {
    command: /\b(?:c8|nyc) /,
    files: ["{.c8rc,.nycrc}{,.*}", "{c8,nyc}.config.*", "package.json"],
    sets: /--100\b|(?:--|\.|")check-?[cC]overage(?!"?[=:] ?false)/,
    checks: () => true,
  },
  {
    command: /\b(?:rspec|rake|rails)\b/,
    files: [".simplecov", "{spec,test}/*_helper.rb"],
    sets: /^[^#\n]*\b(?:minimum_coverage|maximum_coverage_drop|refuse_coverage_drop)/m,
  },
  {
    command: /\bmvnw? .*\b(?:verify|install|jacoco:check)\b/,
    files: ["pom.xml"],
    sets: /jacoco-maven-plugin.*\.minimum=/,
  },
  {
    command: /\bgradlew? .*\b(?:check|build|\w+CoverageVerification|koverVerify)\b/,
    files: ["build.gradle{,.kts}"],
    sets: /^\s*(?:violationRules|minBound)\b/m,
  },
  { command: /\bcargo (?:llvm-cov|tarpaulin)\b/, sets: /--fail-under/ },
  { command: /\bdotnet test\b/, sets: /p:Threshold=/ },
];

/** The coverage threshold that the lines enforce while they run the tests. */
export async function thresholdOf(lines: readonly string[], files: Files): Promise<Threshold | undefined> {
  for (const { text: command, dir, isRedirected } of stepsReachedBy(lines, files)) {
    for (const { files: globs = [], sets, on, off, checks } of ENFORCERS.filter((each) => each.command.test(command))) {
      if (off?.test(command) || ADDS_PACKAGES.test(command)) continue;
      const folders = foldersAbove(`${dir}/`).map((folder) => posix.join(folder, "."));
      const isOwn = pathMatcher(folders.flatMap((folder) => globs.map((glob) => posix.join(folder, glob))));
      const texts = new Map([["the command", command]]);
      for (const path of files.paths.filter(isOwn)) texts.set(path, await flattened(path, files.read(path)));
      const all = [...texts.values()].join("\n");
      const [place] = [...texts].find(([, text]) => sets.test(text)) ?? [];
      if (place && (on?.test(all) ?? true)) return { place, isTold: !isRedirected && (checks?.(all) ?? false) };
    }
  }
  return undefined;
}

/** A package's scripts count only where the command reaches them. Ruby and Gradle's scripts have no parser here. */
async function flattened(path: string, text: string): Promise<string> {
  const settings = (await settingsIn(path, text))?.filter(({ keys }) => keys[0] !== "scripts");
  return settings?.map(({ keys, value }) => `.${keys.join(".")}=${value}`).join("\n") ?? text;
}
