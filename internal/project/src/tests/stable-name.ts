/** What differs from run to run, and what stands in for it. Order matters: an address holds numbers, and a path may too. */
const VARYING: [RegExp, string][] = [
  [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi, "<uuid>"],
  [
    /(?:\/private)?\/(?:tmp|var\/folders|var\/tmp)\/[^\s"'`)\],:]*|\b[A-Z]:\\[^\s"']{0,200}?\\Temp\\[^\s"'`)\],:]*/g,
    "<tmp>",
  ],
  [/\b\d{4}-\d\d-\d\d[T _]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[ _]?[+-]\d\d:?\d\d)?/g, "<time>"],
  // JavaScript's `String(new Date())`
  [/\b[A-Z][a-z]{2} [A-Z][a-z]{2} \d\d \d{4} \d\d:\d\d:\d\d GMT[+-]\d{4}(?: \([^)]{1,60}\))?/g, "<time>"],
  [/\b\d\d:\d\d:\d\d(?:[.,]\d+)?\b/g, "<time>"],
  // Seconds, or a finer unit, since 1970: the years 2017 to 2039.
  [/(?<![\d.])(?:1[5-9]|2[01])\d{8}(?:\d{3}){0,3}(?:\.\d+)?(?!\d)/g, "<time>"],
  [/(?<![\w.])\d+(?:\.\d+)? ?(?:[nµum]s|s|secs?|seconds)\b/g, "<duration>"],
  [/(?<=\blocalhost:|\b127\.0\.0\.1:|\b0\.0\.0\.0:|\[::1?\]:|\bport[ =:]{1,2})\d{4,5}\b/gi, "<port>"],
  // A pointer, and Java's default `toString`.
  [/\b0x[\da-f]{8,16}\b|(?<=[\w;]@)[\da-f]{6,8}\b(?!\.)/gi, "<address>"],
];

/**
 * A test's name or a failure's message, less what varies by run: times, durations, ports, temporary paths, UUIDs and
 * addresses. Two rows of a table may differ in just such a value, so pair equal names first, and count the rest.
 */
export function stableName(name: string): string {
  return VARYING.reduce((text, [pattern, standIn]) => text.replace(pattern, standIn), name);
}
