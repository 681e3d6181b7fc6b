import { groupBy } from "@gauntlet/cli";
import { type ReportedFinding, SEVERITIES } from "@gauntlet/reports";
import { canonicalName, ecosystemOf } from "../dependencies/versions/ecosystems.ts";
import type { Dependency, Problem } from "./model.ts";

export interface ReportContext {
  /** The tracked file that the scanner means, from the repository's root. */
  located: string | undefined;
  /** Makes one masked line of a scanner's text. */
  clean(text: string): string;
  /** The user says that this report holds secrets. */
  secrets: boolean;
}

/** A shorter extract, such as `key`, is found in innocent words too. */
const SHORTEST_EXTRACT = 6;
const UUID = /^[\da-f-]{32,36}$/;
const SECRET_SCANNER = /gitleaks|secret|trufflehog|ggshield|gitguardian|kingfisher/i;
const SECRET_RULE = /hard.?coded.{0,20}(?:secret|passw|credential|token|key)|\bsecrets\.|\bCWE-(?:798|259)\b/i;

/** A scanner's message and extract may quote a secret, whatever the rule is about, so neither is carried over. */
export function normalise(reported: ReportedFinding, { located, clean, secrets }: ReportContext): Problem {
  const { scanner, rule, title, path, line, solution, extract = "" } = reported;
  const file = located ?? (path && clean(path));
  const dependency = secrets ? undefined : dependencyOf(reported, file, clean);
  const isSecret = secrets || reported.secret || SECRET_SCANNER.test(scanner) || SECRET_RULE.test(`${rule} ${title}`);
  const kind = dependency ? "dependency" : isSecret ? "secret" : "code";
  const quoted = extract.trim();
  const unquoted = (text: string): string =>
    clean(quoted.length >= SHORTEST_EXTRACT ? text.replaceAll(quoted, "…") : text);
  return {
    kind,
    rule: unquoted(readableId(reported)),
    title: unquoted(title),
    severity: reported.severity,
    scanners: [clean(scanner)],
    file,
    tracked: Boolean(located),
    line: dependency || !line || line < 1 ? undefined : Math.floor(line),
    solution: kind === "code" && solution ? unquoted(solution) : undefined,
    dependency,
  };
}

/** GitLab's first identifier for a dependency is a UUID of its own database. */
function readableId({ rule, advisory }: ReportedFinding): string {
  return UUID.test(rule) ? (advisory?.aliases[0] ?? rule) : rule;
}

function dependencyOf(
  reported: ReportedFinding,
  file: string | undefined,
  clean: ReportContext["clean"],
): Dependency | undefined {
  const { package: name, version = "", advisory } = reported;
  if (!name || !advisory) return undefined;
  const ecosystem = ecosystemOf(advisory.ecosystem, file, version);
  return {
    package: clean(canonicalName(name, ecosystem)),
    version: clean(version),
    ecosystem,
    aliases: advisory.aliases.filter((id) => id !== readableId(reported)).map(clean),
    fixedIn: advisory.fixedIn.map(clean),
    affected: advisory.affected,
    withdrawn: advisory.withdrawn,
  };
}

/** One finding for each vulnerability of each installed package, under whichever ids, and for each rule and line. */
export function withoutDuplicates(findings: Problem[]): Problem[] {
  const places = groupBy(findings, ({ file, line, dependency }) =>
    JSON.stringify([file, line, dependency?.package, dependency?.version]),
  );
  return [...places.values()].flatMap((place) => {
    const kept: Problem[] = [];
    const indexById = new Map<string, number>();
    for (const finding of place) {
      const ids = [finding.rule, ...(finding.dependency?.aliases ?? [])];
      const index = ids.map((id) => indexById.get(id)).find((found) => found !== undefined) ?? kept.length;
      const earlier = kept[index];
      kept[index] = earlier ? merged(earlier, finding) : finding;
      for (const id of ids) indexById.set(id, index);
    }
    return kept;
  });
}

function merged(first: Problem, second: Problem): Problem {
  const union = (a: string[], b: string[]): string[] => [...new Set([...a, ...b])];
  const [a, b] = [first.dependency, second.dependency];
  const aliases = a && b ? union(a.aliases, [second.rule, ...b.aliases]).filter((id) => id !== first.rule) : [];
  // In falling order of weight: the advisory stands, it names a fix, and it gives ranges as well.
  const worth = (each: Dependency): number =>
    Number(!each.withdrawn) * 4 + Number(each.fixedIn.length > 0) * 2 + Number(each.affected !== undefined);
  return {
    ...(second.kind === "secret" ? second : first),
    severity: SEVERITIES.find((each) => each === first.severity || each === second.severity) ?? first.severity,
    scanners: union(first.scanners, second.scanners),
    dependency: a && b && { ...(worth(b) > worth(a) ? b : a), aliases },
  };
}
