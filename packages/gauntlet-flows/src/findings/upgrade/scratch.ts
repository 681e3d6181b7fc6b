import { isUtf8 } from "node:buffer";
import { copyFileSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { git } from "@gauntlet/git";
import { outputOf, ProgramFailed } from "../../dependencies/package-manager.ts";
import { NotUpgraded, type Scratch } from "./manager.ts";

export interface Copy {
  /** The commit's files, with every earlier edit undone. */
  fresh(): Scratch;
  remove(): void;
}

/** Package managers work on a copy of the commit, so that the user's checkout is never touched or committed. */
export function copyOf(root: string, commit: string): Copy {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "gauntlet-upgrade-")));
  // A link, or a workspace such as "../other", must not lead out of the copy.
  const inside = (path: string): string => {
    const real = existsSync(join(dir, path)) ? realpathSync(join(dir, path)) : "";
    if (real === join(dir, path) && real.startsWith(join(dir, "/"))) return real;
    throw new NotUpgraded("upgrade_failed", `${path} is not a plain file of this commit.`);
  };
  const scratch: Scratch = {
    read(path): string {
      const bytes = readFileSync(inside(path));
      if (!isUtf8(bytes)) throw new NotUpgraded("manual_upgrade", `${path} is not in UTF-8.`);
      return bytes.toString();
    },
    write: (path, text) => writeFileSync(inside(path), text),
    run(folder, program, ...args): void {
      // A pipeline often writes the address of its registry here, without committing it.
      const settings = join(root, folder, ".npmrc");
      if (existsSync(settings)) {
        rmSync(join(dir, folder, ".npmrc"), { force: true });
        copyFileSync(settings, join(dir, folder, ".npmrc"));
      }
      try {
        outputOf(join(dir, folder), program, ...args);
      } catch (error) {
        throw error instanceof ProgramFailed ? new NotUpgraded("upgrade_failed", error.message) : error;
      }
    },
  };
  return {
    fresh(): Scratch {
      if (!existsSync(join(dir, ".git"))) {
        git(dir, "init", "--quiet");
        git(dir, "fetch", "--quiet", "--depth=1", root, "HEAD");
      }
      git(dir, "-c", "core.autocrlf=false", "checkout", "--quiet", "--force", commit);
      git(dir, "clean", "--quiet", "-fdx");
      return scratch;
    },
    remove: () => rmSync(dir, { recursive: true, force: true }),
  };
}
