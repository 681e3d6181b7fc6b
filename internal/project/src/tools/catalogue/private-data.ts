import type { Tool } from "../tool.ts";

export const PRIVATE_DATA_SCANNERS: Tool[] = [
  {
    name: "Gitleaks",
    kind: "secrets",
    files: [".gitleaksignore", "{.,}gitleaks.toml"],
    programs: ["gitleaks"],
    suppression: /(gitleaks:allow)/i,
  },
  { name: "TruffleHog", kind: "secrets", programs: ["trufflehog"], suppression: /(trufflehog:ignore)/i },
  {
    name: "secretlint",
    kind: "secrets",
    files: [".secretlintrc{,.*}"],
    ignoreFiles: [".secretlintignore"],
    keys: { "package.json": ["secretlint.rules"] },
    programs: ["secretlint"],
    suppression: /(secretlint-disable)/i,
  },
  {
    name: "detect-secrets",
    kind: "secrets",
    files: [".secrets.baseline"],
    suppression: /(pragma: ?(?:allow|white)list[ -](?:nextline )?secret)/i,
  },
  {
    name: "GitGuardian",
    kind: "secrets",
    signs: /gitguardian|ggshield/i,
    files: [".ggignore", "{.,}gitguardian.{yml,yaml}"],
    suppression: /\b(ggignore)\b/i,
  },
  {
    name: "pii-check",
    kind: "pii",
    files: [".pii-allow.{yml,yaml}"],
    programs: ["pii-check"],
    suppression: /(pii-check:allow)/i,
  },
];
