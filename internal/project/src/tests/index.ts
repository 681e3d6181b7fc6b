export { fingerprintOf, hasSameBody, isEmptied } from "./bodies.ts";
export { Catalogue, type MatchedTest, type WrittenTest, writtenTestsOf } from "./catalogue.ts";
export { type Fate, followTests } from "./follow.ts";
export { findHeirs, type HeirOptions, type NamedTest } from "./heirs.ts";
export { stableName } from "./stable-name.ts";
