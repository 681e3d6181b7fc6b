export { prove, run, scope } from "./commands.ts";
export type { ProveOptions, RunOptions, ScopeOptions } from "./options.ts";
export type { Outcome, Reason, Report, TestRow } from "./report.ts";
