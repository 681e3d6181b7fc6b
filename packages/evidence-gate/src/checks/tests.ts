import type { CheckTypeDefinition } from "./check-type.ts";

export const tests: CheckTypeDefinition = {
  flag: "junit",
  reads: "test results",
  content: "tests",
  formats: "tests",
  usualReports: [
    "{,reports/,test-reports/,build/}{junit*,report,rspec,test-results,TEST-*}.xml",
    "{test-results,TestResults}/**/*.xml",
    "**/target/{surefire,failsafe}-reports/TEST-*.xml",
    "**/build/test-results/**/TEST-*.xml",
    "target/nextest/*/junit.xml",
  ],
  requiredByDefault: true,
};
