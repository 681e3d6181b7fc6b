# Judges the reports of all earlier jobs, and posts the evidence packet. See docs/components.md.
spec:
  inputs:
    stage:
      description: The stage of the gate. It must come after every job that writes a report.
      default: .post
    job-name:
      description: The name of the job. The baseline comes from the job of this name on the target branch.
      default: evidence-gate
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
    policy:
      description: The path of the policy in the target branch. Empty means .evidence-gate.yml, if it exists.
      default: ""
    advisory:
      description: Show the true verdict, and let the job pass whatever it is.
      type: boolean
      default: false
    needs-review:
      description: What NEEDS REVIEW does to the job. With warn, such a change can merge unreviewed. auto is the same as fail.
      options: [fail, warn, auto]
      default: fail
    threads:
      description: Also start a thread on the line of each new finding and surviving mutant, ten at most. It needs the note's token.
      type: boolean
      default: false
    show-code:
      description: Quote flagged lines, and show the diff on the packet's page. Turn it off if people who may not read the code may read artifacts.
      type: boolean
      default: true
    expire-in:
      description: How long the packet is kept. Merge requests need the packet of the commit that they branched from.
      default: 90 days
---
"$[[ inputs.job-name ]]":
  stage: $[[ inputs.stage ]]
  image: $[[ inputs.image ]]
  variables:
    # A project's global variables may turn the checkout off.
    GIT_STRATEGY: clone
    GIT_CHECKOUT: "true"
  # After a failure too: otherwise the last passing note would stay up.
  when: always
  rules:
    - if: $CI_MERGE_REQUEST_IID
    - if: $CI_PIPELINE_SOURCE == "schedule"
      when: never
    # The packets of target branches are the baselines.
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
    - if: $CI_COMMIT_BRANCH && $CI_COMMIT_REF_PROTECTED == "true"
  # The project's defaults would run the change's own code here.
  before_script: []
  after_script: []
  services: []
  cache: []
  # Inputs go straight into the script, because an earlier job's dotenv report can override any variable.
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
      # Judge the evidence
      command -v git >/dev/null || refuse "This job's image has no git. Set the input image to one that has."
      policy="$[[ inputs.policy ]]" advisory="$[[ inputs.advisory ]]" needs_review="$[[ inputs.needs-review ]]"
      set -- check --out-dir evidence-packet ${policy:+"--policy=$policy"}
      [ "$advisory" = false ] || set -- "$@" --advisory
      [ "$[[ inputs.threads ]]" = false ] || set -- "$@" --threads
      [ "$[[ inputs.show-code ]]" = true ] || set -- "$@" --no-code
      rm -rf evidence-packet
      status=0
      node "$cli" "$@" || status=$?
      # The CLI's exit 3 is NEEDS REVIEW, and the job's exit 3 is only a warning.
      [ "$status" != 3 ] || [ "$needs_review" = warn ] || status=1
      exit "$status"
  allow_failure:
    exit_codes: [3]
  artifacts:
    when: always
    expire_in: $[[ inputs.expire-in ]]
    expose_as: Evidence packet
    paths: [evidence-packet/]
    reports:
      codequality: evidence-packet/gl-code-quality-report.json
      annotations: evidence-packet/annotations.json
