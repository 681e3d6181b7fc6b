import { setTimeout as sleep } from "node:timers/promises";
import type { GitLab } from "./client.ts";
import { GitLabError, isUncertain } from "./error.ts";
import { withoutQuickActions } from "./markdown.ts";

export interface KeepOptions {
  /** Its name, such as `evidence-gate`. It is stored as a hidden first line, which `compose` never sees. */
  marker: string;
  /** The new text, or undefined to leave things as they are. It is asked again if the text changes meanwhile. */
  compose(previousBody: string | undefined): string | undefined;
  /** Reads, and says what would happen. */
  dryRun?: boolean;
}

export interface Kept {
  outcome: "created" | "updated" | "unchanged" | "skipped";
  /** Absent when there is none. */
  id?: number;
  /** The text as GitLab stores it, without the marker. Absent when skipped. */
  body?: string;
}

export interface Text {
  id: number;
  body: string;
}

/** The notes, or the issues, that our own user wrote under one marker. */
export interface OwnTexts {
  noun: string;
  /** Oldest first. */
  list(): Promise<Text[]>;
  create(body: string): Promise<number>;
  /** False when it has gone. */
  edit(id: number, body: string): Promise<boolean>;
  remove(id: number): Promise<void>;
}

/**
 * Keeps one text up to date. GitLab has no idempotency key, so every POST is followed by another look: that finds
 * one whose answer was lost, and the twin of a run that raced this one. All runs keep the oldest.
 */
export async function keepOne(gitlab: GitLab, texts: OwnTexts, options: KeepOptions): Promise<Kept> {
  let posted: { id?: number; body: string } | undefined;
  let fault: unknown;

  for (let round = 0; ; round++) {
    const [kept, ...twins] = await texts.list().catch((error) => {
      // It is there; a later run will clear any twin.
      if (posted?.id) return [{ id: posted.id, body: posted.body }];
      throw error;
    });
    if (!options.dryRun) for (const twin of twins) await texts.remove(twin.id);
    // A replica of GitLab's database may not list it yet.
    if (posted?.id && (!kept || kept.id === posted.id)) return { outcome: "created", ...posted };
    if (kept && kept.body === posted?.body) return { outcome: "created", ...kept };

    const text = options.compose(kept?.body);
    if (text === undefined) return { outcome: "skipped", id: kept?.id };
    const body = guarded(text, gitlab);
    if (body === kept?.body) return { outcome: "unchanged", ...kept };
    if (options.dryRun) return { outcome: kept ? "updated" : "created", id: kept?.id, body };
    if (round > gitlab.limits.retries + 1) {
      throw (
        fault ?? new GitLabError(`The ${texts.noun} was deleted each time that it was to be edited. Try again.`, 404)
      );
    }

    if (kept) {
      if (await texts.edit(kept.id, body)) return { outcome: "updated", id: kept.id, body };
      posted = undefined;
      continue;
    }
    try {
      posted = { body };
      posted.id = await texts.create(body);
    } catch (error) {
      if (!isUncertain(error)) throw error;
      fault = error;
      await sleep(gitlab.limits.backoffMs * 2 ** round);
    }
  }
}

/** For a token that cannot edit: the newest text is the one that counts, and a different one is added after it. */
export async function appendOne(gitlab: GitLab, texts: OwnTexts, options: KeepOptions): Promise<Kept> {
  const newest = (await texts.list()).at(-1);
  const text = options.compose(newest?.body);
  if (text === undefined) return { outcome: "skipped", id: newest?.id };
  const body = guarded(text, gitlab);
  if (body === newest?.body) return { outcome: "unchanged", ...newest };
  const later: OwnTexts = {
    ...texts,
    list: async () => (await texts.list()).filter(({ id }) => id > (newest?.id ?? 0)).slice(0, 1),
  };
  // To `keepOne` it is a first text, which it posts once even if the answer is lost.
  return keepOne(gitlab, later, { ...options, compose: (posted) => posted ?? text });
}

/** The last guard, and GitLab's own normalising, so that an unchanged text compares equal. */
export function guarded(text: string, gitlab: GitLab): string {
  // Masking between the backticks leaves them all in place: code that lost its end would let its text run.
  const pieces = text.replace(/[\r\0]/g, "").split(/([\n\\]?`+)/);
  return withoutQuickActions(pieces.map(gitlab.mask).join(""))
    .replace(/\p{Surrogate}/gu, "\uFFFD")
    .trimEnd();
}

export function withMarker(marker: string, body: string): string {
  return `<!-- ${marker} -->\n\n${body}`;
}

/** The text under a marker. Undefined when its first line is not that marker. */
export function underMarker(marker: string, text: string): string | undefined {
  const heading = withMarker(marker, "").trimEnd();
  return text.startsWith(heading) ? text.slice(heading.length).replace(/^\r?\n(\r?\n)?/, "") : undefined;
}
