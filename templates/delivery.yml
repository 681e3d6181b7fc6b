# Takes the default branch to staging and production, tests each, and rolls back or announces. See docs/delivery.md.
spec:
  inputs:
    deploy:
      description: The command that deploys the commit $DEPLOY_COMMIT to $DEPLOY_ENVIRONMENT. A rollback runs the older commit's own, in a checkout of that commit.
    staging-url:
      description: Where staging answers. It may hold variables.
      regex: ^[^"`]+$
    production-url:
      description: Where production answers. It may hold variables.
      regex: ^[^"`]+$
    gate-user:
      description: The user name of the merge gate, whose merges go to production with nobody clicking. Empty means always manual.
      default: ""
    probes:
      description: The probe file.
      default: smoke.yml
      regex: ^[^"`]+$
    deploy-image:
      description: The image of the two deploy jobs. After setup it must have your tools, Node.js 20.19 or later, npm and git.
      default: node:22.23.4@sha256:18a6d90fd60542269850c80ca03b29b1d9b14d6b221ac7ee8e35b0d33ef904bd
    setup:
      description: A command that runs first in each deploy job, to install tools or sign in. A rollback runs it again, in the older commit's checkout.
      default: ""
    services:
      description: Service containers for the two deploy jobs, as in the keyword services.
      type: array
      default: []
    deploy-timeout:
      description: The seconds after which deploy counts as failed. It gets at most a third of the time that the job has left.
      type: number
      default: 900
    watch:
      description: The seconds for which production is watched after a rollback, if the failed build may still land.
      type: number
      default: 300
    rehearse:
      description: Rehearse production's rollback on staging, which takes two more deploys there. Without it production is never automatic.
      type: boolean
      default: true
    label:
      description: The label of a new incident issue. Give the monitor the same one.
      default: incident
      regex: ^[^"`]+$
    staging-environment:
      description: The name of the first environment.
      default: staging
      regex: ^[^"`]+$
    production-environment:
      description: The name of the second.
      default: production
      regex: ^[^"`]+$
    build-job:
      description: The job whose artifacts the later jobs get, if there is one. A rollback gets those of the older commit's.
      default: build
    gate-job:
      description: The job-name of the evidence-gate component, if there is one. Production waits for it.
      default: evidence-gate
      regex: ^[^"`]+$
    public-key:
      description: The path of the gate's public key, or a variable that holds it. With it, production takes only a commit whose READY is signed.
      default: ""
    stage:
      description: The stage of these jobs. It must not come before the gate's.
      default: .post
    job-name:
      description: The start of the jobs' names.
      default: deliver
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
".$[[ inputs.job-name ]]-steps":
  rules:
    - &elsewhere
      if: $CI_COMMIT_BRANCH != $CI_DEFAULT_BRANCH || $CI_PIPELINE_SOURCE == "schedule"
      when: never
    # Rules cannot ask GitLab, so this only picks the pipelines in which the authorize job does.
    - &started-by-the-gate
      if: $CI_PIPELINE_SOURCE == "push" && $GITLAB_USER_LOGIN == "$[[ inputs.gate-user ]]"
      when: on_success
  script:
    - &define-fetch |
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
    - &fetch-gate fetch_cli "$[[ inputs.package ]]" "$[[ inputs.sha256 ]]" "$[[ inputs.registry ]]"; gate="$cli"
    - &fetch-flows fetch_cli "$[[ inputs.flows-package ]]" "$[[ inputs.flows-sha256 ]]" "$[[ inputs.registry ]]" flows-; flows="$cli"
    - &define-commands |
      # Define staging and production, which run gauntlet-flows for that environment
      flows_on() {
        node "$flows" "$@" --run="$DELIVERY_DEPLOY" --setup="$DELIVERY_SETUP" --timeout=$[[ inputs.deploy-timeout ]] \
          --probes="$[[ inputs.probes ]]" --gate-cli="$gate" --build-job="$[[ inputs.build-job ]]"
      }
      staging() {
        flows_on stage --environment="$[[ inputs.staging-environment ]]" --url="$[[ inputs.staging-url ]]" \
          --production-environment="$[[ inputs.production-environment ]]" --production-url="$[[ inputs.production-url ]]" "$@"
      }
      production() {
        # The input is tested as it is written, so that a variable which is not set cannot turn the requirement off.
        [ -z '$[[ inputs.public-key ]]' ] || set -- "$@" --public-key="$[[ inputs.public-key ]]" --gate-job="$[[ inputs.gate-job ]]"
        flows_on deploy --environment="$[[ inputs.production-environment ]]" --url="$[[ inputs.production-url ]]" \
          --gate-user="$[[ inputs.gate-user ]]" --watch=$[[ inputs.watch ]] --label="$[[ inputs.label ]]" "$@"
      }

".$[[ inputs.job-name ]]": &common
  stage: $[[ inputs.stage ]]
  image: $[[ inputs.image ]]
  interruptible: false
  # The project's default retry would deploy a bad build again, after its rollback.
  retry: 0
  variables:
    # A project's global variables may turn the checkout off.
    GIT_STRATEGY: clone
    GIT_CHECKOUT: "true"
    GIT_DEPTH: "0"
    # Inside a script, GitLab would drop an input's backslashes.
    DELIVERY_SETUP: { value: "$[[ inputs.setup ]]", expand: false }
    DELIVERY_DEPLOY: { value: "$[[ inputs.deploy ]]", expand: false }
    # A later commit's rollback reads these three here.
    DELIVERY_PROBES: $[[ inputs.probes ]]
    RUNNER_AFTER_SCRIPT_TIMEOUT: 20m
  # The project's defaults are written for its own image.
  before_script: []
  after_script: []

"$[[ inputs.job-name ]]-staging":
  <<: *common
  image: $[[ inputs.deploy-image ]]
  services: $[[ inputs.services ]]
  rules:
    - *elsewhere
    - when: on_success
  resource_group: $[[ inputs.staging-environment ]]
  environment:
    name: $[[ inputs.staging-environment ]]
    url: $[[ inputs.staging-url ]]
    deployment_tier: staging
  script:
    - *define-fetch
    - eval "$DELIVERY_SETUP"
    - *fetch-gate
    - *fetch-flows
    - *define-commands
    - if $[[ inputs.rehearse ]]; then staging; else staging --no-rehearse; fi
  artifacts:
    when: always
    paths: [delivery/smoke.json, delivery/rehearsal.json]

"$[[ inputs.job-name ]]-authorize":
  <<: *common
  rules:
    - *elsewhere
    - if: $GAUNTLET_MANUAL_DEPLOY
      when: never
    - *started-by-the-gate
  needs:
    - &build { job: "$[[ inputs.build-job ]]", optional: true }
    - { job: "$[[ inputs.job-name ]]-staging", artifacts: false }
  script:
    - *define-fetch
    - *fetch-flows
    - |
      # Ask GitLab who merged what this commit brings
      node "$flows" authorize --gate-user "$[[ inputs.gate-user ]]" --environment "$[[ inputs.production-environment ]]" ||
        { echo "Production is not automatic here. To deploy by hand, run a new pipeline for $CI_DEFAULT_BRANCH." >&2; exit 3; }

# One job holds the resource group from the deploy to the end of a rollback, so no other pipeline comes between them.
"$[[ inputs.job-name ]]-production":
  <<: *common
  image: $[[ inputs.deploy-image ]]
  services: $[[ inputs.services ]]
  rules:
    - *elsewhere
    - if: $GAUNTLET_MANUAL_DEPLOY
      when: manual
      variables: { DELIVERY_BY_HAND: "true" }
    - *started-by-the-gate
    - when: manual
      variables: { DELIVERY_BY_HAND: "true" }
  allow_failure: false
  needs:
    - *build
    - { job: "$[[ inputs.job-name ]]-staging" }
    - { job: "$[[ inputs.gate-job ]]", optional: true, artifacts: false }
    - { job: "$[[ inputs.job-name ]]-authorize", optional: true, artifacts: false }
  resource_group: $[[ inputs.production-environment ]]
  environment:
    name: $[[ inputs.production-environment ]]
    url: $[[ inputs.production-url ]]
    deployment_tier: production
  script:
    - *define-fetch
    - eval "$DELIVERY_SETUP"
    - *fetch-gate
    - *fetch-flows
    - *define-commands
    - production ${DELIVERY_BY_HAND:+--by-hand}
  # It runs after a cancel too, in a new shell.
  after_script:
    - |
      # Go on only if a restore or a note is still owed
      grep -qs '"finished": false' delivery/deployment.json || exit 0
    - *define-fetch
    - eval "$DELIVERY_SETUP" || true
    - *fetch-gate
    - *fetch-flows
    - *define-commands
    - production --resume
  # By these, later jobs know whether this build was good, and what was left live.
  artifacts:
    when: always
    expire_in: never
    paths: [delivery/smoke.json, delivery/deployment.json]

"$[[ inputs.job-name ]]-shipped":
  <<: *common
  rules:
    - *elsewhere
    - when: on_success
  needs:
    - *build
    - { job: "$[[ inputs.job-name ]]-production", artifacts: false }
  # It asks which build is live, so it takes production's variables, and waits while another pipeline deploys.
  resource_group: $[[ inputs.production-environment ]]
  environment:
    name: $[[ inputs.production-environment ]]
    action: verify
  script:
    - *define-fetch
    - *fetch-gate
    - *fetch-flows
    - |
      # Tell and close the issues
      node "$flows" shipped --environment "$[[ inputs.production-environment ]]" --gate-job "$[[ inputs.gate-job ]]" \
        --url="$[[ inputs.production-url ]]" --probes="$[[ inputs.probes ]]" --gate-cli="$gate"
