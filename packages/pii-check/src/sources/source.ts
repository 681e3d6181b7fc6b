/** One version of one file. */
export interface FileVersion {
  /** As the report shows it. */
  file: string;
  /** From the repository's root, as the allow file names it. */
  path: string;
  /** The user gave this very file, and not a folder or a glob that it happens to be in. */
  isNamedOutright?: boolean;
  /** Where it is known. */
  encoding?: string;
  commit?: string;
  /** A version that a later commit of the change replaced or deleted. */
  superseded?: boolean;
  read(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export interface Problem {
  code: "unreadable" | "no_match";
  file: string;
  message: string;
}

export interface Selection {
  /** The repository's or, outside one, the working folder. Sources in memory have none. */
  root?: string;
  sources: FileVersion[];
  problems: Problem[];
}
