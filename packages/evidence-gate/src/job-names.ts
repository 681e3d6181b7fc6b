// `parallel:` makes "unit 1/4" of "unit", and a matrix makes "unit: [linux, 20]".
const PARALLEL_SUFFIX = / \d+\/\d+$|: \[.*\]$/;

/** A listed job's name in the CI file. */
export function definedName(listed: string): string {
  return listed.replace(PARALLEL_SUFFIX, "");
}

export function instancesOf<Job extends { name: string }>(names: readonly string[], jobs: readonly Job[]): Job[] {
  return jobs.filter(({ name }) => names.includes(name) || names.includes(definedName(name)));
}

export function didNotRun({ status }: { status: string }): boolean {
  return status === "skipped" || status === "manual";
}

export function hasFailed({ status }: { status: string }): boolean {
  return status === "failed" || status === "canceled" || status === "canceling";
}
