import type { Retry } from "./model.ts";

/** JVM and .NET languages that have no grammar here. An annotation of theirs starts its line, and is known by its name. */
const UNPARSED = /\.(?:kt|groovy|scala|cs|fs|vb)$/;
const ANNOTATION =
  /(?<=^\s{0,80}@)(?:RetryingTest|RepeatedIfExceptionsTest)\b|\bretryAnalyzer\b|(?<=^\s{0,80}\[<?(?:Test, ?)?)Retry(?:Fact|Theory)?(?=[(\]>])/;

export function retryAnnotationsIn(path: string, text: string): Retry[] {
  if (!UNPARSED.test(path)) return [];
  return text.split("\n").flatMap((content, index) => {
    const marker = ANNOTATION.exec(content)?.[0];
    return marker ? { line: index + 1, marker } : [];
  });
}
