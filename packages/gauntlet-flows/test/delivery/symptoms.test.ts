import { expect, test } from "vitest";
import { areGone } from "../../src/delivery/deploy/symptoms.ts";

test.each([
  ["passes", [], true],
  ["fails as a build without the feature does", ["status 404", "status 404"], true],
  ["fails as before", ["status 500 after 7 ms", "status 500 after 9 ms"], false],
  ["fails in new words each time", ["status 500: qwe", "status 500: rty"], false],
])("a probe that now %s shows that the failed build is gone: %j", async (_, messages, expected) => {
  const gifts = (message) => (message ? [{ name: "gifts", passed: false, message }] : []);
  const left = [...messages];
  const failed = { testAs: async (build) => ({ build, failed: gifts(left.shift()) }) };
  expect(await areGone(gifts("status 500 after 3 ms"), failed, "0123abcd", 60)).toBe(expected);
});

test.each([
  ["404", ["cart"], true],
  ["404", [], false],
  ["500", ["cart"], false],
])("a page that still gives %s, while %j now pass: %s", async (status, cured, expected) => {
  const lasting = { name: "gifts", message: `GET /gifts: status ${status}, expected 2xx` };
  const failed = { testAs: async (build) => ({ build, failed: [lasting] }) };
  expect(await areGone([lasting, ...cured.map((name) => ({ name }))], failed, "0123abcd", 60)).toBe(expected);
});
