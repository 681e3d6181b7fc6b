/** One ecosystem's rules for versions. `compare` is asked only about versions that `accepts` has let through. */
export interface Scheme {
  accepts(version: string): boolean;
  compare(a: string, b: string): number;
  /** Whether going from the one to the other promises to break nothing. */
  isCompatible(from: string, to: string): boolean;
}

/** The numbers that a version starts with: "v1.2.3-rc1" gives 1, 2, 3. */
export function releaseOf(version: string): number[] {
  return (/^v?(?:\d+[:!])?(\d+(?:\.\d+)*)/.exec(version)?.[1] ?? "0").split(".").map(Number);
}

/** Such as PyPI's "1.2" and "1.2.0". */
export function isSameVersion(a: string, b: string, { accepts, compare }: Scheme): boolean {
  return accepts(a) && accepts(b) && compare(a, b) === 0;
}

/** The same major version or, before 1.0, the same minor. */
export function sameLine(from: string, to: string): boolean {
  const [[major, minor = 0], [toMajor, toMinor = 0]] = [releaseOf(from), releaseOf(to)];
  return major === toMajor && (major !== 0 || minor === toMinor);
}

/** The first difference between two lists. The shorter one is read on as `undefined`. */
export function compareLists<Item>(
  a: Item[],
  b: Item[],
  compare: (a: Item | undefined, b: Item | undefined) => number,
): number {
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const order = compare(a[index], b[index]);
    if (order !== 0) return order;
  }
  return 0;
}

export function compareValues<Value extends string | number | bigint>(a: Value, b: Value): number {
  return Number(a > b) - Number(a < b);
}

/** Exact at any length: some versions hold a whole timestamp. */
export function compareDigits(a = "", b = ""): number {
  return compareValues(BigInt(a), BigInt(b));
}

export function isDigits(part: string | undefined): boolean {
  return /^\d/.test(part ?? "");
}
