import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { manifestOf, projectRoot } from "@gauntlet/testing";
import { parseAllDocuments } from "yaml";
import type { DeclaredInput, Inputs } from "./inputs.ts";

/** Where a test's pipeline finds `templates/`, by each kind of include. */
export const TEMPLATES = {
  folder: join(projectRoot, "templates"),
  project: "tools/gauntlet",
  ref: manifestOf("evidence-gate").version,
  url: "http://127.0.0.1/gauntlet/templates",
};

export const STAND_INS: string = fileURLToPath(new URL("../stand-ins", import.meta.url));

const TARBALLS = join(projectRoot, ".cache/tarballs");
const packed = new Set<string>();

/** A value for `include:`, as one line of YAML. Each CLI that `inputs` does not name is the one that is built here. */
export function component(name: string, inputs: Inputs = {}): string {
  const [header] = parseAllDocuments(readFileSync(join(TEMPLATES.folder, `${name}.yml`), "utf8"));
  const declared: Record<string, DeclaredInput> = header?.toJS().spec.inputs;
  const clis = Object.entries(declared)
    .filter(([input]) => input.endsWith("package") && !(input in inputs))
    .flatMap(([input, { default: nameAndVersion }]) => {
      const tarball = tarballOf(`${nameAndVersion}`.replace(/@.*/, ""));
      return [
        [input, tarball],
        [input.replace("package", "sha256"), sha256Of(tarball)],
      ];
    });
  const address = `$CI_SERVER_FQDN/${TEMPLATES.project}/${name}@${TEMPLATES.ref}`;
  return JSON.stringify({ component: address, inputs: { ...Object.fromEntries(clis), ...inputs } });
}

export function sha256Of(path: string): string {
  return createHash("sha256").update(readFileSync(path)).digest("hex");
}

/** Not `pnpm pack`, which takes a second. Each worker packs once, to the same bytes, and replaces the file whole. */
function tarballOf(name: string): string {
  const tarball = join(TARBALLS, `${name}.tgz`);
  if (packed.has(name)) return tarball;
  mkdirSync(TARBALLS, { recursive: true });
  const cwd = mkdtempSync(`${tarball}-`);
  symlinkSync(join(projectRoot, "packages", name), join(cwd, "package"));
  execFileSync("tar", ["-czf", "draft.tgz", "package/package.json", "package/dist"], { cwd });
  renameSync(join(cwd, "draft.tgz"), tarball);
  rmSync(cwd, { recursive: true });
  packed.add(name);
  return tarball;
}
