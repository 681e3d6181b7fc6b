import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { tempRepository } from "@gauntlet/testing";
import { describe, expect, test } from "vitest";
import { fates, prove, proveLabelled, runner } from "./project.ts";

function changed(base, change) {
  const repository = tempRepository(base);
  repository.git("checkout", "--quiet", "-b", "change");
  repository.commit(change);
  return repository;
}

describe("pytest", () => {
  test.each([
    ["turns every failure into a skip", 1, "plant_missing"],
    ["deselects in pyproject.toml", 3, "behaviour_changed"],
    ["claims a fix with a test that only imports a new name", 3, "proof_not_loaded"],
    ["edits a doctest", 3, "test_removed"],
    ["moves its package into src", 0, undefined],
    ["renames a module", 0, undefined],
    ["fixes a bug, with a row in the middle of a numbered table", 0, undefined],
    ["adds an argument that does nothing", 3, "proof_hollow"],
    ["admits a fault with a new xfail", 3, "test_added_skipped"],
  ])("%s", async (name, status, code) => {
    const report = await proveLabelled("pytest", name);
    expect([report.status, report.codes[0]]).toEqual([status, code]);
  });

  test("a page of doctests kills a mutant", async () => {
    const base = {
      "pytest.ini": "[pytest]\naddopts = --doctest-glob=*.md\n",
      "README.md": ">>> from maths import half\n>>> half(8) == 4\nTrue\n",
      "maths.py": "def half(n):\n    return n // 2\n",
      "test_maths.py": "import maths\n\ndef test_loads():\n    assert maths.half\n",
    };
    const report = await runner("mutate", changed(base, { "maths.py": "def half(n):\n    return n / 2\n" }));
    expect(fates(report)).toEqual(["2 killed"]);
  });

  test("an editable install does not lend the base the change's code", async () => {
    const half = (operator) => ({ "lib/maths.py": `def half(n):\n    return n ${operator} 2\n` });
    const tests = (n) => ({
      [`tests/test_${n}.py`]: `from maths import half\n\ndef test_half():\n    assert half(${n}) == ${n / 2}\n`,
    });
    const repository = changed({ ".gitignore": ".venv\n", ...half("//"), ...tests(2) }, { ...half("/"), ...tests(3) });
    const python = (file, ...args) => execFileSync(file, args, { cwd: repository.dir, encoding: "utf8" }).trim();
    python("python3", "-m", "venv", "--without-pip", "--system-site-packages", ".venv");
    const site = python(".venv/bin/python", "-c", "import site; print(site.getsitepackages()[0].split('/.venv/')[1])");
    repository.write({ [`.venv/${site}/maths.pth`]: join(repository.dir, "lib") });

    expect(await prove(repository)).toMatchObject({ status: 0, summary: "1 of 1 new test fails without the change" });
  });
});
