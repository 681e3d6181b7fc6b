export { endsWithPath, type Locate, type Locator, locatorsFor, normalisedPath } from "./locator.ts";
