import { type AST, parseRegExpLiteral } from "@eslint-community/regexpp";
import { expect, test } from "vitest";
import { readLines } from "../../src/doctor/log/lines.ts";
import { MISFIT } from "../../src/doctor/log/signs/dependencies.ts";
import { FAILED_CHECKOUT } from "../../src/doctor/log/signs/general.ts";
import { PATTERNS, signOf } from "../../src/doctor/log/signs/index.ts";
import { diagnoseLog } from "../../src/index.ts";

const everywhere = [...new Set(PATTERNS.map(({ sign }) => sign))];
const signs = [...everywhere, MISFIT, FAILED_CHECKOUT];

/** `a|b` and `\b(?:a|b)` both have the alternatives `a` and `b`. */
function alternativesOf({ alternatives }: AST.Pattern | AST.Group): string[] {
  return alternatives.flatMap(({ elements, raw }) => {
    const [only, ...others] = elements.filter((element) => element.raw !== "\\b");
    return only.type === "Group" && others.length === 0 ? alternativesOf(only) : raw;
  });
}

/** The cause that doctor gives, and the line that it quotes, as the patterns saw it. */
async function diagnose(sample) {
  const log = [Buffer.from(sample)];
  const { cause, line } = await diagnoseLog(log);
  const lines = new Map();
  await readLines(log, (text, number) => lines.set(number, text));
  return { cause, quoted: lines.get(line) ?? "" };
}

test.each(signs)(
  "each pattern of $cause ($weight) decides its samples, and has one for each alternative",
  async (sign) => {
    for (const [rank, { pattern, samples }] of sign.wordings.entries()) {
      const quotes = [];
      for (const sample of samples) {
        const { cause, quoted } = await diagnose(sample);
        expect.soft(cause, sample).toBe(sign.cause);
        // If an earlier pattern takes the sample, the sample is no reason to have this one.
        if (everywhere.includes(sign)) expect.soft(signOf(quoted), sample).toMatchObject({ rank, pattern });
        quotes.push(quoted);
      }
      const unproven = alternativesOf(parseRegExpLiteral(pattern).pattern).filter(
        (source) => !quotes.some((quote) => new RegExp(source, pattern.flags).test(quote)),
      );
      expect.soft(unproven).toEqual([]);
    }
  },
);
