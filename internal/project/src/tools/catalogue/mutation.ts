import type { Tool } from "../tool.ts";

export const MUTATION_TOOLS: Tool[] = [
  {
    name: "Stryker",
    kind: "mutation",
    keys: {
      "{.,}stryker{.,-}{conf,config}.*": [
        "mutate",
        "mutator",
        "thresholds",
        "ignorePatterns",
        "ignoreStatic",
        "ignorers",
      ],
    },
    programs: ["stryker"],
    suppression: /(Stryker disable)/i,
  },
  {
    name: "mutmut",
    kind: "mutation",
    keys: { "pyproject.toml": ["tool.mutmut"], "setup.cfg": ["mutmut"] },
    suppression: /(pragma: ?no mutate)/i,
  },
  {
    name: "Infection",
    kind: "mutation",
    files: ["infection.json{,5}{,.dist}"],
    suppression: /(@infection-ignore)/,
  },
  { name: "cargo-mutants", kind: "mutation", files: [".cargo/mutants.toml"], suppression: /(mutants::skip)/ },
];
