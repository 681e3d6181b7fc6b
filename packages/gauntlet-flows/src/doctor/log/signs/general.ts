import { anyOf, type Sign, sign } from "./sign.ts";

const ERROR = /error|fatal|exception|fail|\bERR!|^E: |^\*\* |^[×✖❌]|\b(?:could not|couldn't|cannot|can't|unable to)\b/;
const MISSING = anyOf(
  /not (?:be )?(?:found|resolved|available|met|installed)|no longer available/,
  /(?:not|\w+n't|unable to|failed to) (?:find|resolve|locate)/,
  /does(?: not|n't) exist|missing|no such/,
);
const WRONG = anyOf(
  /invalid|not (?:a )?valid|malformed|incorrect|illegal/,
  /unknown|unrecogni[sz]ed|undeclared|not (?:recogni[sz]ed|allowed|specified|configured|provided)/,
  /unsupported|not supported|has been removed/,
  /required|must (?:be|not|have|specify)|cannot be (?:used|empty)/,
);

const PACKAGE = /packages?(?![.-])|dependenc(?:y|ies)|gems?|crates?|plugins?|librar(?:y|ies)|providers?|charts/;
const TOOLCHAIN = /toolchain|(?:java|jdk|node(?:\.js)?|python|ruby|php|go|rust|gradle|sdk|xcode|core|compiler) version/;
const CREDENTIAL = /(?:access|api|auth|security)[ _-]?(?:token|key)|credentials?|password|certificate/;
const SETTING = anyOf(
  /options?|flags?|command|inputs?|parameters?|required argument/,
  /config(?:uration)?|settings?|manifests?|profile|virtual ?env(?:ironment)?/,
);
const RESOURCE = /(?:context|namespaces?|bucket|stage|cluster|scheme|playbook|repository|branch|tag|secret)(?=:? )/;
const TRANSFER =
  /https?(?=:\/\/)|download\w*|upload\w*|fetch\w*|push|pull\w*|request|connect\w*|registry|server|network/;

/** An error that makes one of the complaints about the subject, in any order and any letter case. */
function errorAbout(subject: RegExp, ...complaints: RegExp[]): RegExp {
  const complaint = anyOf(...complaints).source;
  // A word inside an address or a path is not what the error is about.
  const named = `\\b(?:${subject.source})\\b(?<!/\\S{1,200})`;
  return new RegExp(`^(?=.*(?:${ERROR.source}))(?=.*${named}).*\\b(?:${complaint})`, "i");
}

/** For tools whose wording no other sign knows: errors are much alike in what they name and what they say of it. */
export const GENERAL_HINTS: Sign[] = [
  sign(
    "lockfile_stale",
    "hint",
    errorAbout(/lock ?file/, /out of (?:sync|date)|outdated|not up.to.date|inconsistent|cannot update|not match/),
    "error: The lockfile is out of date. Run `deno install --frozen=false`, or rerun with `--frozen=false` to update it.",
    /\block(?: ?file)? is corrupt/i,
    "Your lockfile is corrupt, it will be removed and replaced on the next lock.",
  ),
  sign(
    "wrong_toolchain",
    "hint",
    errorAbout(TOOLCHAIN, /requires|unsupported|not supported|too old|incompatible/, MISSING),
    "error: toolchain 'nightly-x86_64-unknown-linux-gnu' is not installed",
    /\bversion \S+ is not (?:yet )?installed|\brequires a minimum \S+ version/,
    "rbenv: version `3.3.0' is not installed (set by /builds/shop/.ruby-version)",
    "The Angular CLI requires a minimum Node.js version of v18.19.",
  ),
  sign(
    "version_conflict",
    "hint",
    errorAbout(PACKAGE, /conflict|incompatible|not compatible|unsatisf/),
    "error: failed to prepare transaction (conflicting dependencies)",
  ),
  sign(
    "package_missing",
    "hint",
    errorAbout(PACKAGE, MISSING),
    "Error: found in Chart.yaml, but missing in charts/ directory: tea",
  ),
  sign(
    "access_denied",
    "hint",
    errorAbout(CREDENTIAL, WRONG, /expired|missing|rejected/),
    "Error: The security token included in the request is expired",
    /\bnot authori[sz]ed|\b(?:failed|unable) to authenticate|\bnot logged in|\blogin failed/i,
    "ERROR: Not authorized. Please check the user token in the property 'sonar.token'",
    "Error: Failed to authenticate, have you run firebase login?",
    "Error: Not logged in.",
    "Error: Login failed with Error: The process '/usr/bin/az' failed with exit code 1.",
    /\bplease (?:log ?in|run \W?\w+ (?:auth )?login)|\bprotected branch|\bno secret key/i,
    "ERROR: Please run 'az login' to setup account.",
    "remote: error: GH006: Protected branch update failed for refs/heads/main.",
    "gpg: decryption failed: No secret key",
    /\b(?:don't|do not|does not) have (?:the )?(?:permission|access)|\binsufficient (?:permission|privilege)/i,
    'npm error You do not have permission to publish "shop". Are you logged in as the correct user?',
    "ERROR: Insufficient privileges to complete the operation.",
  ),
  sign(
    "variable_missing",
    "hint",
    /\b(?:[Mm]issing|[Pp]lease (?:set|provide|define)(?: the)?) \W?[A-Z][A-Z\d]*_[A-Z\d_]+\b/,
    "Please set the JAVA_HOME variable in your environment to match the",
    /\b[A-Z][A-Z\d]*_[A-Z\d_]+\W? (?:is (?:undefined|set to an invalid)|is not defined correctly|not found)/,
    "Error: JAVA_HOME is not defined correctly.",
  ),
  sign(
    "invalid_configuration",
    "hint",
    errorAbout(SETTING, WRONG, MISSING),
    "Error: ESLint configuration in .eslintrc.json is invalid:",
    'error: unknown command "aply" for "kubectl"',
    /^[Uu]sage: \S/,
    "usage: git [-v | --version] [-h | --help] [-C <path>] [-c <name>=<value>]",
    errorAbout(/arguments?|options?|flags?/, /parsing|not parse|wasn't expected|not expected/),
    "error: Found argument '--tea' which wasn't expected, or isn't valid in this context",
    errorAbout(RESOURCE, MISSING, /already exists/),
    'Error from server (NotFound): namespaces "shop" not found',
  ),
  sign(
    "command_missing",
    "hint",
    errorAbout(/executable|binary|compiler|interpreter|browser/, MISSING),
    "error: can't find Rust compiler",
  ),
  sign(
    "file_missing",
    "hint",
    errorAbout(/files?|\w*director(?:y|ies)|folder|path|artifacts?/, MISSING),
    'Error: path "./chart" not found',
  ),
  sign(
    "network",
    "hint",
    errorAbout(
      TRANSFER,
      /timed out|timeout (?:after|was reached|exceeded)|try again later/,
      /unavailable|unreachable|empty reply|closed by|aborted|interrupted/,
      /unexpected EOF|\w*: EOF|broken pipe|closed pipe/,
    ),
    "error pulling image configuration: download failed after attempts=6: unexpected EOF",
  ),
  sign(
    "install_failed",
    "hint",
    errorAbout(PACKAGE, /(?:failed|unable) to (?:install|restore)|(?:could not|cannot) install/),
    "##[error]Packages failed to restore",
  ),
  sign(
    "test_failed",
    "hint",
    /(?<!\b(?:0|no|if) )\b(?:tests?|specs?|test (?:run|suite|case)s?) (?:ha(?:s|ve) )?failed\b(?!: 0)/i,
    "error: Test failed",
  ),
  sign(
    "check_failed",
    "hint",
    // A place in a file
    /^(?:\[?error\]?:? )?[^\s:]+\.[a-z]\w{0,5}(?::\d+:\d+| \(\d+:\d+\)):? (?!.*\b(?:warning|note|info)\b)/i,
    "docs/cart.md:3:9 - Unknown word (teapott)",
    /^\d+:\d+ +[✖×] |^ERROR\S* in \.\/(?!node_modules)|^✘ \[ERROR\] |^error • /,
    "3:9  ✖  Unexpected empty block  block-no-empty",
    "ERROR in ./src/cart.js",
    '✘ [ERROR] Expected ";" but found "total"',
    "error • Undefined name 'total' • lib/cart.dart:9:3 • undefined_identifier",
    // A count
    /\bfound [1-9]\d* (?:errors?|problems?|issues?|violations?)\b/i,
    "Found 2 problems",
    /(?:\b[1-9]\d*|^Error:) (?:errors?|problems?|issues?|violations?) (?:were )?(?:found|detected)\b/i,
    "2 issues found. (ran in 1.2s)",
    // A verdict
    /\b(?:not (?:\w+ly )?|non-|un|incorrectly |badly )formatted\b|\bneeds? (?:re)?formatting/i,
    "error: Found 1 not formatted file in 9 files",
    "The following files need formatting:",
    /\b(?:format(?:ting)?|lint(?:ing)?|style|type)(?: checks?)? failed\b/i,
    "Lint failed",
    /\bwarnings?,? (?:being )?treated as errors?|\btreating warnings as errors/i,
    "cc1: all warnings being treated as errors",
    "Warning, treated as error:",
    "/usr/bin/ld.gold: error: treating warnings as errors",
  ),
];

/** The runner fetches the source before any of the job's own commands, so an error there is not the project's. */
export const FAILED_CHECKOUT: Sign = sign(
  "runner_failure",
  "hint",
  /^(?:fatal|error): /,
  "Fetching changes with git depth set to 20...\nfatal: bad object HEAD",
);
