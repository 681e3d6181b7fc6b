export {
  type Admission,
  admissionOf,
  branchPipeline,
  mergeRequestPipeline,
  type Occasion,
  SOURCE_BRANCH,
} from "./admission.ts";
export type { CiFiles } from "./files.ts";
export { includedFiles } from "./included-files.ts";
export { type CiJob, jobNamed } from "./jobs.ts";
export type { OutsideInclude } from "./load.ts";
export { type CiPipeline, pipelineAt, readCiPipeline } from "./pipeline.ts";
export { expand, list, type Mapping, mapping, merged, strings, VARIABLE } from "./values.ts";
