.docker:
  image: &docker docker:28-dind@sha256:2a232a42256f70d78e3cc5d2b5d6b3276710a0de0596c145f627ecfae90282ac
  services: &docker-daemon [{ name: *docker, alias: docker }]

include:
  - component: $CI_SERVER_FQDN/$CI_PROJECT_PATH/gauntlet@$CI_COMMIT_SHA
    inputs:
      gate-stage: gate
      container-scanning: true
      package: ./trusted/evidence-gate.tgz
      smoke-url: http://127.0.0.1:3000
      smoke-probes: packages/demo-pricing-app/smoke.yml
      smoke-start: cd packages/demo-pricing-app && BUILD_ID="$CI_COMMIT_SHA" npm start
      pii-paths: "**/*.{csv,tsv,xlsx}"
      pii-all-files: true
      pii-package: ./trusted/pii-check.tgz
  - component: $CI_SERVER_FQDN/$CI_PROJECT_PATH/govern@$CI_COMMIT_SHA
    inputs:
      package: ./trusted/gauntlet-flows.tgz
  - component: $CI_SERVER_FQDN/$CI_PROJECT_PATH/smoke@$CI_COMMIT_SHA
    inputs:
      job-name: csv-smoke
      package: ./trusted/evidence-gate.tgz
      url: http://127.0.0.1:8080
      probes: packages/csv-normalizer/smoke.yml
      report: csv-smoke.json
      start: node packages/csv-normalizer/dist/cli.js serve --port 8080 --build "$CI_COMMIT_SHA"
  - component: $CI_SERVER_FQDN/$CI_PROJECT_PATH/adversarial@$CI_COMMIT_SHA
    inputs:
      job-name: breaker-scope
      package: ./trusted/adversarial-runner.tgz
      mode: scope
      author: $BREAKER_AUTHOR
      allow: test/adversarial/**
      report: breaker-scope
  - component: $CI_SERVER_FQDN/$CI_PROJECT_PATH/merge@$CI_COMMIT_SHA
    inputs:
      package: ./trusted/evidence-gate.tgz
  # We host no instance. Each environment is a container inside its job, and production is also the image's latest tag.
  - component: $CI_SERVER_FQDN/$CI_PROJECT_PATH/delivery@$CI_COMMIT_SHA
    inputs:
      stage: release
      build-job: pack
      package: ./trusted/evidence-gate.tgz
      flows-package: ./trusted/gauntlet-flows.tgz
      gate-user: gauntlet-merge-gate
      probes: packages/csv-normalizer/smoke.yml
      staging-url: http://docker:8080
      production-url: http://docker:8080
      deploy-image: *docker
      services: *docker-daemon
      setup: |
        apk add --no-cache nodejs npm git
        echo "$CI_REGISTRY_PASSWORD" | docker login --username "$CI_REGISTRY_USER" --password-stdin "$CI_REGISTRY"
      deploy: |
        image="$CI_REGISTRY_IMAGE/csv-normalizer"
        docker rm --force app
        docker run --detach --name app --publish 8080:8080 "$image:$DEPLOY_COMMIT"
        [ "$DEPLOY_ENVIRONMENT" = production ] || exit 0
        docker tag "$image:$DEPLOY_COMMIT" "$image:latest"
        docker push "$image:latest"
  - component: $CI_SERVER_FQDN/$CI_PROJECT_PATH/monitor@$CI_COMMIT_SHA
    rules:
      - if: $CSV_NORMALIZER_URL
    inputs:
      url: $CSV_NORMALIZER_URL
      probes: packages/csv-normalizer/smoke.yml
      package: ./trusted/evidence-gate.tgz
      flows-package: ./trusted/gauntlet-flows.tgz

stages: [build, test, gate, release]

workflow:
  rules:
    # A schedule is for the merge gate and the monitor.
    - if: $CI_PIPELINE_SOURCE == "schedule"
      variables: { SAST_DISABLED: "true", SECRET_DETECTION_DISABLED: "true", CONTAINER_SCANNING_DISABLED: "true" }
    - if: $CI_MERGE_REQUEST_IID
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
    - if: $CI_COMMIT_TAG

default:
  image: node:22.23.4@sha256:18a6d90fd60542269850c80ca03b29b1d9b14d6b221ac7ee8e35b0d33ef904bd

variables:
  # The name or e-mail address on the Breaker flow's commits. A project variable overrides it.
  BREAKER_AUTHOR: Breaker
  # The demo service has an SQL injection on purpose, and is never published or deployed. Its README lists the seeded
  # bugs. The tests that fail on them, in its adversarial/ folder, are run by `npm run demo` and not as our own.
  SAST_EXCLUDED_PATHS: "spec, test, tests, tmp, packages/demo-pricing-app"
  CS_IMAGE: $CI_REGISTRY_IMAGE/csv-normalizer:$CI_COMMIT_SHA

.install:
  rules:
    - if: $CI_PIPELINE_SOURCE != "schedule"
  before_script:
    - &get-pnpm npm ci --prefix scripts/pnpm --ignore-scripts && export PATH="$PWD/scripts/pnpm/node_modules/.bin:$PATH"
    - pnpm install --frozen-lockfile

# The CLIs that judge a change are built from the branch that it will merge into, so that it cannot rewrite its judges.
pack:
  stage: build
  script:
    - git fetch origin "${CI_MERGE_REQUEST_TARGET_BRANCH_NAME:-$CI_COMMIT_SHA}"
    - target=$(mktemp -d) && git archive FETCH_HEAD | tar -x -C "$target"
    - trusted="$PWD/trusted" && cd "$target"
    - *get-pnpm
    - pnpm install --frozen-lockfile
    - pnpm --recursive build
    - pnpm --filter "./packages/*" --filter "!demo-pricing-app" pack --out "$trusted/%s.tgz"
  artifacts:
    paths: [trusted/]

breaker-scope-tools:
  needs: [pack]

csv-normalizer-image:
  extends: .install
  stage: build
  image: *docker
  services: *docker-daemon
  before_script:
    - apk add --no-cache nodejs npm git
    - !reference [.install, before_script]
  script:
    - pnpm --filter csv-normalizer build
    - docker build --build-arg BUILD_ID="$CI_COMMIT_SHA" --tag "$CS_IMAGE" packages/csv-normalizer
    # An image that does not become healthy is never pushed.
    - docker run --detach --name candidate --health-interval 1s "$CS_IMAGE"
    - |
      timeout 60 sh -c 'until [ "$(docker inspect --format "{{.State.Health.Status}}" candidate)" = healthy ]; do sleep 1; done' ||
        { docker logs candidate; exit 1; }
    - echo "$CI_REGISTRY_PASSWORD" | docker login --username "$CI_REGISTRY_USER" --password-stdin "$CI_REGISTRY"
    - docker push "$CS_IMAGE"

lint:
  extends: .install
  needs: []
  script:
    - pnpm lint
    - pnpm imports

types:
  extends: .install
  needs: []
  script:
    - pnpm typecheck

licences:
  extends: .install
  needs: []
  script:
    - pnpm build
    - pnpm licences

.tests:
  extends: .install
  needs: []
  artifacts:
    when: always
    paths: [reports/$CI_JOB_NAME.xml]
    reports:
      junit: reports/$CI_JOB_NAME.xml

core-tests:
  extends: .tests
  script:
    - pnpm build
    - pnpm test:core --reporter=default --reporter=junit --outputFile.junit="reports/$CI_JOB_NAME.xml"

system-tests:
  extends: .tests
  image:
    name: mambaorg/micromamba:2-debian12
    docker: { user: root }
  before_script:
    - micromamba create --yes --prefix /opt/node --channel conda-forge nodejs=22 git
    - export PATH="/opt/node/bin:$PATH:$PWD/.cache/tools/bin"
    - .ci/install-tools
    - !reference [.install, before_script]
  script:
    - pnpm build
    - pnpm test:system --reporter=default --reporter=junit --outputFile.junit="reports/$CI_JOB_NAME.xml"

smoke-probes:
  before_script: !reference [.install, before_script]

csv-smoke:
  before_script:
    - !reference [.install, before_script]
    - pnpm --filter csv-normalizer build

# Publishes each version that the registry lacks. `pnpm release:version`, in a merge request, makes new ones.
publish:
  extends: .install
  stage: release
  # NPM_TOKEN is a protected variable, scoped to this environment.
  environment: npm
  resource_group: npm
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $CI_PIPELINE_SOURCE == "push" && $PUBLISH_TO_NPM == "true"
  script:
    - registry=$(npm config get registry) && npm config set "${registry#*:}:_authToken" "$NPM_TOKEN"
    - pnpm release:publish

# A release made by this keyword is what lists the components in the CI/CD Catalog.
catalog:
  stage: release
  image: registry.gitlab.com/gitlab-org/cli:latest
  rules:
    - if: $CI_COMMIT_TAG =~ /^\d+\.\d+\.\d+$/
  script:
    - grep -q "evidence-gate@$CI_COMMIT_TAG$" templates/evidence-gate.yml
  release:
    tag_name: $CI_COMMIT_TAG
    description: The components of Gauntlet $CI_COMMIT_TAG. Each package's CHANGELOG.md lists its changes.
