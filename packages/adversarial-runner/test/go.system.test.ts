import { tempRepository } from "@gauntlet/testing";
import { describe, expect, test } from "vitest";
import { prove, proveLabelled } from "./project.ts";

describe("Go", () => {
  test.each([
    ["fixes a bug, with a test", 0, undefined],
    ["edits the expected value", 3, "behaviour_changed"],
    ["renames a function", 3, "base_test_not_loaded"],
  ])("%s", async (name, status, code) => {
    const report = await proveLabelled("go", name);
    expect([report.status, report.codes[0], report.plant]).toEqual([status, code, "failed_as_planned"]);
  });
});

const withHelper = (name, factor) => ({
  "go.mod": "module example.com/shop\n\ngo 1.19\n",
  "shop.go": `package shop\n\nfunc ${name}(n int) int { return n * ${factor} }\n`,
  "shop_test.go": `package shop\n\nimport "testing"\n\nfunc TestOne(t *testing.T) {\n\tif ${name}(1) != ${factor} {\n\t\tt.Fail()\n\t}\n}\n`,
});

test.each([
  ["is no change of behaviour", 2, []],
  ["hides no new expectation", 3, ["base_test_not_loaded"]],
])("to rename what a Go package keeps to itself %s", async (_, factor, codes) => {
  const repository = tempRepository(withHelper("twice", 2));
  repository.git("checkout", "--quiet", "-b", "change");
  repository.commit(withHelper("double", factor));
  expect((await prove(repository)).codes).toEqual(codes);
});
