import { fold } from "./fold.ts";
import { LANGUAGES } from "./languages/index.ts";
import { saysOnly } from "./vocabulary.ts";

export type DatePart = "year" | "month" | "day";

/** These number their months, so their languages list no locale. */
const WITHOUT_MONTH_NAMES = ["ja", "zh", "ko"];

let parts: Map<string, DatePart> | undefined;

/** The part of a date that a header names: "Year", "Booking month" or "取引日(日)". */
export function datePartOf(header: string): DatePart | undefined {
  parts ??= namesOfParts();
  const words = fold(header).split(" ");
  const at = words.findLastIndex((word) => parts?.has(word));
  const rest = words.toSpliced(at, 1).join(" ");
  return at >= 0 && saysOnly(rest, ["date", "bookingDate", "type"]) ? parts.get(words[at] ?? "") : undefined;
}

function namesOfParts(): Map<string, DatePart> {
  const names = new Map<string, DatePart>();
  for (const locale of [...LANGUAGES.flatMap(({ locales }) => locales), ...WITHOUT_MONTH_NAMES]) {
    const fields = new Intl.DisplayNames(locale, { type: "dateTimeField" });
    for (const part of ["year", "month", "day"] as const) names.set(fold(fields.of(part) ?? part), part);
  }
  return names;
}
