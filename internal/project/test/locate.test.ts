import { locatorsFor } from "@gauntlet/project";
import { tempRepository } from "@gauntlet/testing";
import { expect, test } from "vitest";

function located(files, written, report = "report.xml") {
  const { dir } = tempRepository(files);
  return locatorsFor({ root: dir, cwd: dir })(report).all(written.map((path) => ({ path })));
}

test("a namesake outside git is no file of the project, and a second machine's copy is", () => {
  const files = { "lib/comb.c": "", "lib/sort.c": "", "lib/heap.c": "", "util.h": "" };
  const own = ["lib/comb.c", "lib/sort.c", "lib/heap.c"];
  const written = [...own.map((path) => `/ci/app/${path}`), ...own.map((path) => `C:\\agent\\${path}`)];
  const foreign = ["/ci/app/pkg/utils-0.5/lib/comb.c", "/usr/include/util.h"];
  expect(located(files, [...written, ...foreign])).toEqual([...own, ...own, undefined, undefined]);
});

test("a class is found by the package that it declares, whatever its folder", () => {
  const files = {
    "src/main/kotlin/billing/Invoice.kt": "package org.acme.billing\n",
    "src/main/kotlin/legacy/Invoice.kt": "package org.acme.legacy\n",
    "app/java/org.acme.shop/Main.kt": "// A shop.\npackage org.acme.shop\n",
    "src/main/scala/Tax.scala": "package org.acme\npackage tax\n",
  };
  const written = ["billing/Invoice.kt", "shop/Main.kt", "tax/Tax.scala", "other/Main.kt"];
  expect(
    located(
      files,
      written.map((path) => `org/acme/${path}`),
    ),
  ).toEqual([
    "src/main/kotlin/billing/Invoice.kt",
    "app/java/org.acme.shop/Main.kt",
    "src/main/scala/Tax.scala",
    undefined,
  ]);
});
