export { isLockFile, isNamedAsTest, isToolConfig, languageFamilyOf } from "./families.ts";
export { foldersAbove } from "./folders.ts";
export { isGlob, type MatchOptions, type PathTest, pathMatcher, touches } from "./globs.ts";
export {
  isDependencyFile,
  isFixture,
  isInstalled,
  isProse,
  isSourcePath,
  isTestPath,
  isVendored,
  type TestSign,
  testSignOf,
} from "./roles.ts";
