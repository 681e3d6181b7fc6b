export { blobSizes, readBlobs, streamBlob } from "./blobs.ts";
export { type ChangedFile, changedFiles } from "./changed-files.ts";
export { type Checkout, checkOut, fetchMissingBlobs, withCheckout } from "./checkout.ts";
export { type DiffOptions, diffFiles } from "./diff.ts";
export { fetchCommit, fetchTip } from "./fetch.ts";
export type { FileDiff, Hunk } from "./patch.ts";
export {
  bytesAt,
  contains,
  fileAt,
  isDirty,
  mergeBase,
  repositoryRoot,
  requireRepository,
  resolveCommit,
  rewrittenLately,
  unshallow,
} from "./repository.ts";
export { type GitOptions, git, runGit, streamGit, tryGit } from "./run.ts";
export { type CheckoutOptions, Store, WITHOUT_GIT_LOCATION } from "./store.ts";
export {
  differences,
  type Entry,
  filesAt,
  isPlainFile,
  SUBMODULE,
  SYMLINK,
  type Tree,
  trackedFiles,
  untrackedFiles,
  workingFiles,
} from "./tree.ts";
export { MAX_TEXT_BYTES } from "./unread.ts";
