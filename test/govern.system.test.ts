import { component, startProject } from "@gauntlet/pipeline-testing";
import { expect, test } from "vitest";
import { edited, FLOW, POLICY } from "../packages/gauntlet-flows/test/govern/setup.ts";

test("the govern component passes sound flows, and fails a change that goes beyond the policy", async () => {
  const sound = component("govern", { flows: "kept/*.yml", "job-name": "sound" });
  const limited = component("govern", { flows: "kept changed", policy: "limits.yml" });
  const project = await startProject({
    ".gitlab-ci.yml": `include: [${sound}, ${limited}]\n`,
    "limits.yml": POLICY,
    "kept/sorter.yml": FLOW,
  });
  const { jobs } = await project.mergeRequest({ "changed/sorter.yml": edited(FLOW, "get_issue", "run_command") });

  expect(jobs.sound).toMatchObject({ status: "success" });
  expect(jobs.govern).toMatchObject({ status: "failed", exitCode: 1 });
  expect(JSON.parse(jobs.govern.files["govern-code-quality.json"])).toMatchObject([
    { check_name: "forbidden_tool", location: { path: "changed/sorter.yml", lines: { begin: 8 } } },
  ]);
});
