import { isUtf8 } from "node:buffer";
import { memoize } from "@gauntlet/cli";
import { bytesAt, filesAt, isPlainFile } from "@gauntlet/git";
import { foldersAbove, isVendored } from "@gauntlet/project";
import { Declined } from "./declined.ts";

/** The project's own files at one commit, by path from the repository's root. Links are not among them. */
export interface ProjectFiles {
  root: string;
  commit: string;
  paths: string[];
  read(path: string): string;
}

/** The new text of each file that an edit changes. */
export type NewTexts = Record<string, string>;

export function projectAt(root: string, commit: string): ProjectFiles {
  const paths = [...filesAt(root, commit)].flatMap(([path, entry]) =>
    isPlainFile(entry) && !isVendored(path) ? path : [],
  );
  const read = memoize((path): string => {
    const bytes = paths.includes(path) && bytesAt(root, commit, path);
    if (!bytes) throw new Declined(`${path} is not one of the project's own files in this commit.`);
    if (!isUtf8(bytes)) throw new Declined(`${path} is not in UTF-8.`);
    return bytes.toString();
  });
  return { root, commit, paths, read };
}

/** The files that `change` changes, with their new text. */
export function changed(project: ProjectFiles, paths: string[], change: (text: string) => string): NewTexts {
  const edited = paths.map((path) => [path, change(project.read(path))] as const);
  return Object.fromEntries(edited.filter(([path, text]) => text !== project.read(path)));
}

/** The files with one of these names in the nearest folder that has any, from that of `path` upwards. */
export function nearestFiles({ paths }: ProjectFiles, path: string, names: string[]): string[] {
  const inEachFolder = foldersAbove(path).map((folder) =>
    names.map((name) => folder + name).filter((each) => paths.includes(each)),
  );
  return inEachFolder.find((found) => found.length > 0) ?? [];
}

export function newlineOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}
