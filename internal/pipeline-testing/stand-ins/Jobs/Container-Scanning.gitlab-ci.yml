# A stand-in with the shape of GitLab's template.
container_scanning:
  stage: test
  allow_failure: true
  script: ['"$STAND_IN_ANALYZER" gl-container-scanning-report.json "Dockerfile" "outdated-image"']
  rules:
    - if: $CONTAINER_SCANNING_DISABLED == "true"
      when: never
    - if: $AST_ENABLE_MR_PIPELINES == "true" && $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $AST_ENABLE_MR_PIPELINES == "true" && $CI_OPEN_MERGE_REQUESTS
      when: never
    - if: $CI_COMMIT_BRANCH
  artifacts:
    paths: [gl-container-scanning-report.json]
    reports: { container_scanning: gl-container-scanning-report.json }
