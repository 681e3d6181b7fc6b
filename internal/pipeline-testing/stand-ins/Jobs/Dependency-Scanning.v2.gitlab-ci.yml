# A stand-in with the shape of GitLab's template.
dependency-scanning:
  stage: test
  allow_failure: true
  script:
    # With no file that it supports, it passes and writes nothing. Otherwise it lists the dependencies, then scans them.
    - if [ -z "$(git ls-files '*.lock')" ]; then exit 0; fi
    - echo '{}' >gl-sbom-stand-in.cdx.json
    - '"$STAND_IN_ANALYZER" gl-dependency-scanning-report.json "*.lock" "outdated-library"'
  rules:
    - if: $AST_ENABLE_MR_PIPELINES == "true" && $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $AST_ENABLE_MR_PIPELINES == "true" && $CI_OPEN_MERGE_REQUESTS
      when: never
    - if: $CI_COMMIT_BRANCH
  artifacts:
    paths: [gl-dependency-scanning-report.json]
    reports: { dependency_scanning: gl-dependency-scanning-report.json }
