import { COVERAGE_TOOLS } from "./catalogue/coverage.ts";
import { LINTERS } from "./catalogue/linters.ts";
import { MUTATION_TOOLS } from "./catalogue/mutation.ts";
import { PRIVATE_DATA_SCANNERS } from "./catalogue/private-data.ts";
import { SECURITY_SCANNERS } from "./catalogue/security.ts";
import type { Tool } from "./tool.ts";

export const TOOLS: readonly Tool[] = [
  ...SECURITY_SCANNERS,
  ...PRIVATE_DATA_SCANNERS,
  ...LINTERS,
  ...COVERAGE_TOOLS,
  ...MUTATION_TOOLS,
];

/** The tools behind a report that gives this as its scanner's name. */
export function toolsCalled(scanner: string): Tool[] {
  return TOOLS.filter(({ name, signs }) => signs?.test(scanner) ?? scanner.toLowerCase().includes(name.toLowerCase()));
}

export function isScanner({ kind }: Pick<Tool, "kind">): boolean {
  return kind === "security" || kind === "secrets" || kind === "pii";
}
