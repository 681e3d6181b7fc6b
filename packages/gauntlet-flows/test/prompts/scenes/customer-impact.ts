import { writeFiles } from "@gauntlet/testing";
import { expect } from "vitest";
import { open } from "../../impact/cases.ts";

export default async function scene() {
  const { job, gitlab, answer, issues } = await open("partial-fix");
  return {
    cwd: job,
    gitlab,
    goal: "1",
    before: (_, step) => step === "check" && writeFiles(job, { "impact-answer.json": answer }),
    after() {
      expect(issues).toMatchObject([{ description: expect.stringMatching(/Draft 1 of 1[\s\S]+in France will be/) }]);
    },
  };
}
