# Works out which customers a merge request or a release affects. It never writes to one. See docs/components.md.
spec:
  inputs:
    policy:
      description: The communication policy, from the repository's root.
      default: .customer-impact.yml
      regex: ^[^"`]+$
    post:
      description: Which pipelines keep an approval issue. The others only leave the summary as an artifact.
      options: [tags, always, never]
      default: tags
    stage:
      description: The stage of the job.
      default: test
    job-name:
      description: The name of the job.
      default: customer-impact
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
  needs: []
  rules:
    - if: $CI_MERGE_REQUEST_IID || $CI_COMMIT_TAG
  variables:
    # A project's global variables may turn the checkout off.
    GIT_STRATEGY: clone
    GIT_CHECKOUT: "true"
    # The tag before this one may be far back.
    GIT_DEPTH: "0"
  # It informs, and holds no merge back. Exit 3 is a breaking, security or suspicious change.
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
    - |
      # Assess the change
      post="$[[ inputs.post ]]" tag="${CI_COMMIT_TAG:-}"
      if [ -n "$tag" ] && ! git describe --tags --abbrev=0 HEAD^ >/dev/null 2>&1; then
        echo "No tag comes before $tag, so there is no range to assess."
        exit 0
      fi
      rm -f customer-impact.json
      status=0
      # A public project's log is public too, so the customers are named in the artifact alone.
      node "$cli" impact --policy "$[[ inputs.policy ]]" ${tag:+"--to=$tag"} --out customer-impact.json >"$tools/log" || status=$?
      head -n 2 "$tools/log"
      [ -f customer-impact.json ] || exit "$status"
      case "$post:$tag" in always:* | tags:?*) node "$cli" impact post customer-impact.json ;; esac
      exit "$status"
  artifacts:
    when: always
    access: developer
    paths: [customer-impact.json]
