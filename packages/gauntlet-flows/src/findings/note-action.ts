import { plural, printJson, UsageError } from "@gauntlet/cli";
import { readText } from "@gauntlet/config";
import { fileAt, filesAt, resolveCommit } from "@gauntlet/git";
import { getIssue, upsertNote } from "@gauntlet/gitlab";
import validate from "../../schemas/findings-answer.schema.json?validator";
import type { PostingFlags } from "../invocation/flags.ts";
import { parseModelAnswer } from "../invocation/model-answer.ts";
import { openSite } from "../invocation/site.ts";
import { triggerOf } from "../invocation/trigger.ts";
import { ANALYSIS_MARKER } from "./markdown.ts";
import { checkReadings, noteOf, type Reading } from "./readings.ts";

export interface NoteFlags extends PostingFlags {
  issue?: number;
}

export async function noteAction(file: string, flags: NoteFlags): Promise<void> {
  const { readings } = parseModelAnswer<{ readings: Reading[] }>(readText(file), { file, validate });
  const [iid, commit] = [flags.issue ?? triggerOf("Issue"), resolveCommit(".", "HEAD")];
  if (!iid) throw new UsageError("The issue is not known.", "Pass --issue with the number of the analysis.");
  if (!commit) throw new UsageError("This is not a git checkout.", "Run it in the repository that was scanned.");
  const { gitlab, project } = await openSite(flags);
  const { description } = await getIssue(gitlab, project, iid);
  if (!description.startsWith(`<!-- ${ANALYSIS_MARKER} -->`)) {
    throw new UsageError(`Issue ${iid} is not an analysis of findings.`, 'Name the issue that "findings post" keeps.');
  }

  const tree = filesAt(".", commit);
  const checked = checkReadings(readings, description, (place) => {
    const [, path = "", line] = /^(.+):(\d+)$/.exec(place) ?? [];
    const text = tree.has(path) ? fileAt(".", commit, path) : undefined;
    return text?.replace(/\n$/, "").split("\n")[Number(line) - 1];
  });
  const { dryRun, format } = flags;
  const compose = (): string => noteOf(checked, commit);
  const { outcome } = await upsertNote(gitlab, {
    project,
    on: "issue",
    iid,
    marker: `${ANALYSIS_MARKER}-reading`,
    compose,
    dryRun,
  });
  if (format === "json") printJson({ schemaVersion: 1, kind: "findings-note", outcome, ...checked });
  else {
    const counts = `${plural(checked.kept.length, "reading")} kept, ${checked.removed.length} left out`;
    process.stdout.write(`Note on issue ${iid} ${dryRun ? "would be " : ""}${outcome}: ${counts}.\n`);
  }
}
