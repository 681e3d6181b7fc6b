// Reading CI files takes a YAML parser, which a plain run does not load. Import this module only when it is needed.
export { includedFiles } from "@gauntlet/ci";
