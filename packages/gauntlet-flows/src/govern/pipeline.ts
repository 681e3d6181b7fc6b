import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type CiFiles, type CiJob, readCiPipeline } from "@gauntlet/ci";
import { UsageError } from "@gauntlet/cli";
import { ConfigError, readText } from "@gauntlet/config";
import { globSync } from "tinyglobby";
import type { Violation } from "./violation.ts";

export interface GovernedPipeline {
  jobs: CiJob[];
  /** Includes that lie outside the repository. */
  unread: string[];
  violations: Violation[];
  /** The CI files that were read. */
  inputs: string[];
}

/** The jobs of the project's pipeline and of its children. A CI file that cannot be read is itself a violation. */
export function readPipeline(root: string, ciFile?: string): GovernedPipeline {
  const inputs: string[] = [];
  const files: CiFiles = {
    read(path): string | undefined {
      inputs.push(path);
      return existsSync(resolve(root, path)) ? readText(resolve(root, path)) : undefined;
    },
    list: () => globSync("**/*.{yml,yaml}", { cwd: root, dot: true, ignore: ["**/{.git,node_modules}/**"] }),
  };
  if (ciFile !== undefined && files.read(ciFile) === undefined) throw new UsageError(`${ciFile} does not exist.`);
  try {
    const { jobs, outside } = readCiPipeline(ciFile ?? ".gitlab-ci.yml", files, {
      ownComponents: true,
      children: true,
    });
    return { jobs, unread: [...new Set(outside.map(({ address }) => address))], violations: [], inputs };
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    const { file, line, problem: message } = error;
    const remedy = "Mend it in GitLab's pipeline editor. Until then, no job can be checked.";
    return { jobs: [], unread: [], violations: [{ file, line, rule: "invalid_yaml", message, remedy }], inputs };
  }
}
