import { groupBy } from "@gauntlet/cli";
import type { FileDiff } from "@gauntlet/git";
import { CHECK_TYPES } from "../../checks/index.ts";
import { type Excerpts, type Line, NO_EXCERPTS, type ShownFile } from "../../excerpts.ts";
import type { Facts } from "../../facts.ts";
import { flaggedPlaces, type Place, quotedLines } from "../../flagged.ts";
import type { Packet } from "../../packet.ts";
import { type Checkout, openFiles, type Versions } from "./library.ts";
import { passagesOf } from "./passages.ts";

const MOST_FILES = 500;
const MOST_ROWS = 5000;
const MOST_ROWS_OF_A_FILE = 1000;

/** Only the page shows the diff, so it is read only `forPage`. */
export function readCode(
  packet: Packet,
  facts: Facts,
  checkout: Checkout,
  forPage: boolean,
): Omit<Excerpts, "waivers"> {
  const withheld = whyWithheld(packet);
  if (withheld) return { ...NO_EXCERPTS, withheld };
  const places = groupBy(flaggedPlaces(packet, forPage), ({ file }) => file);
  const changed = (forPage && checkout.edits?.diff) || [];
  // What has something to say about it comes first, on the page and in the queue for room.
  const listed = changed
    .toSorted((a, b) => Number(places.has(b.path)) - Number(places.has(a.path)))
    .slice(0, MOST_FILES);
  const files = openFiles(new Set([...places.keys(), ...listed.map(({ path }) => path)]), facts, checkout);

  let room = MOST_ROWS;
  const diff = listed.map((file) => {
    const shown = shownFile(file, files.get(file.path) ?? "", Math.min(room, MOST_ROWS_OF_A_FILE));
    room -= shown.passages.flat().length;
    return shown;
  });
  const flagged = [...places].flatMap(([path, inFile]) => {
    const versions = files.get(path) ?? "";
    return typeof versions === "string" ? [] : { path, lines: linesOf(inFile, versions) };
  });
  return { schemaVersion: 1, flagged, diff, unlisted: changed.length - listed.length || undefined };
}

/** Without the scan that would name the private lines, any line could be one. */
export function whyWithheld({ checks, leftOut = [] }: Packet): string | undefined {
  const unknown = checks.filter(({ status }) => status === "missing" || status === "unusable");
  const blind = [...unknown, ...leftOut].find(({ type }) => CHECK_TYPES[type].scan?.private);
  return blind && `No code is shown, because ${blind.name} did not say which lines are private.`;
}

function linesOf(places: Place[], { after }: Versions): Line[] {
  const numbers = [...new Set(places.flatMap(quotedLines))].filter((number) => number <= after.lines.length);
  return numbers.map((number) => [number, after.show(number)]);
}

function shownFile(file: FileDiff, versions: Versions | string, room: number): ShownFile {
  const { status, path, oldPath, hunks } = file;
  const outline = { status, path, oldPath, added: file.added.length, removed: file.removed.length };
  if (typeof versions === "string") return { ...outline, passages: [], omission: versions };
  const passages = passagesOf(hunks, versions.before, versions.after, room);
  const left = outline.added + outline.removed - passages.flat().filter(([sign]) => sign !== " ").length;
  return {
    ...outline,
    passages,
    omission: left > 0 ? `The page has no room for ${left} more changed lines.` : undefined,
  };
}
