export { type Access, type AccessOptions, readAccess, requireAccess, TOKEN_VARIABLES } from "./access.ts";
export { type ArtifactSource, ArtifactsNotAllowed, artifactFile, downloadArchive } from "./artifacts.ts";
export { lastGoodPipeline, mergedConfiguration } from "./ci-config.ts";
export { type ConnectOptions, connect, type GitLab, type ProjectId } from "./client.ts";
export { type CommitOptions, type CommitResult, commitOnBranch } from "./commits.ts";
export { type Deployment, hasEnvironment, listDeployments, someEnvironments } from "./deployments.ts";
export { GitLabError, ignoreNotFound, isOutOfScope, isRefusal } from "./error.ts";
export { type FamilyJob, familyJobs } from "./family.ts";
export { type GroupProject, isUserName, listGroupProjects, membersAmong } from "./groups.ts";
export {
  createIssue,
  editIssue,
  getIssue,
  type Issue,
  type IssueResult,
  listIssues,
  type NewIssue,
  type UpsertIssueOptions,
  upsertIssue,
} from "./issues.ts";
export {
  type Archive,
  hasEnded,
  type Job,
  jobLog,
  type PipelineJobs,
  pipelineAttempts,
  pipelineJobs,
  retryJob,
} from "./jobs.ts";
export { LIMITS, type Limits } from "./limits.ts";
export { markdownBlock, markdownCode, markdownTable, markdownText, withoutQuickActions } from "./markdown.ts";
export { ACCESS_LEVEL, accessLevel, listMaintainers } from "./members.ts";
export { HAND_OVER_MARKER, type MergeRecord, mergeRecordIn, recordMerge } from "./merge-record.ts";
export {
  type Approval,
  getMergeRequest,
  lastPush,
  listApprovals,
  listMergeRequests,
  type MergeRequest,
  type Push,
  type WholeMergeRequest,
} from "./merge-requests.ts";
export {
  type CommitAuthor,
  isApproval,
  isChangeRequest,
  listCommitAuthors,
  listReviewers,
  mergeNow,
  type Reviewer,
  requestRebase,
} from "./merging.ts";
export { listNotes, markedNotes, type Note, type NoteResult, type UpsertNoteOptions, upsertNote } from "./notes.ts";
export { listOverrides, type OverrideRecord, recordOverride } from "./override-record.ts";
export { branchPipelines, commitPipelines, getPipeline, type Pipeline, pushPipelines } from "./pipelines.ts";
export { findOurIssue, findOurNote, isOurs } from "./predecessors.ts";
export { getProject, type Project, projectVariable, rawFile } from "./projects.ts";
export { findProposal, type Proposal, type ProposeOptions, proposeChange } from "./propose-change.ts";
export { commitAt } from "./refs.ts";
export { createRelease, type NewRelease, type ReleaseResult } from "./releases.ts";
export { FIX_LABEL, INCIDENT_LABEL, INCIDENT_MARKER, isMarkedAsFix, openIncidents } from "./stopped-line.ts";
export {
  type AddedLine,
  type DiffRefs,
  diffRefsOf,
  listThreads,
  type OfMergeRequest,
  setResolved,
  startThread,
  type Thread,
  type ThreadNote,
  writeInThread,
} from "./threads.ts";
export { currentUser, isBot, type User } from "./users.ts";
