import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { LANGUAGES } from "../../project/src/syntax/languages/index.ts";
import type { EsbuildPlugin } from "./esbuild-plugin.ts";

const SOURCE_MODULE = /syntax[\\/]grammar-files\.ts$/;
const FOLDER = "dist/grammars";
/** Brotli's higher qualities take ten times as long, to save a twentieth. */
const QUALITY = 9;

/** The package that we take them from carries only its own copyright line. */
const NOTICE =
  "These files are builds of tree-sitter and its grammars (https://github.com/tree-sitter), copyright Max Brunsfeld\n" +
  "and the other tree-sitter authors, under the MIT licence. Its text is in ../THIRD_PARTY_NOTICES.md.\n";

const BUNDLED_MODULE = `
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
export const loadRuntime = () => createRequire(import.meta.url)("./grammars/tree-sitter.cjs");
export const readWasm = (name) => {
  const load = createRequire(import.meta.url);
  return load("node:zlib").brotliDecompressSync(readFileSync(load.resolve("./grammars/" + name + ".wasm.br")));
};`;

/**
 * Packs the parser and its grammars beside a bundle that parses source, to be read when a file needs them. Brotli
 * makes them a fifth smaller than the tarball's own gzip would. Their source is added to `copied`, for its licence.
 */
export function grammars(copied: string[]): EsbuildPlugin {
  return {
    name: "grammars",
    setup(build): void {
      let runtime = "";
      build.onLoad({ filter: SOURCE_MODULE }, ({ path }) => {
        runtime = createRequire(path).resolve("@vscode/tree-sitter-wasm");
        return { contents: BUNDLED_MODULE };
      });
      build.onEnd(async ({ metafile }) => {
        const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.entries(output.inputs));
        if (!inputs.some(([path, { bytesInOutput }]) => SOURCE_MODULE.test(path) && bytesInOutput > 0)) return;
        mkdirSync(FOLDER, { recursive: true });
        const { code } = await build.esbuild.transform(readFileSync(runtime, "utf8"), { minify: true });
        writeFileSync(join(FOLDER, "tree-sitter.cjs"), code);
        const used = new Set(LANGUAGES.flatMap((language) => Object.values(language.grammars)));
        for (const name of ["tree-sitter", ...[...used].map((grammar) => `tree-sitter-${grammar}`)]) {
          const wasm = readFileSync(join(dirname(runtime), `${name}.wasm`));
          const packed = brotliCompressSync(wasm, { params: { [constants.BROTLI_PARAM_QUALITY]: QUALITY } });
          writeFileSync(join(FOLDER, `${name}.wasm.br`), packed);
        }
        writeFileSync(join(FOLDER, "NOTICE"), NOTICE);
        copied.push(runtime);
      });
    },
  };
}
