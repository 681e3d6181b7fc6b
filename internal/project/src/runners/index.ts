export {
  configuresRunner,
  isRunnerConfig,
  loadedByConfig,
  runnerSections,
  runnerSettingsIn,
  testEnvironment,
} from "./configuration.ts";
export { endOfOwnFlags } from "./flags.ts";
export { buildBefore } from "./implied-build.ts";
export { projectsIn, type Repository, type TestedProject, testScriptOf, viewOf } from "./projects.ts";
export { folderOf, type Preset, presetFor, presets, runnerStartedBy, setupTask } from "./recognise.ts";
export { retriesIn } from "./retries.ts";
export type { Files, Launch, PickedTest, Project, Reporting, Runner, TestFile } from "./runner.ts";
export { picksTestsByName, type Selector, testSelection } from "./selection.ts";
export { RUNNERS } from "./table.ts";
