import { resolve } from "node:path";
import { memoize } from "@gauntlet/cli";
import type { PathTest } from "@gauntlet/project/paths";
import type { Evidence, ReportFile } from "../../facts.ts";
import type { Check } from "../../policy/policy.ts";
import { fromRoot, type Workspace } from "../workspace.ts";
import { digestOrNone, type Receipt } from "./receipts.ts";
import { changesBetween, type Sighting, sight } from "./sighting.ts";

export { readReceipts } from "./receipts.ts";

/** Whether an edit of a file outdates the check's reports. */
export type Relevance = (check: Check, isUntracked: PathTest) => PathTest;

const RUN_AGAIN = "Run `evidence-gate run` again.";

/** What the receipts say of the reports and the tree as they are now. */
export class Ledger {
  private now?: Sighting;
  private readonly changes = new Map<Sighting, string[]>();
  private readonly digestOf = memoize(digestOrNone);

  constructor(
    private readonly workspace: Workspace,
    /** `current` are those of the run in progress. */
    private readonly receipts: { current: Receipt[]; earlier: Receipt[] },
    private readonly relevance: Relevance,
  ) {}

  /** Undefined when no receipt has a say. Otherwise the report's fault, or none if it is fresh. */
  rulingOn(file: string, check: Check): { fault?: ReportFile["fault"] } | undefined {
    const stale = (message: string, remedy = RUN_AGAIN): { fault: ReportFile["fault"] } => ({
      fault: { code: "report_stale", message, remedy },
    });
    const current = this.currentFor(check);
    const receipt = this.receiptOf(file);
    if (current && receipt !== current && !check.flagged) {
      return stale("was not written by the check's command.", "Remove it, or correct the check's `reports`.");
    }
    if (!receipt) return undefined;
    if (check.run !== undefined && check.run !== receipt.line) return stale("was written by another command.");
    const edited = this.editSince(receipt, check);
    return edited === undefined ? {} : stale(`is older than the edit of ${edited}.`);
  }

  /** Adds the command that stands behind the evidence, if one does. */
  complete(evidence: Evidence, check: Check, files: string[]): void {
    const receipt = this.currentFor(check) ?? this.earlierFor(check, files);
    if (!receipt) return;
    const editedSince = check.reports.length === 0 ? this.editSince(receipt, check) : undefined;
    evidence.command = { ...receipt.command, editedSince };
    // By itself the runner's report can name only a commit. Its receipt shows that it is about this very tree.
    const { content } = evidence;
    const runs = (content.kind === "runner" && content.runs) || (content.kind === "measure" && content.proofs) || [];
    const isNamed = (report: string): boolean => this.receiptOf(resolve(this.workspace.root, report)) === receipt;
    for (const run of runs.filter(({ commit, report }) => commit === receipt.tree.commit && isNamed(report))) {
      Object.assign(run, { commit: this.workspace.head, dirty: false });
    }
  }

  private currentFor({ name }: Check): Receipt | undefined {
    return this.receipts.current.find(({ checks }) => checks.includes(name));
  }

  private earlierFor(check: Check, files: string[]): Receipt | undefined {
    const isOwn = ({ checks, line }: Receipt): boolean => checks.includes(check.name) && line === check.run;
    const hasNoReports = check.reports.length === 0 && !check.flagged;
    const candidates = hasNoReports
      ? this.receipts.earlier.filter(isOwn)
      : files.flatMap((file) => (this.rulingOn(file, check)?.fault ? [] : (this.receiptOf(file) ?? [])));
    const fresh = candidates.filter((receipt) => this.editSince(receipt, check) === undefined);
    return fresh.find(({ command }) => command.exitCode !== 0) ?? fresh[0];
  }

  private receiptOf(file: string): Receipt | undefined {
    const path = fromRoot(this.workspace, file);
    const { current, earlier } = this.receipts;
    return [...current, ...earlier].find(({ reports }) => path in reports && reports[path] === this.digestOf(file));
  }

  private editSince({ tree }: Receipt, check: Check): string | undefined {
    this.now ??= sight(this.workspace);
    const changes = this.changes.get(tree) ?? [...changesBetween(this.workspace.root, tree, this.now).keys()];
    this.changes.set(tree, changes);
    const untracked = new Set([...tree.untracked, ...this.now.untracked]);
    return changes.find(this.relevance(check, (path) => untracked.has(path)));
  }
}
