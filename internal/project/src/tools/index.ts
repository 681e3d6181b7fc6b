export { selectsByDiff } from "./command-lines.ts";
export { type Edit, mayConfigure, scannerOwning, toolRetunedBy } from "./configuration.ts";
export { type Suppression, suppressionsIn } from "./suppressions.ts";
export { isScanner, TOOLS, toolsCalled } from "./table.ts";
export type { Tool, ToolKind } from "./tool.ts";
