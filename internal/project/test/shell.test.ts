import fc from "fast-check";
import { expect, test } from "vitest";
import { commandsIn, expandedSteps, flagValue, quote, stepsOf, wordsIn } from "../src/index.ts";

test("finds each command, and none in a comment, a string or a here-document", () => {
  const script = `cd "a b" # rm x
if [ -f x ]; then A='1 2' pytest \\
  -k "a; b" > log 2>&1 | tee y; fi
cat <<END
rm y
END`;
  expect(commandsIn(script).map(({ text }) => text)).toEqual([
    'cd "a b"',
    "[ -f x ]",
    `A='1 2' pytest -k "a; b"`,
    "tee y",
    "cat",
  ]);
  expect(commandsIn(script)[2].words).toEqual(["A=1 2", "pytest", "-k", "a; b"]);
});

test("only an && between commands parts two steps", () => {
  expect(stepsOf(`a "&&" && (b && c) || d && e`)).toEqual(['a "&&"', "(b && c) || d", "e"]);
  expect(
    expandedSteps("npm test", { pretest: "npm run build", test: "a && npm run b", b: "c && npm run b", build: "d" }),
  ).toEqual(["npm run build", "a", "c"]);
});

test.each(["pytest --junitxml a.xml", 'sh -c "pytest --junitxml=a.xml"', "PYTEST_ADDOPTS='--junitxml=a.xml' tox"])(
  "%s names its report",
  (line) => {
    expect(flagValue(wordsIn(line), "--junitxml")).toBe("a.xml");
  },
);

test("any text is one word once it is quoted, and no text is an error", () => {
  const property = fc.property(fc.string(), (text) => {
    expect(commandsIn(`echo ${quote(text)}`).map(({ words }) => words)).toEqual([["echo", text]]);
    expect(() => [wordsIn(text), stepsOf(text)]).not.toThrow();
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
