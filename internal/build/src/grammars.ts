import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";
import { LANGUAGES } from "../../project/src/syntax/languages/index.ts";
import type { EsbuildPlugin } from "./esbuild-plugin.ts";

const SOURCE_MODULE = /syntax[\\/]grammar-files\.ts$/;
const FOLDER = "dist/grammars";
/** Brotli's best quality saves a tenth over its quick one, and takes 20 times as long. So the result is kept. */
const QUALITY = { quick: 9, best: 11 };
const CACHE = "../../node_modules/.cache/grammars";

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
export function grammars(copied: string[], smallest: boolean): EsbuildPlugin {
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
        const names = ["tree-sitter", ...LANGUAGES.map(({ grammar }) => `tree-sitter-${grammar}`)];
        await Promise.all(
          names.map(async (name) => {
            const wasm = readFileSync(join(dirname(runtime), `${name}.wasm`));
            writeFileSync(join(FOLDER, `${name}.wasm.br`), await compressed(wasm, smallest));
          }),
        );
        writeFileSync(join(FOLDER, "NOTICE"), NOTICE);
        copied.push(runtime);
      });
    },
  };
}

async function compressed(wasm: Buffer, smallest: boolean): Promise<Buffer> {
  const compress = (quality: number): Promise<Buffer> =>
    promisify(brotliCompress)(wasm, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } });
  if (!smallest) return compress(QUALITY.quick);
  const kept = join(CACHE, createHash("sha256").update(wasm).digest("hex"));
  if (!existsSync(kept)) {
    mkdirSync(CACHE, { recursive: true });
    // A build that is stopped must not leave half a file for the next.
    writeFileSync(`${kept}.${process.pid}`, await compress(QUALITY.best));
    renameSync(`${kept}.${process.pid}`, kept);
  }
  return readFileSync(kept);
}
