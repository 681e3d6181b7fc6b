import { daysOf } from "./dates.ts";

/** How many days outside its transactions a date may lie, and still be about them. */
export const MARGINS = {
  /** A value date, or a transaction that the sample of rows left out. */
  booking: 45,
  /** The ends of the period that a title names, or the day of the export. */
  title: 366,
} as const;

/** No bank exports transactions from before this day. */
export const EARLIEST_BOOKING = daysOf("1995-01-01")[0] ?? 0;

/** Three pairs of digits with dashes are more often a British sort code. */
const LIKE_SORT_CODE = /^'?\d\d-\d\d-\d\d$/;

/** The days that a statement's transactions span. A date far from them is something else, such as a birthday. */
export class Period {
  private readonly first: number;
  private readonly last: number;
  private readonly isSpelledLikeSortCodes: boolean;

  /** With no days, it holds no date. */
  constructor(days: number[], written: string[]) {
    this.first = Math.min(...days);
    this.last = Math.max(...days);
    this.isSpelledLikeSortCodes = written.some((date) => LIKE_SORT_CODE.test(date));
  }

  get isKnown(): boolean {
    return this.first <= this.last;
  }

  holds(date: string, margin: number): boolean {
    if (LIKE_SORT_CODE.test(date) && !this.isSpelledLikeSortCodes) return false;
    return daysOf(date).some((day) => day >= this.first - margin && day <= this.last + margin);
  }
}

/** For rows whose columns cannot be trusted. A person is born before they pay, so a row's latest date is its booking. */
export function periodOfLatest(datesByRow: string[][]): Period {
  const latest = datesByRow.flatMap((dates) => {
    const withYear = dates.filter((date) => !LIKE_SORT_CODE.test(date));
    const candidates = withYear.length > 0 ? withYear : dates;
    const days = candidates.map((date) => ({ date, day: daysOf(date)[0] ?? Number.NaN }));
    return days
      .filter(({ day }) => day >= EARLIEST_BOOKING)
      .sort((a, b) => b.day - a.day)
      .slice(0, 1);
  });
  return new Period(
    latest.map(({ day }) => day),
    latest.map(({ date }) => date),
  );
}
