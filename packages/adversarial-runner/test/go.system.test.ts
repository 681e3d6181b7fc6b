import { describe, expect, test } from "vitest";
import { proveLabelled } from "./project.ts";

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
