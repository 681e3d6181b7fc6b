import { asArray, asNumber, asObject } from "@gauntlet/cli";

/** What a note remembers of its run, in a hidden last line. A maintainer can edit it, so no verdict depends on it. */
export interface NoteState {
  version: 1;
  pipeline: number;
  commit: string | null;
  /** Null when there were too many to remember. */
  open: Remembered[] | null;
  since?: Since;
}

/** The label is kept for the first few only. */
export type Remembered = [key: string, label?: string];

export interface Since {
  /** A label each, or "" where none was kept. */
  fixed: string[];
  fresh: string[];
}

const HIDDEN = /<!-- state ([A-Za-z0-9+/=]+) -->\s*$/;

export function hiddenLine(state: NoteState): string {
  return `<!-- state ${Buffer.from(JSON.stringify(state)).toString("base64")} -->`;
}

export function stateIn(note: string | undefined): NoteState | undefined {
  try {
    const state = asObject(JSON.parse(Buffer.from(HIDDEN.exec(note ?? "")?.[1] ?? "", "base64").toString()));
    const { fixed, fresh } = asObject(state.since);
    return {
      version: 1,
      pipeline: asNumber(state.pipeline) ?? 0,
      commit: String(state.commit),
      open: Array.isArray(state.open) ? state.open.map((each) => asArray(each).map(String) as Remembered) : null,
      since: state.since ? { fixed: asArray(fixed).map(String), fresh: asArray(fresh).map(String) } : undefined,
    };
  } catch {
    return undefined;
  }
}
