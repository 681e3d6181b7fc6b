import { bundledPackage, copiedFolder, quickStart } from "../../internal/build/src/index.ts";

const { esbuildPlugins = [], ...options } = quickStart("src/check/command.ts");

// Projects commit this package's tarball, which must stay under 1 MB.
export default bundledPackage(
  {
    ...options,
    esbuildPlugins: [...esbuildPlugins, copiedFolder("../../templates", "dist/templates")],
  },
  { smallest: true },
);
