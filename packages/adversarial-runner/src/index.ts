export { mutate, prove, run, scope } from "./commands.ts";
export type { MutateOptions, ProveOptions, RunOptions, ScopeOptions } from "./options.ts";
export type { MutantRow, Outcome, Reason, Report, TestRow } from "./report.ts";
