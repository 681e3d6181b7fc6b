# Probes a running build of this commit, and leaves the report for the gate. See docs/components.md.
spec:
  inputs:
    url:
      description: Where the service answers. It may hold variables. Empty turns these jobs off.
    probes:
      description: The probe file.
      default: smoke.yml
      regex: ^[^"`]+$
    report:
      description: Where the report is written. Give each service its own.
      default: smoke.json
      regex: ^[^"`]+$
    services:
      description: Service containers to run beside the probes, as in the keyword services.
      type: array
      default: []
    start:
      description: A command that runs the service in the probes' own job, and is stopped after them.
      default: ""
    deploy:
      description: A command that deploys this commit to the URL. It runs in a job of its own, before the probes.
      default: ""
    stop:
      description: A command that takes the deployment down when the merge request is merged or closed.
      default: ""
    deploy-image:
      description: The image in which deploy and stop run.
      default: node:22.23.4@sha256:18a6d90fd60542269850c80ca03b29b1d9b14d6b221ac7ee8e35b0d33ef904bd
    environment:
      description: The name of the environment that deploy makes.
      default: staging/$CI_COMMIT_REF_SLUG
    stage:
      description: The stage of these jobs. It must come after the build and before the gate.
      default: test
    job-name:
      description: The name of the probes' job, and the start of the other two names.
      default: smoke-probes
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
---
".$[[ inputs.job-name ]]": &common
  stage: $[[ inputs.stage ]]
  # Rules can test a variable whatever it holds, but not an input. And inside a script, GitLab would drop an input's backslashes.
  variables: &variables
    SMOKE_URL: { value: "$[[ inputs.url ]]", expand: false }
    SMOKE_START: { value: "$[[ inputs.start ]]", expand: false }
    SMOKE_DEPLOY: { value: "$[[ inputs.deploy ]]", expand: false }
    SMOKE_STOP: { value: "$[[ inputs.stop ]]", expand: false }
  rules:
    # The same pipelines as the gate's.
    - &unwanted
      if: $SMOKE_URL == "" || $CI_PIPELINE_SOURCE == "schedule"
      when: never
    - &ungated
      if: $CI_MERGE_REQUEST_IID == null && ($CI_COMMIT_BRANCH == null || ($CI_COMMIT_BRANCH != $CI_DEFAULT_BRANCH && $CI_COMMIT_REF_PROTECTED != "true"))
      when: never

"$[[ inputs.job-name ]]-deploy":
  <<: *common
  image: $[[ inputs.deploy-image ]]
  rules:
    - *unwanted
    - *ungated
    - if: $SMOKE_DEPLOY != ""
  resource_group: $[[ inputs.environment ]]
  environment:
    name: $[[ inputs.environment ]]
    url: $[[ inputs.url ]]
    deployment_tier: staging
    on_stop: $[[ inputs.job-name ]]-stop
  script:
    - eval "$SMOKE_DEPLOY"

"$[[ inputs.job-name ]]-stop":
  <<: *common
  image: $[[ inputs.deploy-image ]]
  rules:
    - *unwanted
    - *ungated
    - if: $SMOKE_DEPLOY != "" && $SMOKE_STOP != ""
      when: manual
  # A manual job that may not fail would hold back the gate.
  allow_failure: true
  resource_group: $[[ inputs.environment ]]
  environment:
    name: $[[ inputs.environment ]]
    action: stop
  script:
    - eval "$SMOKE_STOP"

"$[[ inputs.job-name ]]":
  <<: *common
  image: $[[ inputs.image ]]
  services: $[[ inputs.services ]]
  variables:
    <<: *variables
    # A project's global variables may turn the checkout off.
    GIT_STRATEGY: clone
    GIT_CHECKOUT: "true"
  rules:
    - *unwanted
    - *ungated
    - if: $SMOKE_DEPLOY != ""
      needs: ["$[[ inputs.job-name ]]-deploy"]
    - when: on_success
  # The project's defaults are written for its own image.
  before_script: []
  after_script: []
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
      # Probe the service
      rm -f "$[[ inputs.report ]]"
      service=""
      if [ -n "$SMOKE_START" ]; then
        setsid sh -ec "$SMOKE_START" </dev/null >"$tools/service.log" 2>&1 &
        service=$!
      fi
      status=0
      node "$cli" smoke --url "$[[ inputs.url ]]" --probes "$[[ inputs.probes ]]" --out "$[[ inputs.report ]]" || status=$?
      if [ -n "$service" ]; then
        kill -TERM "-$service" 2>/dev/null || echo "The service had already ended."
        [ "$status" = 0 ] || tail -n 100 "$tools/service.log"
      fi
      exit "$status"
  artifacts:
    when: always
    paths: ["$[[ inputs.report ]]"]
