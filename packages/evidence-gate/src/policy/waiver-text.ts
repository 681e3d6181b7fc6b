import type { WaiverList } from "../excerpts.ts";
import type { Waiver } from "./policy.ts";

export const WAIVER_DAYS = 30;
const DAY_MS = 86_400_000;

export function usualExpiry(today: string): string {
  return new Date(Date.parse(today) + WAIVER_DAYS * DAY_MS).toISOString().slice(0, 10);
}

/** Whether the text is a day of the calendar, as in 2027-03-01. `Date` alone takes 30 February for a day in March. */
export function isDay(text: string): boolean {
  return new Date(text).toJSON()?.slice(0, 10) === text;
}

export function waiverEntry({ check, id, reason, owner, expires }: Waiver): string {
  const texts = Object.entries({ check, id, reason, owner }).map(([key, text]) => `${key}: ${JSON.stringify(text)}`);
  return `{ ${texts.join(", ")}, expires: ${expires} }`;
}

/** A second `waivers:` would make the policy invalid, so the key comes only where the policy lacks it. */
export function waiverSnippet(waivers: Waiver[], list: WaiverList): string {
  const indent = " ".repeat(list.form === "lines" ? list.indent : 2);
  const lines = waivers.map((waiver) => `${indent}- ${waiverEntry(waiver)}`);
  return [...(list.form === "lines" ? [] : ["waivers:"]), ...lines].join("\n");
}
