import validate from "../../schemas/impact-answer.schema.json?validator";
import { parseModelAnswer } from "../invocation/model-answer.ts";
import type { Flag, ImpactClass } from "./summary.ts";

export interface Claim {
  feature: string;
  text: string;
  file?: string;
  quote?: string;
}

/** What the model proposes. Nothing in it is believed. */
export interface Answer {
  commit: string;
  class: ImpactClass;
  concerns: Flag["code"][];
  claims: Claim[];
}

export function parseAnswer(text: string, file: string, commit: string): Answer {
  return parseModelAnswer<Answer>(text, {
    file,
    validate,
    refine(answer, reject): void {
      if (answer.commit === commit) return;
      reject(["commit"], `The answer is not about ${commit}.`, "The change has moved on. Have it assessed again.");
    },
  });
}
