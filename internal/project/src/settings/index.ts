export { settingsIn } from "./read.ts";
export { isUnder, type Setting } from "./setting.ts";
