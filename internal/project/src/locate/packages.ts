// JVM tools write a class's package where others write its folder, and only Java requires the two to agree.
import { readFileSync } from "node:fs";
import { posix } from "node:path";

const JVM_SOURCE = /\.(java|kt|scala|groovy)$/;
// The clause is the same in all four languages, of which only Java has a grammar here. Scala may write several.
const PACKAGE_CLAUSE = /^\s*package\s+(?!object\b)([\w.`]+)/gm;

export function isInPackage(written: string): boolean {
  return JVM_SOURCE.test(written);
}

/** Whether the file at `path` is the one that a report calls `written`, as in `org/acme/Cart.kt`. */
export function declaresPackageOf(path: string, written: string): boolean {
  const declared = packageOf(path);
  if (declared === undefined) return path.endsWith(`/${written}`);
  const folder = posix.dirname(written);
  // A tool may also write part of the source folder before the package.
  return folder === declared || (folder.endsWith(`/${declared}`) && path.endsWith(`/${written}`));
}

/** With slashes for dots. Undefined for the default package, or a file that cannot be read. */
function packageOf(path: string): string | undefined {
  try {
    const clauses = [...readFileSync(path, "utf8").matchAll(PACKAGE_CLAUSE)].map(([, name]) => name);
    return clauses.join(".").replaceAll("`", "").replaceAll(".", "/") || undefined;
  } catch {
    return undefined;
  }
}
