// What the gate hides in a thread, by which a later run knows it again.
import { hash } from "node:crypto";
import type { Thread, ThreadNote } from "@gauntlet/gitlab";

/** Each of its names is a digest. */
export interface GateThread extends Thread {
  check: string;
  subject: string;
  /** Markers of the first release have none. */
  gate?: string;
  /** The gate's last note in it, which holds what the gate remembers. */
  record: ThreadNote;
  /** The gate has seen it resolved with nothing left to do. If it is open all the same, a person opened it. */
  wasSettled: boolean;
}

const MARKER = /^<!-- evidence-gate thread (\w+) (\w+)(?: (\w+) \w+)? -->/;
const SETTLED = "\n\n<!-- settled -->";
/** Below Maintainer, a token cannot edit what an earlier one wrote, so it keeps its record in a reply. */
export const REPLY = "<!-- evidence-gate reply -->\n\nThe gate now follows this thread as this user.";

/** Twins hand their subject on to each other, so only the `origin` makes a marker one thread's. */
export function markerOf(check: string, subject: string, gate: string, origin: string): string {
  return `evidence-gate thread ${[check, subject, gate, origin].map(digest).join(" ")}`;
}

/** Anyone can type a marker, so `isOurs` is asked about each note that has one. */
export async function gateThreads(
  threads: Thread[],
  isOurs: (note: ThreadNote) => Promise<boolean>,
): Promise<GateThread[]> {
  const found: GateThread[] = [];
  for (const thread of threads) {
    const [, check, subject, gate] = MARKER.exec(thread.body) ?? [];
    if (!check || !subject || !(await isOurs(thread))) continue;
    let record: ThreadNote = thread;
    for (const reply of thread.replies) if (reply.body.startsWith(REPLY) && (await isOurs(reply))) record = reply;
    found.push({ ...thread, check, subject, gate, record, wasSettled: record.body.endsWith(SETTLED) });
  }
  return found;
}

export function withState(body: string, isSettled: boolean): string {
  return body.replace(SETTLED, "") + (isSettled ? SETTLED : "");
}

export function digest(text: string): string {
  return hash("sha256", text).slice(0, 10);
}
