import { expect } from "vitest";
import { SECRET, scanned } from "../../findings/scanned.ts";

export default async function scene() {
  const { repository, gitlab, post } = await scanned();
  await post();
  const reading = { finding: "eval", use: "reached", reasoning: "The input is evaluated.", evidence: ["app.js:2"] };
  const faults = [
    { evidence: ["app.js:3"] },
    { evidence: [] },
    { finding: "generic" },
    { finding: "CVE-2099-9" },
    { reasoning: `The key is ${SECRET}.` },
  ];
  const answer = JSON.stringify({
    version: 1,
    readings: [reading, ...faults.map((fault) => ({ ...reading, ...fault }))],
  });
  repository.write({ "findings-answer.json": `Here it is:\n\`\`\`json\n${answer}\n\`\`\`` });
  const again = "gauntlet-flows findings note findings-answer.json --format json";
  return {
    cwd: repository.dir,
    gitlab,
    goal: "Input: see Context: {Issue IID: 9}\nContext: {Issue IID: 1}",
    alsoRun: [again, "sed -i 's/is evaluated/is run/' findings-answer.json", again, again],
    after([same, changed, sameAgain]) {
      expect(same).toMatchObject({ outcome: "unchanged", kept: [reading], removed: { length: faults.length } });
      expect([changed.outcome, sameAgain.outcome]).toEqual(["created", "unchanged"]);
      // A flow's token cannot edit a note, so the new text is a new note.
      const [note, later, ...twins] = gitlab.project.issues[0].notes;
      expect(note.body).toContain("| `eval` | Reached | The input is evaluated. | `app.js:2` |");
      expect(later.body).toContain("The input is run.");
      expect([note.body, twins]).toEqual([expect.not.stringContaining(SECRET), []]);
    },
  };
}
