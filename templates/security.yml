# GitLab's own scanners, set up so that the gate sees every report and every crash. See docs/components.md.
spec:
  inputs:
    stage:
      description: The stage of the scans. It must exist in the pipeline.
      default: test
    dependency-scanning:
      description: Scan the dependencies too. GitLab offers this on Ultimate only.
      type: boolean
      default: false
    container-scanning:
      description: Scan the image that the variable CS_IMAGE names. An earlier stage must push it.
      type: boolean
      default: false
---
include:
  - template: Jobs/SAST.gitlab-ci.yml
  - template: Jobs/Secret-Detection.gitlab-ci.yml
  - template: Jobs/Dependency-Scanning.v2.gitlab-ci.yml
    rules:
      - if: '"$[[ inputs.dependency-scanning ]]" == "true"'
  - template: Jobs/Container-Scanning.gitlab-ci.yml
    rules:
      - if: '"$[[ inputs.container-scanning ]]" == "true"'

variables:
  # Without this, GitLab's scanners stay out of merge request pipelines.
  AST_ENABLE_MR_PIPELINES: "true"

.gauntlet-scan: &scan
  stage: $[[ inputs.stage ]]
  # GitLab's rules leave a branch unscanned while it is any merge request's source, as main is in main -> production.
  variables: &variables
    CI_OPEN_MERGE_REQUESTS: ""
  before_script:
    - |
      # Keep the report under this job's name or, if the scan fails, a report that says so
      rm -f "$GAUNTLET_REPORT"*.json
      keep_report() {
        scan_status=$?
        kept="$GAUNTLET_REPORT-$CI_JOB_NAME_SLUG"
        problem="wrote no report"
        if [ -s "$GAUNTLET_REPORT.json" ]; then cp "$GAUNTLET_REPORT.json" "$kept.json" && problem=""; fi
        # With no file that it supports, the dependency scan lists nothing and writes nothing. The policy says if that will do.
        if [ "$GAUNTLET_REPORT" = gl-dependency-scanning-report ] && lists=$(find . -name 'gl-sbom-*.cdx.json') && [ -z "$lists" ]; then problem=""; fi
        [ "$scan_status" = 0 ] || problem="exited with status $scan_status"
        [ -z "$problem" ] || printf '{"version":"15.0.0","vulnerabilities":[],"scan":{"status":"failure","messages":[%s]}}\n' \
          "{\"level\":\"fatal\",\"value\":\"The job $CI_JOB_NAME_SLUG $problem.\"}" >"$kept-failed.json"
      }
      trap keep_report EXIT
  # The project's default is written for its own image, and could rewrite the report.
  after_script: []

# A job's own keys beat those that it extends, so this counts only when GitLab's template is not included.
.gauntlet-scan-off:
  script: [exit 1]
  rules:
    - when: never

# Every SAST analyzer extends this job, and all of them write the same file.
sast:
  <<: *scan
  variables: { <<: *variables, GAUNTLET_REPORT: gl-sast-report, GIT_STRATEGY: clone, GIT_CHECKOUT: "true" }
  artifacts:
    when: always
    paths: [gl-sast-report-*.json]

# This one has paths of its own, the second of which is its cache. Where GitLab has no such job, it inherits `when: never`.
gitlab-advanced-sast:
  extends: .sast-analyzer
  artifacts:
    paths: [gl-sast-report-*.json, ts-cache.sqlite.gz]

secret_detection:
  <<: *scan
  variables: { <<: *variables, GAUNTLET_REPORT: gl-secret-detection-report, GIT_STRATEGY: clone, GIT_CHECKOUT: "true" }
  artifacts:
    when: always
    paths: [gl-secret-detection-report.json, gl-secret-detection-report-*-failed.json]

dependency-scanning:
  <<: *scan
  extends: .gauntlet-scan-off
  variables:
    { <<: *variables, GAUNTLET_REPORT: gl-dependency-scanning-report, GIT_STRATEGY: clone, GIT_CHECKOUT: "true" }
  # Unlike the other scans, GitLab gives this one no switch by which a workflow could keep it out of a schedule.
  rules:
    - if: '"$[[ inputs.dependency-scanning ]]" != "true" || $DEPENDENCY_SCANNING_DISABLED == "true"'
      when: never
    - if: $CI_MERGE_REQUEST_IID || $CI_COMMIT_BRANCH
  artifacts:
    when: always
    paths: [gl-dependency-scanning-report-*.json, "**/gl-sbom-*.cdx.json"]

container_scanning:
  <<: *scan
  extends: .gauntlet-scan-off
  variables: { <<: *variables, GAUNTLET_REPORT: gl-container-scanning-report }
  artifacts:
    when: always
    paths: [gl-container-scanning-report-*.json, "**/gl-sbom-*.cdx.json"]
