import { expand, mapping, strings } from "@gauntlet/ci";
import type { CheckType } from "../checks/index.ts";
import { pathFrom } from "./ci/commands.ts";
import type { SurveyedJob } from "./ci/pipeline.ts";
import type { ReportSource } from "./job-check.ts";

const TYPE_OF_REPORT: Record<string, CheckType> = {
  sast: "sast",
  secret_detection: "secrets",
  dependency_scanning: "dependencies",
  container_scanning: "container",
};

/** SARIF does not say what was looked for, so the command must. The first match wins. */
const TYPE_OF_COMMAND: [RegExp, CheckType][] = [
  [/\b(gitleaks|secretlint|trufflehog|ggshield)\b|\btrivy .*--scanners[= ]secret( |$)/, "secrets"],
  [/\bpii-check\b/, "pii"],
  [/\btrivy (image|i) |\bdockle\b|\bsnyk container/, "container"],
  [/\btrivy (config |.*--scanners[= ](?!\S*vuln))/, "sast"],
  [/\b(trivy|osv-scanner|grype|govulncheck|dependency-check)\b|\bsnyk test/, "dependencies"],
];
const SARIF_FILE = /[^\s"'=:>]+\.sarif(\.json)?(?=["' ]|$)/;

/** The scan and coverage reports that a job of the project's own writes. */
export function scanSources(job: SurveyedJob): ReportSource[] {
  // With no script, it only adjusts a job of GitLab's templates.
  if (job.commands.length === 0) return [];
  const declared = mapping(job.artifacts.reports);
  const found = [
    ...Object.entries(TYPE_OF_REPORT).flatMap(([key, type]) =>
      strings(declared[key]).map((report) => ({ type, report })),
    ),
    ...strings(mapping(declared.coverage_report).path).map((report) => ({ type: "coverage" as const, report })),
    ...sarifFiles(job),
  ].filter(({ report }, index, all) => index === all.findIndex((other) => other.report === report));

  return [...new Set(found.map(({ type }) => type))].map((type) => ({
    type,
    job,
    tool: "",
    reports: found.filter((each) => each.type === type).map(({ report }) => report),
    advice: [],
  }));
}

function sarifFiles({ commands, variables }: SurveyedJob): { type: CheckType; report: string }[] {
  return commands.flatMap(({ text: tool, outputs = [], dir }) => {
    const file = SARIF_FILE.exec(expand([...outputs, tool].join(" "), variables))?.[0];
    if (!file || /^(cat|jq|rm|ls|curl|evidence-gate)\b/.test(tool)) return [];
    return [
      { type: TYPE_OF_COMMAND.find(([pattern]) => pattern.test(tool))?.[1] ?? "sast", report: pathFrom(dir, file) },
    ];
  });
}
