import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runCli, tempRepository } from "@gauntlet/testing";
import { expect, test } from "vitest";
import { trivy } from "./findings/reports.ts";
import { FLOW } from "./govern/setup.ts";

const FILES = {
  "flow.yml": FLOW,
  "policy.yml": "version: 1\nflows: {}\n",
  ".gitlab-ci.yml": "include: [ci/test.yml]\n",
  "ci/test.yml": "unit: { script: [make] }\n",
  ".customer-impact.yml": "version: 1\ncustomers: customers.csv\nfeatures: { pay: { paths: [pay] } }\n",
  "customers.csv": "customer,features\nacme,pay\n",
  "about.txt": "A change",
  "scan.json": trivy(),
};

test.each([
  ["govern flow.yml", "flow.yml"],
  ["govern flow.yml --policy policy.yml", "ci/test.yml"],
  ["findings *.json", "scan.json"],
  ["impact --base main --description about.txt", "about.txt"],
  ["impact --base main", "customers.csv"],
])("%s does not write over %s", async (command, input) => {
  const { dir } = tempRepository(FILES);
  const { status, stderr } = await runCli("gauntlet-flows", [...command.split(" "), "--out", `./${input}`], {
    cwd: dir,
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining("would replace a file")]);
  expect(readFileSync(join(dir, input), "utf8")).toBe(FILES[input]);
});
