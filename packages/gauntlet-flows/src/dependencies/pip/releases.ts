import { tmpdir } from "node:os";
import { runPackageManager } from "../package-manager.ts";

const INDEX_OPTION = /^(--index-url|--extra-index-url|-i)[ =]+(https?:\/\/\S+)/gm;
// Without -I, Python would run a module called pip from the current folder.
const LIST_VERSIONS = ["-I", "-m", "pip", "index", "versions", "--no-input", "--disable-pip-version-check"];

/** pip itself is asked, at the indexes that these requirements name. */
export async function pipReleases(name: string, requirements: string): Promise<string[]> {
  const indexes = [...requirements.matchAll(INDEX_OPTION)].flatMap((option) => option.slice(1));
  const listed = await runPackageManager(tmpdir(), "python3", [...LIST_VERSIONS, ...indexes, name]);
  return /^Available versions: (.*)/m.exec(listed)?.[1]?.split(", ") ?? [];
}
