version: 1
checks:
  tests: { type: tests, reports: [reports/tests.xml] }
  breaker: { type: adversarial, reports: [reports/breaker.json] }
  proof: { type: adversarial, reports: [reports/proof.json], branches: ["fix/*"] }
  sast: { type: sast, reports: [reports/sast.sarif] }
  secrets: { type: secrets, reports: [reports/secrets.sarif] }
  smoke: { type: smoke, reports: [reports/smoke.json] }
protectedPaths: ["rules/**", sgconfig.yml, .secretlintrc.json, smoke.yml]
