const SHORT_LENGTH = 7;

export function short(commit: string | null): string {
  return commit?.slice(0, SHORT_LENGTH) ?? "no commit";
}

/** Whether `named`, which may be shortened, is the id of `commit`. */
export function namesCommit(named: string | null, commit: string | null): boolean {
  return named !== null && named.length >= SHORT_LENGTH && (commit?.startsWith(named.toLowerCase()) ?? false);
}
