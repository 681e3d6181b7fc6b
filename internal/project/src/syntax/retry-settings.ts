// Retries that are asked for outside the code that we parse: on a command line, in a runner's or a build's settings,
// or in a language with no grammar here. These are settings, so each is known by its name.
import type { Retry } from "./model.ts";

/** Each means a test's retry wherever it is written. What matches is shown, so none may take in a value. */
const RETRY_SETTINGS = [
  // pytest-rerunfailures and flaky
  /--reruns\b(?![= ]0\b|-)|^reruns(?= ?= ?["']?[1-9])|--force-flaky/,
  // gotestsum
  /--rerun-fails(?![= ]0\b)/,
  // Maven and Gradle
  /rerunFailingTestsCount(?![>=]0\b)|org\.gradle\.test-retry/,
  // JUnit's extensions and TestNG, from Kotlin, Groovy or Scala
  /@RetryingTest|@RepeatedIfExceptionsTest|retryAnalyzer/,
  // NUnit and xRetry
  /\[Retry(?:Fact|Theory)?(?=[(\]])/,
  /rspec[/-]retry/,
  // Many programs have a --retry flag, so it counts only after the name of a test runner.
  /(?<=\b(?:vitest|mocha|playwright test|nextest run|pytest)\b[^&|;]{0,200} )--retr(?:y|ies)\b(?![= ]0\b|-)/,
];

const RUNNER_SETTINGS =
  /(?:^|\/)(?:(?:vitest|vite|jest|playwright|cypress|wdio)(?:\.[\w-]+)*\.(?:config|conf|workspace|shared)(?:\.[\w-]+)*\.\w+|\.mocharc\.\w+|cypress\.json|nextest\.toml)$/;
const RETRY_KEY = /\bretr(?:y|ies)(?=["']? ?[:=](?! ?0\b))/;
const COMMENT_LINE = /^\s*(?:#|\/\/|;|<!--)/;

/** In these files a key named `retry` or `retries` is the runner's. Elsewhere it may be any library's. */
export function holdsRunnerSettings(path: string): boolean {
  return RUNNER_SETTINGS.test(path);
}

export function retriesInSettings(path: string, text: string): Retry[] {
  const patterns = holdsRunnerSettings(path) ? [...RETRY_SETTINGS, RETRY_KEY] : RETRY_SETTINGS;
  return text.split("\n").flatMap((content, index) => {
    const marker = COMMENT_LINE.test(content) ? undefined : firstMatch(patterns, content);
    return marker ? { line: index + 1, marker } : [];
  });
}

function firstMatch(patterns: RegExp[], text: string): string | undefined {
  return patterns.map((pattern) => pattern.exec(text)?.[0]).find(Boolean);
}
