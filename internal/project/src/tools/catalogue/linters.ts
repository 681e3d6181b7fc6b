import type { Tool } from "../tool.ts";

const NOQA = /(#\s?(?:(?:ruff|flake8): ?)?noqa)\b(?::\s?([A-Z]+\d[\w, ]*))?/i;
/** Bandit's rules, which Ruff and a plug-in of Flake8 number with an S. */
const BANDIT_RULE = /\bS\d{3}\b/;

const TOOLS: Omit<Tool, "kind">[] = [
  {
    name: "ESLint",
    files: ["eslint.config.*", ".eslintrc{,.*}", "eslint-suppressions.json"],
    ignoreFiles: [".eslintignore"],
    keys: { "package.json": ["eslintConfig", "eslintIgnore"] },
    programs: ["eslint"],
    // A comment that sets a rule's level, as in `/* eslint no-eval: off */`, silences it as well.
    suppression:
      /(?:\/\/|\/\*)\s*(eslint-disable(?:-next-line|-line)?|eslint(?= [\w@/-]+: ?\[?["']?(?:0|off)))(?:\s+(?!--)([\w@][\w@/, -]*))?/,
    securityRules:
      /security|no-(?:implied-)?eval|no-new-func|no-script-url|no-danger|no-unsanitized|no-secrets|no-v-html/,
  },
  {
    name: "Biome",
    keys: { "biome.{json,jsonc}": ["linter", "files", "extends", "vcs"] },
    programs: ["biome"],
    suppression: /(biome-ignore(?:-all|-start)?) lint(?:\/([\w/]+))?/,
    securityRules: /^security/,
  },
  {
    name: "Oxlint",
    files: [".oxlintrc.*"],
    programs: ["oxlint"],
    suppression: /(?:\/\/|\/\*)\s*(oxlint-disable(?:-next-line|-line)?)(?:\s+(?!--)([\w@][\w@/, -]*))?/,
    securityRules: /no-eval|no-new-func|no-danger/,
  },
  {
    name: "Ruff",
    keys: { "pyproject.toml": ["tool.ruff"], "{.,}ruff.toml": [] },
    harmless: ["format", "isort", "output-format", "target-version", "line-length", "fix", "show-fixes", "cache-dir"],
    programs: ["ruff"],
    suppression: NOQA,
    securityRules: BANDIT_RULE,
  },
  {
    name: "Flake8",
    keys: { "{.flake8,setup.cfg,tox.ini}": ["flake8"] },
    harmless: ["format", "max-line-length"],
    programs: ["flake8"],
    suppression: NOQA,
    securityRules: BANDIT_RULE,
  },
  {
    name: "Pylint",
    files: ["{.,}pylintrc"],
    keys: { "pyproject.toml": ["tool.pylint"], "{setup.cfg,tox.ini}": ["pylint"] },
    programs: ["pylint"],
    suppression: /(pylint: ?(?:disable(?:-next)?|skip-file))(?: ?= ?(?!all\b)([\w, -]+))?/,
    securityRules: /eval-used|exec-used|W012[23]/,
  },
  {
    name: "golangci-lint",
    keys: { ".golangci.{yml,yaml,toml,json}": [] },
    harmless: ["output", "timeout", "formatters", "concurrency"],
    programs: ["golangci-lint"],
    suppression: /(\/\/ ?nolint)\b(?:: ?(?!all\b)([\w, -]+))?/,
    securityRules: /gosec/,
  },
  {
    name: "RuboCop",
    files: [".rubocop*.yml"],
    programs: ["rubocop"],
    suppression: /(rubocop: ?(?:disable|todo)) (?:all\b|([\w/, ]+))/,
    securityRules: /Security|OutputSafety/,
  },
  {
    name: "Clippy",
    files: ["{.,}clippy.toml"],
    keys: { "Cargo.toml": ["lints.clippy"] },
    suppression: /(allow)\(clippy::(?:all\b|(\w+))/,
  },
  {
    name: "Roslyn",
    signs: /roslyn|C# Compiler|security.?code.?scan/i,
    keys: { "*.{csproj,props}": ["NoWarn", "AnalysisMode", "RunAnalyzers"] },
    suppression: /(#pragma warning disable)(?: +([\w, ]+))?/,
    securityRules: /SCS\d|CA[235]\d{3}/,
  },
  {
    name: "PHPStan",
    files: ["phpstan*.neon{,.dist}"],
    programs: ["phpstan"],
    // It checks types and has no security rule, so the second group always matches and no use of this is a blanket.
    suppression: /(@phpstan-ignore)()/,
  },
  {
    name: "PHP_CodeSniffer",
    signs: /phpcs|codesniffer/i,
    files: ["{.,}phpcs.xml{,.dist}"],
    suppression: /(phpcs:(?:ignoreFile|ignore|disable))(?: +(?!--)([\w., ]+))?/,
    securityRules: /Security|PreparedSQL/,
  },
  {
    name: "detekt",
    files: ["detekt*.{yml,yaml}", "detekt-baseline.xml"],
    suppression: /(@(?:file:)?Suppress)\("(?:all"|([\w.:-]+))/i,
  },
  {
    name: "PMD",
    files: ["pmd*.xml"],
    keys: { "pom.xml": ["maven-pmd-plugin"] },
    harmless: ["version"],
    suppression: /(\/\/ ?NOPMD|SuppressWarnings\((?="PMD))(?:"PMD\.(\w+))?/,
  },
  {
    name: "clang-tidy",
    files: [".clang-tidy"],
    suppression: /\b(NOLINT(?:NEXTLINE|BEGIN)?)\b(?:\((?!\*\))([^)]{1,200})\))?/,
    securityRules: /cert-|security/,
  },
  {
    name: "ShellCheck",
    files: ["{.,}shellcheckrc"],
    programs: ["shellcheck"],
    suppression: /(shellcheck disable)=(?:all\b|([\w,]+))/,
  },
];

export const LINTERS: Tool[] = TOOLS.map((tool) => ({ ...tool, kind: "linter" }));
