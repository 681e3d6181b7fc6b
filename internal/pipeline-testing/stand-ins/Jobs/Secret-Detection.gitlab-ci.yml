# A stand-in with the shape of GitLab's template.
secret_detection:
  stage: test
  allow_failure: true
  script: ['"$STAND_IN_ANALYZER" gl-secret-detection-report.json "*.env" "PASSWORD="']
  rules:
    - if: $SECRET_DETECTION_DISABLED == "true"
      when: never
    - if: $AST_ENABLE_MR_PIPELINES == "true" && $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $AST_ENABLE_MR_PIPELINES == "true" && $CI_OPEN_MERGE_REQUESTS
      when: never
    - if: $CI_COMMIT_BRANCH
  artifacts:
    paths: [gl-secret-detection-report.json]
    reports: { secret_detection: gl-secret-detection-report.json }
