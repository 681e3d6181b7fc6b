export const SEVERITIES = ["critical", "high", "medium", "low", "info", "unknown"] as const;

export type Severity = (typeof SEVERITIES)[number];

export interface ReportedFinding {
  scanner: string;
  rule: string;
  severity: Severity;
  /** What the rule is about. It says nothing of the scanned code. */
  title: string;
  /** What the scanner says of this place. It may quote the code, and so a secret. */
  message?: string;
  solution?: string;
  suppressed: boolean;
  /** As the tool wrote it. */
  path?: string;
  /** The folder that `path` is relative to, where the tool says. */
  root?: string;
  line?: number;
  endLine?: number;
  /** The flagged source text, which may be a secret: hash it, never copy it. */
  extract?: string;
  package?: string;
  version?: string;
  /** Found by a scan of commits, whose range differs from one pipeline to the next. */
  inHistory: boolean;
  /** The commit in which such a scan found it. */
  commit?: string;
  /** Set where the report shows that this is a leaked secret. */
  secret?: boolean;
  advisory?: Advisory;
}

/** What a report knows of a package's vulnerability, beyond its id. */
export interface Advisory {
  /** As the tool wrote it: `npm`, `PyPI`, `gomod`, `debian 12.4`. */
  ecosystem?: string;
  /** Other ids of the same vulnerability. */
  aliases: string[];
  /** The first fixed version of each release line, in no order. */
  fixedIn: string[];
  /** Every range of affected versions, where the report has them. */
  affected?: AffectedRange[];
  /** Its publisher has taken it back. */
  withdrawn: boolean;
}

/** From `introduced`, up to but without `fixed`, or up to and with `lastAffected`. An absent end is open. */
export interface AffectedRange {
  introduced?: string;
  fixed?: string;
  lastAffected?: string;
}

export interface Scan {
  scanners: string[];
  findings: ReportedFinding[];
  /** Set when the scanner says that it failed, whatever it found before. */
  failure?: string;
  /** It looked at changed files only. */
  partial: boolean;
  /** The commits that it says it scanned. SARIF can name one for each of several repositories. */
  commits?: string[];
  /** What kind of scan it says it is. */
  subject?: "code" | "secrets" | "dependencies" | "container";
  /** It says that it read no file. */
  readNothing?: boolean;
}

export function severityOf(word: string | undefined): Severity | undefined {
  const lower = word?.trim().toLowerCase();
  return SEVERITIES.find((severity) => severity === lower);
}

/** The bands of CVSS. */
export function severityOfScore(score: number): Severity {
  if (score >= 9) return "critical";
  if (score >= 7) return "high";
  return score >= 4 ? "medium" : "low";
}
