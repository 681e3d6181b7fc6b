const NEEDS_NO_QUOTES = /^[\w./:=@+-]+$/;

/** The text as one word of a shell line. */
export function quote(word: string): string {
  return NEEDS_NO_QUOTES.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A path as one word, which cannot pass for a flag. */
export function quotePath(path: string): string {
  return quote(path.startsWith("-") ? `./${path}` : path);
}

/** Each value of a flag, given as `--flag value` or `--flag=value`. A flag that has none gives "". */
export function flagValues(words: readonly string[], ...spellings: string[]): string[] {
  return words.flatMap((word, index) => {
    const [flag = "", ...value] = word.split("=");
    if (!spellings.includes(flag)) return [];
    const next = words[index + 1] ?? "";
    return value.length > 0 ? value.join("=") : next.startsWith("-") ? "" : next;
  });
}

export function flagValue(words: readonly string[], ...spellings: string[]): string | undefined {
  return flagValues(words, ...spellings).find(Boolean);
}
