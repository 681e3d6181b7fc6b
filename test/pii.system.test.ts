import { component, startProject } from "@gauntlet/pipeline-testing";
import { expect, test } from "vitest";
import { checkOf } from "./sample-project.ts";

const ADDRESS = "odile.vasseur@nowhere.org"; // pii-check:allow made up
const STATEMENT = `Date,Text,Amount\n2024-03-01,PayPal ${ADDRESS},-12.50\n`;
const POLICY = "version: 1\nchecks:\n  pii: { type: pii, reports: [pii.sarif] }\n";

test("a statement that a later commit deleted blocks the merge request, and one on the target does not", async () => {
  const project = await startProject({
    ".gitlab-ci.yml": `include: [${component("pii")}, ${component("evidence-gate")}]\n`,
    ".evidence-gate.yml": POLICY,
    "old.csv": STATEMENT,
  });
  const { repository } = project;
  repository.git("checkout", "--quiet", "-b", "draft");
  repository.commit({ "samples/Real.CSV": STATEMENT });
  const run = await project.mergeRequest({ "samples/Real.CSV": null });

  expect([run.jobs["pii-check"].status, run.packet.verdict]).toEqual(["warning", "blocked"]);
  expect(checkOf(run, "pii")).toMatchObject({ status: "failed", reasons: [{ file: "samples/Real.CSV", line: 2 }] });
  expect(run.output + JSON.stringify(run.jobs) + run.mergeRequest.notes[0].body).not.toContain(ADDRESS);
});

test("on the default branch, all-files finds an old statement and fail-job fails for it", async () => {
  const inputs = { paths: "*.csv docs", "all-files": true, "fail-job": true };
  const project = await startProject({
    ".gitlab-ci.yml": `include: [${component("pii", inputs)}]\n`,
    "old.csv": STATEMENT,
    "unlisted.md": ADDRESS,
  });
  project.repository.commit({ "docs/notes.md": ADDRESS });
  const { status, files } = (await project.mainPipeline()).jobs["pii-check"];

  expect(status).toBe("failed");
  const { results } = JSON.parse(files["pii.sarif"]).runs[0];
  const places = results.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri);
  expect(places).toEqual(["docs/notes.md", "old.csv"]);
});
