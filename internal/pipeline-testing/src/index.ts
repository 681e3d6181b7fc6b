export { expandIncludes } from "./includes.ts";
export { type MergeRequestOptions, type PipelineRun, startProject, type TestProject } from "./project.ts";
export { type Registry, useRegistry } from "./registry.ts";
export { type JobRun, listedJobs } from "./runner.ts";
export { component, sha256Of, TEMPLATES } from "./templates.ts";
