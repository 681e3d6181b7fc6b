export { answers, type Fault } from "./faults.ts";
export type { Answer, LoggedRequest } from "./http.ts";
export type { Deployment, Issue, Job, MergeRequest, Note, Pipeline, Project, Token, User } from "./model.ts";
export { readNoteText } from "./note-text.ts";
export { startProxy } from "./proxy.ts";
export { openSandbox } from "./sandbox.ts";
export { type GitLabOptions, startGitLab, type TestGitLab } from "./server.ts";
export { SITES } from "./sites.ts";
export { sweepFaults } from "./sweep.ts";
