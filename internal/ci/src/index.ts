export {
  type Admission,
  admissionOf,
  branchPipeline,
  mergeRequestPipeline,
  type Occasion,
  SOURCE_BRANCH,
} from "./admission.ts";
export { ANY_TEXT, evaluate, mapComparisons, type Variables } from "./condition.ts";
export { withIncludes, withInputs } from "./edit/includes.ts";
export { editPipeline } from "./edit/reconcile.ts";
export type { CiFiles } from "./files.ts";
export { includedFiles } from "./included-files.ts";
export { type CiJob, jobNamed } from "./jobs.ts";
export type { OutsideInclude } from "./load.ts";
export { type CiPipeline, type PipelineOptions, pipelineAt, readCiPipeline } from "./pipeline.ts";
export { expand, isMapping, list, type Mapping, mapping, merged, strings, VARIABLE } from "./values.ts";
