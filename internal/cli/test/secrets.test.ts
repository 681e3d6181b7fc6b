import fc from "fast-check";
import { expect, test } from "vitest";
import { closest, maskPersonal, maskSecrets, oneLine, secretsIn } from "../src/index.ts";

const body = "a1B2c3D4e5".repeat(4);

test.each([
  [`token glpat-${body} leaked`, "token [masked] leaked"],
  [`next%3Dglpat-${body}`, "next%3D[masked]"],
  [`ghp_${body}`, "[masked]"],
  [`https://ci:${body}@host.example/repo`, "https://ci:[masked]@host.example/repo"],
  [`Authorization: Bearer ${body}`, "Authorization: Bearer [masked]"],
  [`{"password": "${body}"}`, '{"password": "[masked]"}'],
  [`?api_key=${body}&page=2`, "?api_key=[masked]&page=2"],
  [`key -----${"BEGIN RSA PRIVATE"} KEY-----\n${body}`, "key [masked]"],
  ["postgres://app:p@ss/w0rd@db/shop", "postgres://app:[masked]@db/shop"],
  ["password: x", "password: [masked]"],
  ["{ DB_PASSWORD: 'two words', port: 5 }", "{ DB_PASSWORD: '[masked]', port: 5 }"],
  ['body "{\\"apiKey\\":\\"k3y\\"}"', 'body "{\\"apiKey\\":\\"[masked]\\"}"'],
  ["Server=db;Password=a&b(c;User=app", "Server=db;Password=[masked];User=app"],
  ["PIN=482913", "PIN=[masked]"],
  ["token: ab12cd34ef56", "token: [masked]"],
  ["Authorization: Token ab12cd34ef56", "Authorization: Token [masked]"],
  ["Cookie: sid=ab12; theme=dark", "Cookie: sid=[masked]; theme=[masked]"],
  ["'set-cookie': ['sid=ab12; Path=/; HttpOnly']", "'set-cookie': ['sid=[masked]; Path=/; HttpOnly']"],
  ["['tool', '--db-password', 'hunter']", "['tool', '--db-password', '[masked]']"],
  ["mysql -uroot -phunter shop", "mysql -uroot -p[masked] shop"],
  ["curl -u deploy:hunter https://x.example", "curl -u deploy:[masked] https://x.example"],
  ["docker login -u ci -p hunter", "docker login -u ci -p [masked]"],
  ["{'auth': ('bob', 'hunter')}", "{'auth': ('bob', '[masked]')}"],
  ["<password>hunter</password>", "<password>[masked]</password>"],
])("masks %s", (text, masked) => {
  expect(maskSecrets(text, [])).toBe(masked);
});

test.each([
  "Unexpected token: identifier",
  "Basic authentication failed",
  "expected password to be long",
  "password: required",
  "const secret = loadSecret(name);",
  "assert password == other",
  "password = user.password",
  "PASS: TestAdd (0.00s)",
  "KeyError: 'customer_id'",
  "tests/test_auth.py::test_password",
  "http://localhost:3000/@vite/client",
  "docker run -u 1000:1000 --password-stdin app",
  "Authorization: missing header",
])("leaves %s alone", (text) => {
  expect(maskSecrets(text, [])).toBe(text);
});

test("masks the value of any variable that may be a secret, and no ordinary word", () => {
  const secret = {
    DEPLOY_TOKEN: "plain-words",
    STRIPE_KEY: "abcdefghij",
    CARD_PIN: "482913",
    PAYMENTS: "Zq81hTTm02xPLw77",
    DATABASE_URL: "postgres://app:tiger@db/shop",
  };
  const ordinary = {
    SECRET_DETECTION_ENABLED: "disabled",
    A_TOKEN: "true",
    POSTGRES_PASSWORD: "postgres",
    AUTH: "basic",
    GIT_AUTHOR_NAME: "Release Robot",
    CI_COMMIT_SHA: "9d203e669b81604d97b8a62ab4ae6144c82bef83",
    TARGET: "x86_64-unknown-linux-gnu",
  };
  const known = secretsIn({ ...secret, ...ordinary });
  expect(maskSecrets("plain-words abcdefghij 482913 Zq81hTTm02xPLw77 tiger", known)).not.toMatch(/[^[\]masked ]/);
  const readable = `${Object.values(ordinary).join(" ")} 14829130 tigers`;
  expect(maskSecrets(readable, known)).toBe(readable);
});

test("masks a secret in each form that programs print", () => {
  const secrets = fc.string({ unit: fc.constantFrom(...'aZ7@/+ &"\\é<%'), minLength: 8, maxLength: 20 });
  fc.assert(
    fc.property(secrets, fc.constantFrom("", "u:", "us:", "use:"), (middle, user) => {
      const secret = `q${middle}q`;
      const forms = [
        secret,
        encodeURIComponent(secret),
        new URLSearchParams({ "": secret }).toString().slice(1),
        JSON.stringify(secret).slice(1, -1),
        secret.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
        Buffer.from(secret).toString("hex"),
      ];
      for (const form of forms) expect(maskSecrets(`sent ${form}!`, [secret])).toBe("sent [masked]!");
      for (const encoding of ["base64", "base64url"]) {
        expect(maskSecrets(Buffer.from(user + secret).toString(encoding), [secret])).toMatch(/^.{0,6}\[masked\]$/);
      }
    }),
    { seed: 3, numRuns: 40 },
  );
});

test("masks both ends of a secret that a runner has shortened", () => {
  expect(maskSecrets(`'${body.slice(0, 12)}...${body.slice(-13)}'`, [body])).toBe("'[masked]...[masked]'");
});

test("masks personal values that a checksum or their form proves, and no other number", () => {
  // Built from parts, so that this file itself holds no personal data.
  const personal = [["4539", "5787", "6362", "1486"].join(" "), `DE89${"370400440532013000"}`, `ada@${"gmail.com"}`];
  expect(personal.map(maskPersonal)).toEqual(personal.map(() => "[masked]"));
  const ordinary = "1735689600000 4539578763621487 0.4539578763621486 git@gitlab.com a@example.com vitest@4.1.12";
  expect(maskPersonal(ordinary)).toBe(ordinary);
});

test("a text becomes one line that cannot drive a terminal", () => {
  expect(oneLine("\u001B[31ma\r\n\u202Eb\u0000  c", 20)).toBe("a b c");
  expect(oneLine("abc😀def", 5)).toBe("abc…");
});

test("suggests a near spelling only", () => {
  expect(closest("block_at", ["blockAt", "scope"])).toBe("blockAt");
  expect(closest("threshold", ["blockAt", "scope"])).toBeUndefined();
});
