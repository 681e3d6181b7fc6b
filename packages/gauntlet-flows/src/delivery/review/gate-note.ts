import { type MergeRequest, mergeRecordIn, type Note } from "@gauntlet/gitlab";

/** Whether the merger also wrote the gate's note for the merged head. The caller decides if that user is the gate. */
export function hasGateNote({ merge, sha }: MergeRequest, notes: Note[]): boolean {
  const record = merge?.by && mergeRecordIn(notes, merge.by);
  return record?.head === sha && record.state !== "withdrawn";
}

export function isUser(name: string, username: string | undefined): boolean {
  return name.replace(/^@/, "").toLowerCase() === username?.toLowerCase();
}
