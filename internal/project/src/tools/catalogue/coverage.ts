import type { Tool } from "../tool.ts";

const ISTANBUL_KEYS = ["include", "exclude", "all", "extension", "lines", "branches", "functions", "statements"];

const TOOLS: Omit<Tool, "kind">[] = [
  {
    name: "coverage.py",
    keys: {
      ".coveragerc": [],
      "pyproject.toml": ["tool.coverage"],
      "{setup.cfg,tox.ini}": ["coverage:run", "coverage:report"],
    },
    harmless: [
      "html",
      "xml",
      "json",
      "lcov",
      "show_missing",
      "skip_covered",
      "precision",
      "sort",
      "parallel",
      "branch",
    ],
    programs: ["coverage"],
    flags: /^--(?:cov|no-cov|cov-fail-under|cov-config)(?:=|$)/,
    suppression: /(pragma:? ?no ?cover)/i,
  },
  {
    name: "c8 or nyc",
    keys: {
      "{.c8rc,.nycrc}{,.json,.yml,.yaml}": ISTANBUL_KEYS,
      "{c8,nyc}.config.*": ISTANBUL_KEYS,
      "package.json": ISTANBUL_KEYS.flatMap((key) => [`c8.${key}`, `nyc.${key}`]),
    },
    programs: ["c8", "nyc"],
    suppression: /((?:istanbul|[cv]8) ignore)/,
  },
  {
    name: "Vitest's coverage",
    keys: {
      "{vite,vitest}.{,*.}config.*": ["include", "exclude", "all", "extension", "thresholds"].map(
        (key) => `coverage.${key}`,
      ),
    },
    flags: /^--coverage\.(?:include|exclude|thresholds)/,
  },
  {
    name: "Jest's coverage",
    keys: {
      "{jest.config.*,package.json}": ["collectCoverageFrom", "coveragePathIgnorePatterns", "coverageThreshold"],
    },
    flags: /^--(?:collectCoverageFrom|coveragePathIgnorePatterns|coverageThreshold)/,
  },
  {
    name: "Node's coverage",
    flags: /^--test-coverage-(?:include|exclude|lines|branches|functions)/,
    suppression: /(node:coverage (?:ignore|disable))/,
  },
  {
    name: "JaCoCo",
    keys: {
      "pom.xml": ["jacoco-maven-plugin"],
      "*.gradle{,.kts}": ["jacocoTestReport", "jacocoTestCoverageVerification", "JacocoReport", "kover"],
    },
    harmless: ["version"],
  },
  { name: "Go's coverage", flags: /^--?coverpkg/ },
  { name: "SimpleCov", files: [".simplecov"], suppression: /(:nocov:)/ },
  {
    name: "gcov",
    files: ["{.,}lcovrc", "gcovr.cfg"],
    programs: ["gcovr", "lcov"],
    suppression: /((?:LCOV|GCOVR)_EXCL_\w{1,10})/,
  },
  {
    name: "PHPUnit's coverage",
    keys: { "phpunit.xml{,.dist}": ["source", "coverage.include", "coverage.exclude", "whitelist"] },
    suppression: /(@codeCoverageIgnore)/,
  },
  {
    name: "Coverlet",
    keys: {
      "*.{runsettings,csproj,props}": ["ExcludeByFile", "ExcludeByAttribute", "Configuration.Exclude", "Threshold"],
    },
    suppression: /(ExcludeFromCodeCoverage)/,
  },
  { name: "Tarpaulin", files: ["{.,}tarpaulin.toml"], suppression: /(tarpaulin_include|coverage\(off\))/ },
];

export const COVERAGE_TOOLS: Tool[] = TOOLS.map((tool) => ({ ...tool, kind: "coverage" }));
