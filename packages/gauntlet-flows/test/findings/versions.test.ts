import fc from "fast-check";
import { expect, test } from "vitest";
import { schemeOf } from "../../src/dependencies/versions/ecosystems.ts";
import { triage } from "../../src/findings/triage.ts";

// Ascending. Versions joined by = are equal.
test.each(
  Object.entries({
    npm: "0.9.0 1.0.0-alpha 1.0.0-alpha.2 1.0.0-alpha.10 1.0.0=1.0.0+build 1.9.0 1.10.0",
    Go: "v0.0.0-20190101000000-abcdef123456 v0.0.0-20201216000000-0123456789ab v0.1.0=0.1.0 1.21=1.21.0 v2.0.0+incompatible",
    PyPI: "1.0.dev1 1.0a1 1.0rc1 1.0=1.0.0 1.0.post1 1.10 2024.1 1!0.1",
    Maven:
      "1-alpha-1=1-a1 1-beta 1-M1 1-rc1=1-CR1 1-SNAPSHOT 1=1.0.0=1.0.Final=1.0.RELEASE 1-sp 1-jre 1-1 1.0.1 1.9 1.10",
    RubyGems: "1.0.a=1.a 1.0.0.beta2 1.0.0.beta10 1.0.0.rc1 1=1.0.0=1.0.0-x86_64-linux 1.0.0.1 1.10",
    NuGet: "1.0.0-alpha=1.0.0-ALPHA 1.0.0-rc.2 1.0.0-rc.10 1.0=1.0.0.0 1.0.0.1 1.10.0",
    Packagist: "1.0.0-dev 1.0.0-alpha1 1.0.0-beta2 1.0.0-RC1 v1.0.0=1.0 1.0.0-p1 1.0.0-p10 1.0.1",
    Debian: "1.0~rc1-1 1.0-1 1.0-1+deb12u2 1.0-1+deb12u10 1.0a-1 1.0+dfsg-1 1.10-1 1:0.1-1",
    RPM: "1.0~rc1-1 1.0-1.el9 1.0-1.el9_2 1.0^git1-1 1.0a-1 1.0.1-1 1:0.1-1",
    Alpine: "1.1_rc1-r0 1.1-r0 1.1-r2 1.1-r10 1.1_p1-r0 1.1.1c-r0 1.1.1d-r0 1.10-r0",
  }),
)("%s orders its versions", (ecosystem, ascending) => {
  const { accepts, compare } = schemeOf(ecosystem);
  const ranked = ascending.split(" ").flatMap((equal, rank) => equal.split("=").map((version) => ({ version, rank })));
  for (const a of ranked) {
    expect(accepts(a.version), a.version).toBe(true);
    for (const b of ranked) {
      expect(Math.sign(compare(a.version, b.version)) + 0, `${a.version} and ${b.version}`).toBe(
        Math.sign(a.rank - b.rank),
      );
    }
  }
});

test.each([
  ["npm", "1.2.3", "1.9.0", true],
  ["npm", "1.2.3", "2.0.0", false],
  ["npm", "0.2.3", "0.3.0", false],
  ["npm", "0.0.3", "0.0.4", false],
  ["npm", "1.2.3", "1.3.0-rc.1", false],
  ["PyPI", "2.1", "2.2rc1", false],
  ["PyPI", "2023.7", "2024.2", false],
  ["Maven", "32.0-jre", "32.1-jre", true],
  ["Maven", "2.14.1", "2.15.0-rc1", false],
  ["Debian", "1.0-1", "2.0-1", true],
])("in %s, %s to %s is compatible: %s", (ecosystem, from, to, compatible) => {
  expect(schemeOf(ecosystem).isCompatible(from, to)).toBe(compatible);
});

test("no finding is lost, and a safe upgrade leaves every range that it claims to clear", () => {
  // A version is a number of three digits, so that the test has an order of its own.
  const number = fc.integer({ min: 100, max: 299 });
  const dotted = (value) => [...`${value}`].join(".");
  const ranges = fc.array(
    fc.tuple(number, number).filter(([from, to]) => from < to),
    { minLength: 1, maxLength: 3 },
  );
  const holds = (installed, advisories) => {
    const findings = advisories.map((own, index) => {
      const affected = own.map(([from, to]) => ({ introduced: dotted(from), fixed: dotted(to) }));
      const fixedIn = affected.map(({ fixed }) => fixed);
      const dependency = { package: "p", version: dotted(installed), ecosystem: "npm", fixedIn, affected };
      return { rule: `${index}`, severity: "high", file: "package-lock.json", tracked: true, dependency };
    });
    const { upgrades, decisions } = triage(findings);
    expect([...upgrades, ...decisions].flatMap((group) => group.findings.map(({ rule }) => rule)).sort()).toEqual(
      findings.map(({ rule }) => rule),
    );
    for (const { to, findings: cleared } of upgrades) {
      const target = Number(to.replaceAll(".", ""));
      expect([target > installed, to[0]]).toEqual([true, `${installed}`[0]]);
      for (const { rule } of cleared) expect(advisories[rule].some(([a, b]) => a <= target && target < b)).toBe(false);
    }
  };
  fc.assert(fc.property(number, fc.array(ranges, { maxLength: 5 }), holds), { seed: 1, numRuns: 300 });
});
