import { extname } from "node:path/posix";
import type { Language } from "../language.ts";
import { go } from "./go.ts";
import { java } from "./java.ts";
import { javascript } from "./javascript/index.ts";
import { php } from "./php.ts";
import { python } from "./python/index.ts";
import { rust } from "./rust.ts";

export const LANGUAGES: readonly Language[] = [go, java, javascript, php, python, rust];

/** By the file's extension. It loads no grammar. */
export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.includes(extname(path)));
}
