/** The folder of `path` and each one above it, as prefixes: `a/b/`, `a/` and the empty one. */
export function foldersAbove(path: string): string[] {
  const names = path.split("/").slice(0, -1);
  return [...names.map((_, index) => `${names.slice(0, names.length - index).join("/")}/`), ""];
}
