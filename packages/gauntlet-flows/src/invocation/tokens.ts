/** Our own variables, and the other names under which a Duo flow's sandbox holds its token. */
const OUR_TOKENS = /^(?:EVIDENCE_GATE_|GAUNTLET_|DUO_WORKFLOW_|GITLAB_(?:OAUTH_)?TOKEN$|GIT_PASSWORD$)/;

/** The environment for a program that the project's files or settings can steer. */
export function withoutOurTokens(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUR_TOKENS.test(name)));
}
