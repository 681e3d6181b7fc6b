export { isAmount, isBlank, parseAmount, type WrittenAmount } from "./amounts.ts";
export { currencyIn, hasWholeUnits, isCurrency } from "./currencies.ts";
export { type DatePart, datePartOf } from "./date-parts.ts";
export { isDate, parseDate, type WrittenDate } from "./dates.ts";
export { detectDelimiter } from "./delimiter.ts";
export { type Decoded, decode, encode, isEncoding } from "./encoding.ts";
export { fold } from "./fold.ts";
export { Grid } from "./grid.ts";
export { isZip } from "./is-zip.ts";
export { mayBePartOfTerm } from "./known-words.ts";
export { CELL_KINDS, HEADER_KINDS, type HeaderKind, type WordKind } from "./language.ts";
export { monthOf } from "./months.ts";
export { type Span, structureIn } from "./structure.ts";
export { isCarryOver, type Summary, summaryIn, summaryOf } from "./summaries.ts";
export {
  answerOf,
  directionOf,
  headerKinds,
  mentions,
  type Status,
  saysOnly,
  sidesFor,
  statusOf,
} from "./vocabulary.ts";
export { usualWidth } from "./widths.ts";
