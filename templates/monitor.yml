# On a schedule, probes production and keeps one incident issue. See docs/delivery.md.
spec:
  inputs:
    url:
      description: Where the service answers. It may hold variables. The variable GAUNTLET_MONITOR_URL replaces it.
      regex: ^[^"`]+$
    drill-url:
      description: A broken service of yours, which is probed instead by a schedule whose description starts with Drill.
      default: ""
    probes:
      description: The probe file.
      default: smoke.yml
      regex: ^[^"`]+$
    label:
      description: The label of a new incident issue.
      default: incident
      regex: ^[^"`]+$
    stage:
      description: The stage of the job. Not .post, since GitLab makes no pipeline of .post jobs alone.
      default: test
    job-name:
      description: The name of the job.
      default: monitor
    image:
      description: An image with Node.js 20.19 or later, npm and git.
      default: node:22.23.4@sha256:18a6d90fd60542269850c80ca03b29b1d9b14d6b221ac7ee8e35b0d33ef904bd
    package:
      description: Where the CLI comes from. A tarball's path that starts with ./, a tarball's URL, or a name and version in the registry.
      default: evidence-gate@0.1.0
      regex: ^[^"`]+$
    registry:
      description: The URL of the npm registry. Empty means the one that the image and the job's variables name.
      default: ""
    sha256:
      description: The SHA-256 that the tarball must have. Without it the job refuses a committed tarball, and any name in a registry.
      default: ""
    flows-package:
      description: As package, for gauntlet-flows.
      default: gauntlet-flows@0.1.0
      regex: ^[^"`]+$
    flows-sha256:
      description: As sha256, for gauntlet-flows.
      default: ""
---
"$[[ inputs.job-name ]]":
  stage: $[[ inputs.stage ]]
  image: $[[ inputs.image ]]
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule" && $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
      when: always
  resource_group: $[[ inputs.job-name ]]
  variables:
    # A project's global variables may turn the checkout off.
    GIT_STRATEGY: clone
    GIT_CHECKOUT: "true"
    GIT_DEPTH: "0"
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
    - fetch_cli "$[[ inputs.package ]]" "$[[ inputs.sha256 ]]" "$[[ inputs.registry ]]"; gate="$cli"
    - fetch_cli "$[[ inputs.flows-package ]]" "$[[ inputs.flows-sha256 ]]" "$[[ inputs.registry ]]" flows-; flows="$cli"
    - |
      # Probe the service
      url="${GAUNTLET_MONITOR_URL:-}"
      # A schedule may be forbidden to have variables, but it always has a description.
      case "${CI_PIPELINE_SCHEDULE_DESCRIPTION:-}" in [Dd]rill*) url="${url:-$[[ inputs.drill-url ]]}" ;; esac
      [ -n "$url" ] || url="$[[ inputs.url ]]"
      node "$flows" monitor --url="$url" --probes="$[[ inputs.probes ]]" --gate-cli="$gate" --label="$[[ inputs.label ]]"
  artifacts:
    when: always
    expire_in: 7 days
    paths: [monitor/smoke.json]
