# Scans a change's commits for personal data, and leaves pii.sarif for the gate. See docs/components.md.
spec:
  inputs:
    paths:
      description: The files, folders and globs to scan, with spaces between them. A dot is every file. Empty turns the job off.
      default: "**/*.{csv,tsv,xlsx}"
    all-files:
      description: Scan the matching files that the change leaves alone too.
      type: boolean
      default: false
    fail-job:
      description: Fail the job on a finding, for a project without the gate. Otherwise the job warns, and the gate blocks.
      type: boolean
      default: false
    stage:
      description: The stage of the job. It must come before the gate.
      default: test
    job-name:
      description: The name of the job.
      default: pii-check
    image:
      description: An image with Node.js 20.19 or later, npm and git.
      default: node:22.23.4@sha256:18a6d90fd60542269850c80ca03b29b1d9b14d6b221ac7ee8e35b0d33ef904bd
    package:
      description: Where the CLI comes from. A tarball's path that starts with ./, a tarball's URL, or a name and version in the registry.
      default: pii-check@0.1.0
      regex: ^[^"`]+$
    registry:
      description: The URL of the npm registry. Empty means the one that the image and the job's variables name.
      default: ""
    sha256:
      description: The SHA-256 that the tarball must have. Without it the job refuses a committed tarball, and any name in a registry.
      default: ""
---
"$[[ inputs.job-name ]]":
  stage: $[[ inputs.stage ]]
  image: $[[ inputs.image ]]
  variables:
    # A project's global variables may turn the checkout off.
    GIT_STRATEGY: clone
    GIT_CHECKOUT: "true"
    GIT_DEPTH: "0"
    # Rules can test a variable whatever it holds, but not an input.
    PII_PATHS: { value: "$[[ inputs.paths ]]", expand: false }
  # The same pipelines as the gate's.
  rules:
    - if: $PII_PATHS == "" || $CI_PIPELINE_SOURCE == "schedule"
      when: never
    - if: $CI_MERGE_REQUEST_IID
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
    - if: $CI_COMMIT_BRANCH && $CI_COMMIT_REF_PROTECTED == "true"
  # The project's defaults would run the change's own code here.
  before_script: []
  after_script: []
  services: []
  cache: []
  script:
    # A report that the change commits must not stand in for a scan that never ran.
    - rm -f pii.sarif
    - |
      # Define fetch_cli <package> <sha256> <registry> [the start of those inputs' names], which sets $cli and $tools
      refuse() { echo "error: $*" >&2; exit 2; }
      [ -z "${CI_SERVER_TLS_CA_FILE:-}" ] || export NODE_EXTRA_CA_CERTS="${NODE_EXTRA_CA_CERTS:-$CI_SERVER_TLS_CA_FILE}"
      fetch_cli() {
        package="$1" sha256="$2" registry="$3" prefix="${4:-}" tools=$(mktemp -d)
        command -v node >/dev/null || refuse "This job's image has no Node.js. Name one that has."
        unset NODE_OPTIONS NODE_PATH
        [ -n "$sha256" ] || case "$package" in
          http://* | https://*) ;;
          ./* | /*) [ -z "$(git ls-files -- "$package" 2>/dev/null)" ] ||
            refuse "$package is committed, so a change could replace it. Pin it with the input ${prefix}sha256." ;;
          *) refuse "Anyone could have published $package. Run 'evidence-gate vendor', and set the inputs ${prefix}package and ${prefix}sha256." ;;
        esac
        case "$package" in
          ./* | /*) cp "$package" "$tools/cli.tgz" || refuse "$package is not in this checkout. Is it committed?" ;;
          # Outside the checkout, the change's .npmrc and npm cache have no say. Only this GitLab's API is sent the job token.
          *) (cd "$tools" && echo '{}' >package.json && echo "${CI_API_V4_URL#*:}"'/:_authToken=${CI_JOB_TOKEN}' >.npmrc &&
            npm pack "$package" ${registry:+"--registry=$registry"} --cache=cache --workspaces=false \
              --ignore-scripts --no-update-notifier --loglevel=error) ||
            refuse "$package could not be fetched. Check the inputs ${prefix}package and registry." ;;
        esac
        [ -z "$sha256" ] || [ "$(cat "$tools"/*.tgz | sha256sum | cut -c1-64)" = "$sha256" ] ||
          refuse "$package does not match the input ${prefix}sha256."
        tar -xzf "$tools"/*.tgz -C "$tools" || refuse "$package is not a package's tarball."
        cli="$tools/package/dist/cli.js"
      }
    - fetch_cli "$[[ inputs.package ]]" "$[[ inputs.sha256 ]]" "$[[ inputs.registry ]]"
    - |
      # Scan the commits
      command -v git >/dev/null || refuse "This job's image has no git. Set the input image to one that has."
      paths="$[[ inputs.paths ]]" all_files="$[[ inputs.all-files ]]" fail_job="$[[ inputs.fail-job ]]"
      # The first is set only in a merged results pipeline, whose head holds the target's newer commits too.
      base="${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-${CI_MERGE_REQUEST_DIFF_BASE_SHA:-}}"
      if [ -z "${CI_MERGE_REQUEST_IID:-}" ]; then
        # What the push brought or, where GitLab does not say, the last commit. A first commit is all new.
        base=$(git rev-parse -q --verify "${CI_COMMIT_BEFORE_SHA:-0}^{commit}" || git rev-parse -q --verify HEAD^) ||
          base=HEAD all_files=true
      fi
      set -- scan --base "$base" --format sarif --out pii.sarif
      [ "$all_files" = false ] || set -- "$@" --all-files
      status=0
      (set -f && node "$cli" "$@" -- $paths) || status=$?
      [ "$status" != 1 ] || [ "$fail_job" = true ] || status=3
      exit "$status"
  allow_failure:
    exit_codes: [3]
  artifacts:
    when: always
    paths: [pii.sarif]
