import { outputOf } from "../../dependencies/package-manager.ts";
import type { MissingPin } from "../log/pins.ts";
import { pythonManifests, refuseLocked, spellingsOf } from "./python-manifests.ts";
import { compareReleases, nearestRelease } from "./release.ts";
import { inScratch } from "./scratch.ts";
import { changed, Declined, type Edit, escaped, type Source } from "./source.ts";

const INDEX_OPTION = /^(--index-url|--extra-index-url|-i)[ =]+(https?:\/\/\S+)/gm;

export function repairPipPin({ name, range, offered, needsOtherPython }: MissingPin, source: Source): Edit {
  const [, operator = "", wanted = ""] = /^([=~>]+)(.*)/.exec(range) ?? [];
  if (needsOtherPython) throw new Declined(`${name} ${wanted} may exist, but for another version of Python.`);
  if (/[*+!]/.test(wanted)) throw new Declined(`${range} is more than a plain version, so a person should choose.`);
  const requirement = new RegExp(
    `((?:^\\uFEFF?[ \\t]*|["'])${spellingsOf(name)} *(?:\\[[^\\]\\n]*\\])? *${operator} *)${escaped(wanted)}(?![\\w.*+!,-])`,
    "gim",
  );
  const pinTo =
    (version: string) =>
    (text: string): string =>
      text.replace(requirement, (_, start) => start + version);
  const manifests = Object.keys(changed(source, pythonManifests(source), pinTo("")));
  if (manifests.length === 0)
    throw new Declined(`No manifest asks for ${name}${range}, so a dependency or a script does.`);

  // pip's own list is the best there is: it is of the job's index, Python and platform.
  const releases = offered ?? releasesOf(name, manifests.map(source.read).join("\n"));
  const { version, notes } = nearestRelease(name, wanted, releases);
  if (releases.includes(wanted) || (/^[\d.]+$/.test(wanted) && compareReleases(version, wanted) === 0)) {
    throw new Declined(
      `The index lists ${name} ${wanted}. Retry the job, and check that the release was not withdrawn.`,
    );
  }
  refuseLocked(source, manifests, `Ask for ${name}${operator}${version}`);
  return {
    title: `Use ${name} ${version} in place of ${wanted}`,
    notes,
    files: changed(source, manifests, pinTo(version)),
  };
}

function releasesOf(name: string, requirements: string): string[] {
  const indexes = [...requirements.matchAll(INDEX_OPTION)].flatMap((option) => option.slice(1));
  const pip = ["-m", "pip", "index", "versions", "--no-input", "--disable-pip-version-check"];
  const listed = inScratch({}, (dir) => outputOf(dir, "python3", ...pip, ...indexes, name));
  return /^Available versions: (.*)/m.exec(listed)?.[1]?.split(", ") ?? [];
}
