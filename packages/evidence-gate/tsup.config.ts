import { bundledPackage, copiedFolder, quickStart } from "../../internal/build/src/index.ts";

const { esbuildPlugins = [], ...options } = quickStart("src/check/command.ts");

export default bundledPackage({
  ...options,
  esbuildPlugins: [...esbuildPlugins, copiedFolder("../../templates", "dist/templates")],
});
