// Which variables may hold a secret. GitLab does not tell a job which of them it masks, so names and values must show it.

/** Whatever such a variable holds is a secret, however short. */
const SECRET_NAME = /TOKEN|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|(^|_)(PASS|PW|PIN|OTP|CVV)($|_)|_PWD$/i;
/** Such a variable holds a secret as often as a setting, as `AUTH_MODE=basic` does. */
const SUSPECT_NAME =
  /KEYS?($|_)|AUTH($|_|ORIZATION)|WEBHOOK|(^|_)(DSN|CREDS?|SALT|COOKIE|SIGNATURE|PAT|JWT|SEED_PHRASE)($|_)/i;
/** It says where a secret is, or how one is used. */
const SETTING_NAME =
  /^SECRET_DETECTION_|(CACHE|PUBLIC|PROJECT)_KEY|_(FILE|PATHS?|DIR|SOCK|NAME|MODE|TYPE|LENGTH|TTL|TIMEOUT|LIMIT|ENABLED|DISABLED)$|(?<!WEBHOOK)_URL$/i;
/** Set by GitLab, a package manager or the system, or named as an id: it can look random and be public. */
const PUBLIC_NAME =
  /^(CI|GITLAB|GITHUB|RUNNER|FF|npm|XDG|LC|TERM|KUBERNETES)_|(^|_)(SHA\d*|COMMIT|DIGEST|CHECKSUM|HASH|VERSION|REF|BRANCH|TAG|ID|HOST|HOSTNAME|IMAGE|USER|USERNAME)$/i;

/** What test set-ups use for a password. They protect nothing, and masking them would mask ordinary words. */
const PLACEHOLDER =
  /^(true|false|none|null|test|testing|root|admin|user|pass|password|secret|token|example|dummy|changeme|default|postgres|mysql|redis|gitlab|local|localhost|enabled|disabled)$/i;
const PASSWORD_IN_ADDRESS = /:\/\/[^\s:/@]*:(\S+)@/;

const SHORTEST_SECRET = 4;
const SHORTEST_SUSPECT = 8;
const SHORTEST_RANDOM = 16;

/** The values that may be secret, longest first. */
export function secretsIn(env: NodeJS.ProcessEnv): string[] {
  const secrets = Object.entries(env).flatMap(([name, value = ""]) => secretsOf(name, value.trim()));
  return [...new Set(secrets)]
    .filter((secret) => secret.length >= SHORTEST_SECRET && !PLACEHOLDER.test(secret))
    .sort((a, b) => b.length - a.length);
}

function secretsOf(name: string, value: string): string[] {
  const password = PASSWORD_IN_ADDRESS.exec(value)?.[1];
  if (password) return [password];
  if (SETTING_NAME.test(name)) return [];
  const named = SECRET_NAME.test(name) || (SUSPECT_NAME.test(name) && value.length >= SHORTEST_SUSPECT);
  if (!named) return looksRandom(value) && !PUBLIC_NAME.test(name) ? [value] : [];
  // A key file or a service account's JSON is printed a line or a field at a time.
  return [value, ...value.split(/[\s"',:@]+|\\n/).filter(looksRandom)];
}

/** One token in which digits and letters take turns, as they do in no word, path or version. */
export function looksRandom(value: string): boolean {
  if (value.length < SHORTEST_RANDOM || !/^[\w+=-][\w+/=-]*$/.test(value)) return false;
  const turns = value.match(/\d[a-z]|[a-z]\d/gi)?.length ?? 0;
  return turns >= Math.max(3, value.length / 16);
}
