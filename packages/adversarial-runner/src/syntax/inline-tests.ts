// Rust keeps a module's tests in the module's own file. That file is two: its code, and its tests.
import { partsOf, type SyntaxNode } from "@gauntlet/project/trees";
import { parsed } from "./parsed.ts";

/** Each is the whole file with the other blanked out, so that lines and offsets still hold. */
export interface Halves {
  code: string;
  tests: string;
}

/** `#[cfg(test)]`, `#[cfg(all(test, unix))]`, `#[test]` and `#[tokio::test]`, less white space. */
const ONLY_FOR_TESTS = /^#\[(?:cfg\((?:all\((?:.*,)?)?test[,)]|(?:\w+::)?test[\](])/;

export function mayHoldInlineTests(path: string): boolean {
  return path.endsWith(".rs");
}

/** Undefined for a file of another language, and for one that cannot be parsed whole. */
export async function halvesOf(path: string, text: string): Promise<Halves | undefined> {
  const file = mayHoldInlineTests(path) ? await parsed(path, text) : undefined;
  if (!file || file.tree.errorLine !== undefined) return undefined;
  const halves: Halves = { code: "", tests: "" };
  let attributes: SyntaxNode[] = [];
  for (const item of partsOf(file.tree.root)) {
    if (item.type === "attribute_item") {
      attributes.push(item);
      continue;
    }
    if (attributes.some((attribute) => ONLY_FOR_TESTS.test(attribute.text.replace(/\s/g, "")))) {
      const start = attributes[0]?.start ?? item.start;
      const [code, tests] = [text.slice(halves.code.length, start), text.slice(start, item.end)];
      halves.code += code + blank(tests);
      halves.tests += blank(code) + tests;
    }
    attributes = [];
  }
  return { code: halves.code + text.slice(halves.code.length), tests: halves.tests };
}

function blank(text: string): string {
  return text.replace(/[^\n]/g, " ");
}
