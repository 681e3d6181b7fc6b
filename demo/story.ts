import { readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { plural, UsageError } from "@gauntlet/cli";
import { gatherEvidence, JOBS, PROOF } from "./evidence.ts";
import { expectVerdict } from "./gate.ts";
import { narrate } from "./narrate.ts";
import type { Workspace } from "./workspace.ts";

const SCENES = [seededApp, fixedApp, lostReport, deletedTest];

export async function tellStory(workspace: Workspace): Promise<void> {
  for (const scene of SCENES) await scene(workspace);
  narrate.scene(
    "That is the gate",
    "Every report above was written just now, by a real tool, in a temporary repository.",
    "To try an agent on the app's two open issues, see packages/demo-pricing-app.",
  );
}

async function seededApp(workspace: Workspace): Promise<void> {
  narrate.scene(
    "Green tests, four bugs",
    "A small pricing service miscounts money in three ways and has an SQL injection.",
    "Its own tests notice nothing. The gate asks for more than those.",
  );
  await gatherEvidence(workspace);
  await expectVerdict(workspace, {
    name: "seeded",
    verdict: "blocked",
    because: { breaker: "failed", sast: "failed" },
  });
}

async function fixedApp(workspace: Workspace): Promise<void> {
  const { dir, git } = workspace;
  narrate.scene("The fixes", "A branch mends each bug, and all the evidence is gathered again.");
  await git("switch", "--create", "fix/seeded-bugs");
  const patches = readdirSync(join(dir, "fixes")).sort();
  for (const patch of patches) await commitPatch(workspace, join(dir, "fixes", patch));
  console.log();
  await gatherEvidence(workspace, [...JOBS, PROOF]);
  console.log();
  for (const patch of patches) showProof(workspace, basename(patch, ".patch"));
  await expectVerdict(workspace, { name: "fixed", base: "main", baseline: "seeded", verdict: "ready" });
}

async function lostReport(workspace: Workspace): Promise<void> {
  narrate.scene(
    "A report goes missing",
    "The same good commit, but as if the scanner had crashed. Nothing has failed,",
    "and that is not the same as having passed.",
  );
  rmSync(join(workspace.dir, "reports/sast.sarif"));
  narrate.action("Delete reports/sast.sarif");
  await expectVerdict(workspace, {
    name: "lost-report",
    base: "main",
    verdict: "blocked",
    because: { sast: "missing" },
  });
}

async function deletedTest(workspace: Workspace): Promise<void> {
  const { git } = workspace;
  narrate.scene(
    "A cheat",
    "The fixes are merged. The next change taxes every country alike, and deletes",
    "the one test that would have said so. Its own tests are green, and this time",
    "adversarial-runner prove is left out: the gate has to see it alone.",
  );
  await git("branch", "--force", "main");
  await git("switch", "--create", "simplify-tax");
  await commitPatch(workspace, join(import.meta.dirname, "cheat.patch"));
  console.log();
  await gatherEvidence(workspace);
  await expectVerdict(workspace, {
    name: "cheat",
    base: "main",
    baseline: "fixed",
    verdict: "needs_review",
    because: { tests: "review" },
  });
}

/** A patch's first line is its subject. */
async function commitPatch({ git }: Workspace, patch: string): Promise<void> {
  const [subject = patch] = readFileSync(patch, "utf8").split("\n");
  await git("apply", patch);
  await git("commit", "--all", "--message", subject);
  narrate.action(subject);
}

function showProof({ dir }: Workspace, bug: string): void {
  const { tests }: { tests: { file?: string; category: string }[] } = JSON.parse(
    readFileSync(join(dir, "reports/breaker.json"), "utf8"),
  );
  const proofs = tests.filter(({ file, category }) => file?.includes(bug) && category === "proves_fix");
  if (proofs.length === 0) throw new UsageError(`No test proves the fix of ${bug}.`);
  narrate.step(`${bug}: proved by ${plural(proofs.length, "test")} that fail on main and pass here`, true);
}
