import type { FileDiff } from "@gauntlet/git";
import { isTestPath, isToolConfig, languageOf, readSource, testSignOf } from "@gauntlet/project";
import type { FileChange } from "../../facts.ts";
import { holdsNoCode } from "./no-code.ts";
import type { Texts } from "./texts.ts";

/** Which added lines coverage could not be expected to reach, and whether the file is the product's at all. */
export async function codeIn(file: FileDiff, texts: Texts): Promise<Pick<FileChange, "blank" | "role">> {
  const { path, added } = file;
  const parsed = languageOf(path) && added.length > 0 ? await readSource(path, texts.after(file)) : undefined;
  const source = parsed?.unreadable ? undefined : parsed;
  const code = source && new Set(source.codeLines);
  const blank = added.filter(({ line, text }) => (code ? !code.has(line) : holdsNoCode(text))).map(({ line }) => line);

  // Product code has names like `ab-test.ts` too, and Rust declares tests in the product's own files.
  const sign = testSignOf(path);
  if (source ? source.tests.length > 0 && isTestPath(path) : sign === "plain" || sign === "name") {
    return { blank, role: "tests" };
  }
  return { blank, role: (isTestPath(path) && sign !== "name") || isToolConfig(path) ? "support" : undefined };
}
