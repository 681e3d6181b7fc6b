// For a tool that asks its own questions of syntax trees, and keeps those out of the other tools' bundles.
export { definitionOf } from "./definitions.ts";
export {
  chainOf,
  contentOf,
  dottedName,
  isLiteral,
  type Link,
  literalOf,
  literalsIn,
  unwrapped,
} from "./expressions.ts";
export type { Language, NodeTypes } from "./language.ts";
export { spellingOf } from "./spelling.ts";
export * from "./tree.ts";
