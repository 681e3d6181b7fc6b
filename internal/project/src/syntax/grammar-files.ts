// Where the parser's files are when this library runs from source. A published package has no node_modules, so its
// build (internal/build/src/grammars.ts) packs the same files beside the bundle and replaces this module.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const FOLDER = "@vscode/tree-sitter-wasm/wasm";

export function loadRuntime(): unknown {
  return createRequire(import.meta.url)(`${FOLDER}/tree-sitter.js`);
}

export function readWasm(name: string): Uint8Array {
  return readFileSync(createRequire(import.meta.url).resolve(`${FOLDER}/${name}.wasm`));
}
