import { asArray, asNumber, asObject, asString, type JsonObject } from "@gauntlet/cli";
import type { FileDiff } from "@gauntlet/git";
import { languageFamilyOf } from "@gauntlet/project/paths";
import { readJson, smokeResultsIn, UnusableReport } from "@gauntlet/reports";
import type { Provenance, RunnerRuns, SmokeRuns } from "../../facts.ts";
import type { Reason } from "../../packet.ts";
import type { Cleaner } from "../clean.ts";
import type { Reader, Reading, Report } from "./reader.ts";
import { mutantsIn } from "./runner-mutants.ts";

const MAX_SHARDS = 1000;

export function smokeReader({ clean }: Reading): Reader {
  const runs: SmokeRuns["runs"] = [];
  return {
    content: () => ({ kind: "smoke", runs }),
    read(report): void {
      const [provenance, json] = readOwn(report, "evidence-gate smoke", ["smoke"], clean);
      const results = smokeResultsIn(json);
      if (!results) throw new UnusableReport("report_malformed", "does not say of each probe whether it passed.");
      runs.push({
        ...provenance,
        build: textOf(results.build, clean) || null,
        probes: results.probes.map(({ name, passed, message }) => ({
          name: clean.line(name),
          passed,
          message: clean.line(message),
        })),
      });
    },
  };
}

export function runnerReader({ check, clean, edits }: Reading): Reader {
  const runs: RunnerRuns["runs"] = [];
  const [due, present] = [new Set<string>(), new Set<string>()];
  return {
    content: () => ({ kind: "runner", runs }),
    lacking: () => [...due].filter((shard) => !present.has(shard)),
    read(report): void {
      const [provenance, json] = readOwn(report, "adversarial-runner", ["run", "prove", "mutate", "scope"], clean);
      // Its verdict says nothing of cheating, so it must not pass for a proof.
      if (json.kind === "mutate" && check.type !== "mutation") {
        throw new UnusableReport("report_foreign", "holds only mutants, which a mutation check reads.");
      }
      const reasons = asArray(json.reasons).map((each) => reasonOf(asObject(each), clean));
      const worst = reasons.some(({ level }) => level === "block") ? "blocked" : "needs_review";
      if (!Array.isArray(json.reasons) || json.verdict !== (reasons.length > 0 ? worst : "ready")) {
        throw new UnusableReport("report_malformed", "has a verdict that does not follow from its reasons.");
      }
      const { index, total } = asObject(json.shard);
      const shardName = (shard: unknown): string =>
        `shard ${shard} of ${asNumber(total)} of adversarial-runner ${json.kind}`;
      for (let shard = 1; shard <= Math.min(asNumber(total) ?? 0, MAX_SHARDS); shard++) due.add(shardName(shard));
      present.add(shardName(index));
      runs.push({
        ...provenance,
        base: textOf(json.base, clean) || null,
        summary: textOf(json.summary, clean),
        reasons,
        notes: asArray(json.notes).map((note) => textOf(note, clean)),
        covers: json.kind === "prove" ? filesCovered(json, edits?.diff ?? []) : undefined,
        mutants: mutantsIn(json, clean),
      });
    },
  };
}

/** `prove` runs one command in one folder, so another folder's tests, or another language's, are unknown to it. */
function filesCovered({ folder, tests }: JsonObject, diff: FileDiff[]): string[] {
  const languages = new Set(asArray(tests).map((test) => languageFamilyOf(asString(asObject(test).file) ?? "")));
  languages.delete(undefined);
  const paths = new Set(diff.flatMap(({ path, oldPath }) => [path, oldPath]));
  return [...paths].filter((path) => path.startsWith(asString(folder) ?? "") && languages.has(languageFamilyOf(path)));
}

function readOwn(
  { file, record: { path } }: Report,
  tool: string,
  kinds: string[],
  clean: Cleaner,
): [Provenance, JsonObject] {
  const json = readJson(file, `a report of ${tool}`);
  if (!kinds.includes(json.kind as string)) throw new UnusableReport("report_foreign", `is not a report of ${tool}.`);
  if (json.schemaVersion !== 1) {
    throw new UnusableReport("report_foreign", `is from a version of ${tool} that this gate does not know.`);
  }
  return [{ report: path, commit: textOf(json.commit, clean) || null, dirty: json.dirty !== false }, json];
}

function reasonOf(
  { code, id, level, waivable, message, remedy, file, line, details, count }: JsonObject,
  clean: Cleaner,
): Reason {
  return {
    code: textOf(code, clean),
    id: textOf(id, clean),
    level: level === "review" ? "review" : "block",
    message: clean.line(asString(message) ?? "", 400),
    remedy: clean.line(asString(remedy) ?? "", 400),
    file: textOf(file, clean) || undefined,
    line: asNumber(line),
    details: clean.block(asString(details) ?? "") || undefined,
    waivable: waivable === true,
    count: asNumber(count),
  };
}

function textOf(value: unknown, clean: Cleaner): string {
  return clean.line(asString(value) ?? "");
}
