import type { Runner } from "../runner.ts";

export const cypress: Runner = {
  id: "cypress",
  name: "Cypress",
  recognise: { command: /(?<![^\s/])cypress run(?= |$)/ },
  config: { files: ["cypress.config.*", "cypress.json"] },
  filter: { flags: ["--spec"], keys: ["specPattern", "excludeSpecPattern"] },
  retry: { keys: ["retries"] },
};
