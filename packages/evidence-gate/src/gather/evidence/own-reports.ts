import { asArray, asNumber, asObject, asString, type JsonObject } from "@gauntlet/cli";
import { readJson, UnusableReport } from "@gauntlet/reports";
import type { Provenance, RunnerRuns, SmokeRuns } from "../../facts.ts";
import type { Reason } from "../../packet.ts";
import type { Cleaner } from "../clean.ts";
import type { Reader, Reading, Report } from "./reader.ts";

const MAX_SHARDS = 1000;

export function smokeReader({ clean }: Reading): Reader {
  const runs: SmokeRuns["runs"] = [];
  return {
    content: () => ({ kind: "smoke", runs }),
    read(report): undefined {
      const [provenance, { build, probes }] = readOwn(report, "evidence-gate smoke", ["smoke"], clean);
      const listed = asArray(probes).map(asObject);
      if (listed.length === 0 || listed.some(({ passed }) => typeof passed !== "boolean")) {
        throw new UnusableReport("report_malformed", "does not say of each probe whether it passed.");
      }
      runs.push({
        ...provenance,
        build: textOf(build, clean) || null,
        probes: listed.map(({ name, passed, message }) => ({
          name: textOf(name, clean),
          passed: passed === true,
          message: textOf(message, clean),
        })),
      });
    },
  };
}

export function runnerReader({ clean }: Reading): Reader {
  const runs: RunnerRuns["runs"] = [];
  const [due, present] = [new Set<string>(), new Set<string>()];
  return {
    content: () => ({ kind: "runner", runs }),
    lacking: () => [...due].filter((shard) => !present.has(shard)),
    read(report): undefined {
      const [provenance, json] = readOwn(report, "adversarial-runner", ["run", "prove", "scope"], clean);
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
      });
    },
  };
}

function readOwn({ file, path }: Report, tool: string, kinds: string[], clean: Cleaner): [Provenance, JsonObject] {
  const json = readJson(file, `a report of ${tool}`);
  if (!kinds.includes(json.kind as string)) throw new UnusableReport("report_foreign", `is not a report of ${tool}.`);
  if (json.schemaVersion !== 1) {
    throw new UnusableReport("report_foreign", `is from a version of ${tool} that this gate does not know.`);
  }
  return [{ report: path, commit: textOf(json.commit, clean) || null, dirty: json.dirty !== false }, json];
}

function reasonOf(
  { code, id, level, waivable, message, remedy, file, line, details }: JsonObject,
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
  };
}

function textOf(value: unknown, clean: Cleaner): string {
  return clean.line(asString(value) ?? "");
}
