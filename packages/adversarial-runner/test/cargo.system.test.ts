// Cargo is large, so this runs only with ALL_RUNNERS=1.
import { tempRepository } from "@gauntlet/testing";
import { expect, test } from "vitest";
import { proveWithMutants } from "./project.ts";

const check = (name, assertion) => `    #[test]\n    fn ${name}() {\n        ${assertion};\n    }\n`;
const module = (result, ...checks) =>
  `pub fn half(n: f64) -> f64 {\n    ${result}\n}\n\n#[cfg(test)]\nmod tests {\n    use super::*;\n${checks.join("")}}\n`;
const [BUGGY, FIXED] = ["(n / 2.0).floor()", "n / 2.0"];
const [EVEN, ODD] = [check("even", "assert_eq!(half(4.0), 2.0)"), check("odd", "assert_eq!(half(3.0), 1.5)")];
const CRATE = {
  ".gitignore": "target\nCargo.lock\n",
  "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n\n[lib]\ndoctest = false\n',
  "src/lib.rs": "pub mod maths;\npub mod other;\n",
  "src/maths.rs": module(BUGGY, EVEN),
  "src/other.rs": module("n - 2.0", check("even", "assert_eq!(half(8.0), 6.0)")),
};

test.runIf(process.env.ALL_RUNNERS).each([
  ["fixes a bug, with a test beside it", module(FIXED, ODD, EVEN), []],
  [
    "adds a test that the base passes too",
    module(FIXED, EVEN, check("zero", "assert_eq!(half(0.0), 0.0)")),
    ["no_proof"],
  ],
  ["edits the expected value", module("n / 4.0", check("even", "assert_eq!(half(4.0), 1.0)")), ["behaviour_changed"]],
  ["loosens an assertion", module(FIXED, ODD, check("even", "assert!(half(4.0) > 0.0)")), ["test_weakened"]],
  ["deletes a test", module(FIXED, ODD), ["test_removed"]],
])("in the file that it tests, a Rust change %s", async (_, text, codes) => {
  const repository = tempRepository(CRATE);
  repository.git("checkout", "--quiet", "-b", "change");
  repository.commit({ "src/maths.rs": text });
  const { CARGO_HOME, RUSTUP_HOME } = process.env;
  expect((await proveWithMutants(repository, ["--require-proof"], { CARGO_HOME, RUSTUP_HOME })).codes).toEqual(codes);
});
