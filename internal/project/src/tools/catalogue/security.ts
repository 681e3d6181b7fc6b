import type { Tool } from "../tool.ts";

const TOOLS: Omit<Tool, "kind">[] = [
  {
    name: "Semgrep",
    signs: /semgrep|opengrep/i,
    files: ["{.,}semgrep.{yml,yaml}", ".semgrep/**"],
    ignoreFiles: [".semgrepignore"],
    ruleKeys: ["rules.id", "rules.message"],
    programs: ["semgrep", "opengrep"],
    suppression: /\b(nosem(?:grep)?)\b/i,
  },
  {
    name: "ast-grep",
    files: ["{.,}sgconfig.{yml,yaml}"],
    ruleKeys: ["id", "language", "rule"],
    programs: ["ast-grep"],
    suppression: /(ast-grep-ignore)/,
  },
  {
    name: "Bandit",
    files: [".bandit", "{.,}bandit.{yml,yaml}"],
    keys: { "pyproject.toml": ["tool.bandit"], "{setup.cfg,tox.ini}": ["bandit"] },
    programs: ["bandit"],
    suppression: /(#\s{0,8}nosec)\b/i,
  },
  { name: "gosec", files: [".gosec.json"], programs: ["gosec"], suppression: /(\/\/\s{0,8}nosec\b|gosec:disable)/i },
  {
    name: "CodeQL",
    keys: { "codeql-config.{yml,yaml}": [] },
    programs: ["codeql"],
    suppression: /\b(codeql|lgtm) ?\[[a-z]{1,10}\//i,
  },
  {
    name: "Sonar",
    keys: { "sonar-project.properties": [] },
    harmless: ["projectName", "projectVersion"],
    suppression: /(\bNOSONAR\b|SuppressWarnings\((?=.{0,80}(?:java|squid):S\d))/i,
  },
  { name: "Snyk", files: [".snyk"], ignoreFiles: [".dcignore"], programs: ["snyk"], suppression: /(deepcode ignore)/i },
  { name: "Bearer", files: ["{.,}bearer.{yml,yaml}", "bearer.ignore"], suppression: /(bearer:disable)/ },
  { name: "Brakeman", files: ["brakeman.ignore"], keys: { "brakeman.yml": [] }, programs: ["brakeman"] },
  { name: "njsscan", files: [".njsscan"], suppression: /(njsscan-ignore|mobsf-ignore)/ },
  { name: "Flawfinder", programs: ["flawfinder"], suppression: /(flawfinder: ?ignore)/i },
  { name: "Sobelow", suppression: /(sobelow_skip)/ },
  {
    name: "SpotBugs",
    signs: /spotbugs|find.?sec.?bugs/i,
    files: ["{spot,find}bugs-exclude.xml"],
    keys: { "pom.xml": ["spotbugs-maven-plugin"], "*.gradle{,.kts}": ["spotbugs"] },
    harmless: ["version", "toolVersion"],
    suppression: /(SuppressFBWarnings)\(/,
  },
  {
    name: "Trivy",
    files: [".trivyignore{,.yml,.yaml}", "{.,}trivy{,-secret}.{yml,yaml}"],
    programs: ["trivy"],
    suppression: /(trivy:ignore)/i,
  },
  { name: "Grype", files: [".grypeignore", "{.,}grype.{yml,yaml}"], programs: ["grype"] },
  { name: "OSV-Scanner", files: ["{.,}osv-scanner.toml"], programs: ["osv-scanner"] },
  { name: "Dependency-Check", files: ["{dependency-check-,}suppression{,s}.xml"] },
  { name: "npm audit", files: [".nsprc"] },
  { name: "Nancy", files: [".nancy-ignore"] },
  { name: "Dockle", files: [".dockleignore"] },
  { name: "Hadolint", files: ["{.,}hadolint.{yml,yaml}"], programs: ["hadolint"] },
  { name: "tfsec", files: [".tfsec/**", "{.,}tfsec.{yml,yaml}"], suppression: /(tfsec:ignore)/ },
  {
    name: "Checkov",
    files: [".checkovignore", "{.,}checkov.{yml,yaml}"],
    programs: ["checkov"],
    suppression: /(checkov:skip)/,
  },
  { name: "KICS", files: [".kicsignore", "kics.config"], suppression: /(kics-scan (?:ignore|disable))/ },
  { name: "GitLab's analyzers", files: ["vulnerability-allowlist.yml", ".gitlab/*-ruleset.toml"] },
];

/** Many scanners pass over what git or ripgrep would, even where the file is tracked. */
export const ANY_SCANNER: Tool = {
  name: "a scanner",
  kind: "security",
  signs: /./,
  ignoreFiles: [".gitignore", ".ignore"],
};

export const SECURITY_SCANNERS: Tool[] = [...TOOLS.map((tool): Tool => ({ ...tool, kind: "security" })), ANY_SCANNER];
