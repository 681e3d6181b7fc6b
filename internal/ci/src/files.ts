import { decodeText } from "@gauntlet/config";
import { filesAt, isPlainFile, readBlobs } from "@gauntlet/git";
import { pathMatcher } from "@gauntlet/project";

/** A repository's files, by paths from its root. */
export interface CiFiles {
  /** Undefined when there is no such file. */
  read(path: string): string | undefined;
  /** It need hold only the YAML files, and is asked for only by an include with a wildcard. */
  list(): string[];
}

export const YAML_FILE = /\.ya?ml$/;

export function ciFilesAt(root: string, commit: string): CiFiles {
  const tree = filesAt(root, commit);
  return {
    list: () => [...tree.keys()],
    read(path): string | undefined {
      const entry = tree.get(path);
      const bytes = entry && isPlainFile(entry) ? readBlobs(root, [entry.oid]).get(entry.oid) : undefined;
      return bytes && decodeText(bytes);
    },
  };
}

/** The paths that these globs stand for, in the order in which GitLab includes them. Plain ones may not exist. */
export function pathsOf(globs: string[], files: CiFiles): string[] {
  return globs.flatMap((glob) => {
    if (!glob.includes("*")) return glob;
    const matches = pathMatcher([glob]);
    return files
      .list()
      .filter((path) => YAML_FILE.test(path) && matches(path))
      .sort();
  });
}
