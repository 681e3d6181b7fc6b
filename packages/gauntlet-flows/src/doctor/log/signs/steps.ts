import { anyOf, type Sign, sign } from "./sign.ts";

const CHECK = /\w*lint|fmt|typecheck|flake8|rubocop|clippy/;
const TEST = /(?<!\S[/-])tests?(?![./-])|pytest|rspec|phpunit/;
const INSTALL = anyOf(
  /(?:apt-get|apt|yum|dnf|pip3?|npm|yarn|pnpm|poetry|bundle|composer)(?: -\S+)* install/,
  /apk add|npm ci|uv sync|go mod download|dotnet restore/,
);

/** The closing words of Travis CI and of image builders, which name the command that failed. */
function failedCommand({ source: command }: RegExp): RegExp {
  const wordings = [
    `The command ["'][^"]*\\b(?:${command})\\b.* (?:exited with|returned a non-zero code:) [1-9]`,
    `process "[^"]*\\b(?:${command})\\b.* did not complete successfully`,
  ];
  return new RegExp(wordings.join("|"));
}

/** The closing words of npm and make, which name the script or target that failed. */
function failedTask({ source: name }: RegExp): RegExp {
  return new RegExp(`Failed at the \\S+ (?:${name})\\S* script|\\*{3} \\[(?:\\S+ )?(?:${name})\\] Error`);
}

/** What the failed step was doing, by its name or by the family of its error. */
export const STEPS: Sign[] = [
  sign(
    "check_failed",
    "step",
    failedCommand(CHECK),
    'The command "npm run lint" exited with 1.',
    'ERROR: process "/bin/sh -c flake8" did not complete successfully: exit code: 1',
    failedTask(CHECK),
    "npm ERR! Failed at the shop@1.0.0 lint script.",
    "make: *** [Makefile:4: lint] Error 1",
    /\bFailed to execute goal \S+:(?:check|javadoc) /,
    "[ERROR] Failed to execute goal com.github.spotbugs:spotbugs-maven-plugin:4.8.6.0:check (default) on project shop",
  ),
  sign(
    "compile_error",
    "step",
    /\bExecution failed for task '\S*:(?:compile|kapt|ksp)/,
    "Execution failed for task ':shop:compileJava'.",
    /\blinker command failed|\blinking with `\S+` failed/,
    "clang: error: linker command failed with exit code 1 (use -v to see invocation)",
    "error: linking with `cc` failed: exit status: 1",
    /^Error occurred prerendering page|^error during build:/, // Next.js, Vite
    'Error occurred prerendering page "/cart".',
    "error during build:",
  ),
  sign(
    "test_failed",
    "step",
    /\bExecution failed for task '\S*(?::test\w*|Test)'/, // Gradle
    "Execution failed for task ':shop:test'.",
    /\bFailed to execute goal \S+(?:surefire|failsafe|invoker)/, // Maven
    "[ERROR] Failed to execute goal org.apache.maven.plugins:maven-surefire-plugin:3.2.5:test (default-test)",
    failedCommand(TEST),
    'The command "npm test" exited with 1.',
    'ERROR: process "/bin/sh -c pytest" did not complete successfully: exit code: 1',
    failedTask(TEST),
    "npm ERR! Failed at the shop@1.0.0 test script.",
    "make: *** [Makefile:4: test] Error 2",
    /^E {3,}[\w.]*(?:Error|Exception)\b/, // pytest
    "E       RuntimeError: the pot is empty",
    // A stack trace that runs through a test
    /\(\w+(?:Tests?|IT|Spec)(?:\.java:|\.kt:|\.scala:|\.groovy:)\d|Tests?\.cs:line \d/,
    "at shop.CartTest.adds(CartTest.java:9)",
    "at Shop.CartTests.Adds() in /builds/shop/CartTests.cs:line 9",
    /^at .*[.-](?:test|spec)\.[cm]?[jt]sx?:\d|_(?:spec|test)\.rb:\d+:in |^File ".*\btest_\w+\.py", line \d/,
    "at Object.<anonymous> (src/cart.test.js:9:3)",
    "test/cart_test.rb:9:in `block in <class:CartTest>'",
    'File "/builds/shop/tests/test_cart.py", line 9, in test_adds',
  ),
  sign(
    "install_failed",
    "step",
    /\bERR_PNPM_(?!RECURSIVE|GIT_|NO_)\w+|\berror NU[13]\d{3}|^E: (?:Failed|Unable|Sub-process)/, // pnpm, NuGet, apt
    "ERR_PNPM_PATCH_NOT_APPLIED  The following patches were not applied: tea@1.0.0",
    "error NU3028: The repository primary signature's timestamp found a chain building issue",
    "E: Sub-process /usr/bin/dpkg returned an error code (1)",
    /^npm (?:error|ERR!) (?:path \S*node_modules|code EUNSUPPORTEDPROTOCOL)/,
    "npm error path /builds/shop/node_modules/tea",
    /^go: error loading module requirements/,
    "go: error loading module requirements",
    failedCommand(INSTALL),
    'The command "bundle install" failed and exited with 5 during .',
    'ERROR: process "/bin/sh -c apk add tea" did not complete successfully: exit code: 1',
  ),
  sign(
    "invalid_configuration",
    "step",
    /^on \S+\.tf(?:vars)? line \d/, // Terraform
    '│   on main.tf line 3, in resource "aws_s3_bucket" "shop":',
    /^A problem occurred (?:evaluating|configuring) /, // Gradle
    "A problem occurred evaluating root project 'shop'.",
    /\bSome problems were encountered while processing the POMs/, // Maven
    "[ERROR] Some problems were encountered while processing the POMs:",
    /^CMake Error/,
    "CMake Error at CMakeLists.txt:9 (add_executable):",
    /\berror (?:NETSDK\d+|MSB[14]\d{3})/,
    'error MSB4057: The target "Pack" does not exist in the project.',
    "error NETSDK1083: The specified RuntimeIdentifier 'win10-x64' is not recognized.",
  ),
  sign(
    "runner_failure",
    "step",
    /^ERROR: Error (?:cloning|fetching) remote repo/, // Jenkins
    "ERROR: Error cloning remote repo 'origin'",
  ),
];

/** A command that names a checker may only be fetching it. */
const FETCHES = /install|add|get|curl|wget|docker|echo/.source;

/** The line on which GitLab or GitHub shows the command that it is about to run. */
function commandWith({ source }: RegExp): RegExp {
  return new RegExp(`^(?:\\$|(?:##\\[group\\])?Run) (?!.*\\b(?:${FETCHES})\\b).*${source}`);
}

/** A command that only checks the code, and fails without a word that is known, has found something. */
export const CHECK_COMMAND: Sign = sign(
  "check_failed",
  "step",
  commandWith(/(?:lint|fmt|spell|cs-fixer|phpcs)(?![\w./])/),
  "$ npm run lint",
  commandWith(/ --?check\b/),
  "$ black --check .",
  commandWith(/\bdiff .*--exit-code/),
  "$ git diff --exit-code",
);
