import { ConfigError } from "@gauntlet/config";
import type { Configuration } from "./load.ts";
import { isMapping, type Mapping, mapping, merged, Reference, strings } from "./values.ts";

// GitLab's own limit on nesting, and a size far above that of any pipeline that it would accept.
const MAX_DEPTH = 11;
const MAX_VALUES = 2_000_000;
const NOT_A_JOB = /^(\.|(default|stages|variables|workflow|image|services|cache|before_script|after_script|spec)$)/;

export function jobNames({ keys }: Configuration): string[] {
  return Object.keys(keys).filter((name) => !NOT_A_JOB.test(name) && isMapping(keys[name]));
}

/** Gives a top-level key's value with `extends` and `!reference` followed. What they name elsewhere reads as empty. */
export function resolver({ keys, places }: Configuration): (name: string) => unknown {
  const extendedByName = new Map<string, Mapping>();
  let values = 0;

  const invalid = (name: string, problem: string): ConfigError => {
    const { file = "The CI file", line = 1 } = places.get(name) ?? {};
    return new ConfigError(file, line, `"${name}" ${problem}.`);
  };
  const refuseCycle = (name: string, depth: number): void => {
    if (depth > MAX_DEPTH) throw invalid(name, "leads back to itself, or is nested too deeply");
  };

  const extended = (name: string, depth: number): Mapping => {
    refuseCycle(name, depth);
    const own = mapping(keys[name]);
    const job =
      extendedByName.get(name) ??
      [...strings(own.extends).map((parent) => extended(parent, depth + 1)), own].reduce(merged);
    extendedByName.set(name, job);
    return job;
  };

  return (job) => {
    const dereferenced = (value: unknown, depth: number): unknown => {
      if (++values > MAX_VALUES) throw invalid(job, "brings the pipeline to more than 2,000,000 values");
      if (value instanceof Reference) {
        const [name = "", ...path] = value.path;
        refuseCycle(name, depth);
        const start = isMapping(keys[name]) ? extended(name, 0) : keys[name];
        const target = path.reduce((parent, key) => mapping(parent)[key], start);
        return dereferenced(target, depth + 1);
      }
      if (Array.isArray(value)) return value.map((item) => dereferenced(item, depth));
      if (!isMapping(value)) return value;
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, dereferenced(item, depth)]));
    };
    return dereferenced(isMapping(keys[job]) ? extended(job, 0) : keys[job], 0);
  };
}
