# Where the flows run. GitLab reads this file from the default branch only. See docs/flows.md.
# There is no `image` on purpose: only GitLab's default one has the sandbox that enforces network_policy.

# This runs outside the sandbox with the triggering person's token in reach, so it runs nothing from the branch at hand.
# The CLIs that judge an agent's work are built from the default branch, as in our pipeline.
setup_script:
  - git fetch origin "$CI_DEFAULT_BRANCH"
  - mkdir /tmp/gauntlet && git archive FETCH_HEAD | tar -x -C /tmp/gauntlet
  - (cd /tmp/gauntlet/scripts/pnpm && npm ci --ignore-scripts && npm install --global --ignore-scripts ./node_modules/pnpm)
  - (cd /tmp/gauntlet && pnpm config set --global store-dir /tmp/pnpm-store)
  # This also fills the store, from which an agent installs the checkout with no network.
  - (cd /tmp/gauntlet && pnpm install --frozen-lockfile && pnpm build)
  - (cd /tmp/gauntlet/packages && npm install --global ./evidence-gate ./adversarial-runner ./csv-normalizer ./pii-check ./gauntlet-flows)

# An agent can reach this GitLab and nothing else. If a flow must install anything, add your registry's host.
network_policy:
  include_recommended_allowed: false
  allow_all_unix_sockets: false
  allowed_domains: []
