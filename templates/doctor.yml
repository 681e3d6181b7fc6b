# Says why a pipeline failed, on its merge request or a tracking issue. See docs/doctor.md.
spec:
  inputs:
    repair:
      description: How a pin that does not exist, or a flaky test, is repaired. With none, the job only reports.
      options: [none, merge-request, commit]
      default: none
    when:
      description: With always, the job also sees a flaky test that a retry hid, and says when a pipeline passes again.
      options: [on_failure, always]
      default: on_failure
    issue:
      description: The number of the issue for pipelines with no merge request. Empty means one that the job opens.
      default: ""
    mention:
      description: The user name of a flow or a person who is asked to look into what was not repaired.
      default: ""
    monitor:
      description: The name of the job that watches production. Its failure is an incident, and is never repaired.
      default: monitor
      regex: ^[^"`]+$
    delivery:
      description: The job-name of the delivery component, if there is one. Its failed deployments are diagnosed too.
      default: deliver
    stage:
      description: The stage of this job. It must come after the jobs that may fail.
      default: .post
    job-name:
      description: The name of the job.
      default: pipeline-doctor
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
"$[[ inputs.job-name ]]": &doctor
  stage: $[[ inputs.stage ]]
  image: $[[ inputs.image ]]
  variables:
    # A project's global variables may turn the checkout off.
    GIT_STRATEGY: clone
    GIT_CHECKOUT: "true"
  rules:
    # A fork has no token, and the job token cannot read logs.
    - &no-token
      if: $EVIDENCE_GATE_TOKEN == null && $GAUNTLET_PUSH_TOKEN == null && $GITLAB_TOKEN == null
      when: never
    - when: $[[ inputs.when ]]
  # A diagnosis that could not be made must not turn a pipeline red.
  allow_failure: true
  # The project's defaults would run the change's own code here, and a dotenv report could override a variable.
  before_script: []
  after_script: []
  services: []
  cache: []
  dependencies: []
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
    - |
      # Diagnose the pipeline
      repair="$[[ inputs.repair ]]" issue="$[[ inputs.issue ]]" mention="$[[ inputs.mention ]]"
      set -- doctor --post "--monitor=$[[ inputs.monitor ]]" ${issue:+"--issue=$issue"} ${mention:+"--mention=$mention"}
      [ "$repair" = none ] || set -- "$@" "--repair=$repair"
      node "$cli" "$@"

# A job sees the failures of earlier stages only, and deployments run in the last one. With no delivery, these are skipped.
"$[[ inputs.job-name ]]-staging": &after-deployment
  <<: *doctor
  stage: .post
  rules:
    - *no-token
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $CI_PIPELINE_SOURCE != "schedule"
      when: on_failure
  needs: [{ job: "$[[ inputs.delivery ]]-staging", optional: true, artifacts: false }]

# One job cannot need both: GitLab skips it when a failure in staging leaves production skipped.
"$[[ inputs.job-name ]]-production":
  <<: *after-deployment
  needs: [{ job: "$[[ inputs.delivery ]]-production", optional: true, artifacts: false }]
