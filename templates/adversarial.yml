# Runs a merge request's tests on both of its sides, and leaves the report for the gate. See docs/components.md.
spec:
  inputs:
    extends:
      description: The job whose image, services, variables and before_script the tests need. Otherwise the pipeline's defaults apply.
      default: .adversarial-defaults
    mode:
      description: The runner's command.
      options: [prove, mutate, run, scope]
      default: prove
    command:
      description: A shell line that runs the tests and writes JUnit XML to {report}. Empty means a preset.
      default: ""
    setup:
      description: A shell line to run in each checkout before the tests, such as a build.
      default: ""
    install:
      description: A shell line that installs dependencies in each checkout. Empty means those that before_script installed.
      default: ""
    tests:
      description: Globs for the tests and their data, with spaces between them. The mode run needs some.
      default: ""
    require-proof-on:
      description: Patterns such as fix/*, with spaces between them, for the source branches that must bring a test that fails without them.
      default: ""
    mutant-budget:
      description: The seconds that each job may spend on mutants of the changed lines. 0 makes none. Empty means the runner's default.
      default: ""
    allow:
      description: For the mode scope, globs for the paths that may change, with spaces between them.
      default: ""
    author:
      description: For the mode scope, the name or e-mail address whose commits are judged. Empty means the whole change.
      default: ""
    report:
      description: The report's name, without .json. A shard adds its number, as in proof-2.json.
      default: proof
      regex: ^[\w./-]+$
    stage:
      description: The stage of these jobs. It must come before the gate.
      default: test
    job-name:
      description: The name of the job, and the start of the name of the job that fetches the CLI.
      default: adversarial
    image:
      description: The image that fetches the CLI and lends its Node.js, 20.19 or later. The tests do not run in it.
      default: node:22.23.4@sha256:18a6d90fd60542269850c80ca03b29b1d9b14d6b221ac7ee8e35b0d33ef904bd
    package:
      description: Where the CLI comes from. A tarball's path that starts with ./, a tarball's URL, or a name and version in the registry.
      default: adversarial-runner@0.1.0
      regex: ^[^"`]+$
    registry:
      description: The URL of the npm registry. Empty means the one that the image and the job's variables name.
      default: ""
    sha256:
      description: The SHA-256 that the tarball must have. Without it the job refuses a committed tarball, and any name in a registry.
      default: ""
---
.adversarial-defaults:
  interruptible: true

"$[[ inputs.job-name ]]-tools":
  stage: $[[ inputs.stage ]]
  image: $[[ inputs.image ]]
  variables:
    # A project's global variables may turn the checkout off.
    GIT_STRATEGY: clone
    GIT_CHECKOUT: "true"
  needs: []
  rules: &merge-requests
    - if: $CI_MERGE_REQUEST_IID
  # The project's defaults are written for its own image.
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
    - |
      # Pack it with Node.js, and with the libraries and loader that let that run in any Linux image
      kit="$tools/package" node=$(node -p process.execPath)
      libraries=$(ldd "$node" | grep -o '/[^ ]*')
      mkdir "$kit/lib"
      cp -L $libraries "$kit/lib"
      cp -L "$(echo "$libraries" | grep '/ld-' | head -n 1)" "$kit/loader"
      cp -L "$node" "$kit/node"
      tar -cf .adversarial-tools.tar -C "$kit" .
  artifacts:
    expire_in: 1 week
    paths: [.adversarial-tools.tar]

"$[[ inputs.job-name ]]":
  extends: $[[ inputs.extends ]]
  stage: $[[ inputs.stage ]]
  needs: ["$[[ inputs.job-name ]]-tools"]
  dependencies: ["$[[ inputs.job-name ]]-tools"]
  rules: *merge-requests
  variables:
    # A project's global variables may turn the checkout off.
    GIT_STRATEGY: clone
    GIT_CHECKOUT: "true"
    GIT_DEPTH: "0"
    # These may hold quotes, which a script could not take from an input.
    ADVERSARIAL_COMMAND: { value: "$[[ inputs.command ]]", expand: false }
    ADVERSARIAL_SETUP: { value: "$[[ inputs.setup ]]", expand: false }
    ADVERSARIAL_INSTALL: { value: "$[[ inputs.install ]]", expand: false }
  script:
    - |
      # Run the tests on both sides
      command -v git >/dev/null || { echo "error: This job's image has no git. Install it in before_script." >&2; exit 2; }
      kit=$(mktemp -d)
      tar -xf "$CI_PROJECT_DIR/.adversarial-tools.tar" -C "$kit"
      rm "$CI_PROJECT_DIR/.adversarial-tools.tar"
      tests="$[[ inputs.tests ]]" allow="$[[ inputs.allow ]]" author="$[[ inputs.author ]]" proof_on="$[[ inputs.require-proof-on ]]"
      budget="$[[ inputs.mutant-budget ]]" shard=""
      [ "${CI_NODE_TOTAL:-1}" = 1 ] || shard="-$CI_NODE_INDEX"
      # A merged result holds the target's tip, and only a merged results pipeline names that.
      set -f -- "$[[ inputs.mode ]]" --base "${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}" \
        --out "$CI_PROJECT_DIR/$[[ inputs.report ]]$shard.json" ${author:+"--author=$author"} ${budget:+"--mutant-budget=$budget"} \
        ${ADVERSARIAL_COMMAND:+"--command=$ADVERSARIAL_COMMAND"} ${ADVERSARIAL_SETUP:+"--setup=$ADVERSARIAL_SETUP"} \
        ${ADVERSARIAL_INSTALL:+"--install=$ADVERSARIAL_INSTALL"}
      for glob in $tests; do set -- "$@" "--tests=$glob"; done
      for glob in $allow; do set -- "$@" "--allow=$glob"; done
      for pattern in $proof_on; do
        case "$CI_MERGE_REQUEST_SOURCE_BRANCH_NAME" in $pattern) set -- "$@" --require-proof ;; esac
      done
      status=0
      "$kit/loader" --library-path "$kit/lib" "$kit/node" "$kit/dist/cli.js" "$@" || status=$?
      rm -rf "$kit"
      exit "$status"
  # The runner reports, and the gate decides: only the gate knows the waivers and approvals.
  allow_failure:
    exit_codes: [1, 3]
  artifacts:
    when: always
    paths: ["$[[ inputs.report ]].json", "$[[ inputs.report ]]-*.json"]
