import { fieldOf, partsOf, type SyntaxNode } from "@gauntlet/project";
import { newlineOf } from "../../dependencies/project-files.ts";
import { indentAt, inserted, type RetryTarget } from "./retry-target.ts";

/** Python's style guide leaves two blank lines there. */
const LINE_BREAKS_AFTER_IMPORTS = 3;

export function withPytestRetry({ tree: { text, root }, test }: RetryTarget, retries: number): string {
  const newline = newlineOf(text);
  // The mark goes under the test's other decorators.
  const { start } = fieldOf(test.node, "definition") ?? test.node;
  const marked = inserted(text, start, `@pytest.mark.flaky(reruns=${retries})${newline}${indentAt(text, start)}`);
  const statements = partsOf(root);
  if (statements.some((statement) => statement.start < start && importsPytest(statement))) return marked;

  const first = statements.find((statement) => !mustComeFirst(statement)) ?? root;
  const lineBreaks = first.type.startsWith("import_") ? 1 : LINE_BREAKS_AFTER_IMPORTS;
  return inserted(marked, first.start, `import pytest${newline.repeat(lineBreaks)}`);
}

function importsPytest(statement: SyntaxNode): boolean {
  return statement.type === "import_statement" && partsOf(statement).some(({ text }) => text === "pytest");
}

/** Python allows no import before the docstring or a `__future__` import. */
function mustComeFirst(statement: SyntaxNode): boolean {
  return statement.type === "future_import_statement" || partsOf(statement)[0]?.type === "string";
}
