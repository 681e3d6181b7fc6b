# Answers the default branch's scans: a merge request for each safe upgrade, and one analysis. See docs/components.md.
spec:
  inputs:
    reports:
      description: Paths and globs of the scanners' reports, with spaces between them. Empty means the usual names.
      default: ""
    max-merge-requests:
      description: How many upgrades may have an open merge request at once.
      type: number
      default: 10
    dry-run:
      description: Try the upgrades and say what would be posted, but write nothing to GitLab.
      type: boolean
      default: false
    on-schedule:
      description: Run in scheduled pipelines too, such as a nightly scan.
      type: boolean
      default: false
    setup:
      description: A command to run first, such as one that installs pnpm or writes an .npmrc.
      default: ""
    stage:
      description: The stage of the job. It must come after the scans.
      default: .post
    job-name:
      description: The name of the job.
      default: findings
    image:
      description: An image with Node.js 20.19 or later, npm and git.
      default: node:22.23.4@sha256:18a6d90fd60542269850c80ca03b29b1d9b14d6b221ac7ee8e35b0d33ef904bd
    package:
      description: Where the CLI comes from. A tarball's path that starts with ./, a tarball's URL, or a name and version in the registry.
      default: gauntlet-flows@0.1.0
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
    # Inside a script, GitLab would drop an input's backslashes.
    FINDINGS_SETUP: { value: "$[[ inputs.setup ]]", expand: false }
  rules:
    # The schedules of the merge gate and the monitor run many times a day, and bring nothing new.
    - if: $CI_PIPELINE_SOURCE == "schedule" && "$[[ inputs.on-schedule ]]" != "true"
      when: never
    # A scanner often fails its job for what it found.
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
      when: always
  resource_group: $[[ inputs.job-name ]]
  # A registry that is down must not turn the default branch red. The gate judges the reports.
  allow_failure: true
  # The project's defaults are written for its own image, and this job holds a token.
  before_script: []
  after_script: []
  services: []
  cache: []
  script:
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
    - eval "$FINDINGS_SETUP"
    - |
      # Answer the findings
      reports="$[[ inputs.reports ]]" dry_run="$[[ inputs.dry-run ]]"
      set -- findings post --max-merge-requests "$[[ inputs.max-merge-requests ]]" --out findings.json
      [ "$dry_run" = false ] || set -- "$@" --dry-run
      # The CLI expands the globs, and says so when one matches nothing.
      set -f
      node "$cli" "$@" -- $reports
  artifacts:
    when: always
    access: developer
    paths: [findings.json]
