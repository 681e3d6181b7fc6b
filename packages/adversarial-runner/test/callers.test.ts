import { expect, test } from "vitest";
import { Callers } from "../src/gather/change/callers.ts";
import { Reach } from "../src/gather/change/reach.ts";

const isTest = (path) => path.includes("test");

const changeOf = (files, isOld = () => false) => {
  const texts = new Map(Object.entries(files));
  return {
    contents: { text: (_, path) => texts.get(path) ?? "", sources: () => texts, textsOf: () => new Map() },
    trees: { head: texts, base: { has: isOld } },
    folder: "",
  };
};
const ROLES = { isTest, isHarness: () => false };

/** Whether the project's one test file is run for a fault at the number 42 in its first file. */
async function isRun(files) {
  const change = changeOf(files);
  const reach = new Reach(change, isTest);
  const [[path, text]] = Object.entries(files);
  const callers = new Callers(change, ROLES, reach);
  expect([...reach.leadingTo([path]).keys()].some(isTest)).toBe(true);
  return [...reach.leadingTo((await callers.of(path, [text.indexOf("42")])).files).keys()].some(isTest);
}

const FEE = "export function fee() { return 42; }\nexport function tax() {}\n";
const ALL = 'export * from "./money.js";';
const taking = (names, code) => `import ${names} from "./shop.js";\ntest("a", () => { ${code} });`;
const TAX = taking("{ tax }", "tax()");
const inJavaScript = (money, shop, tests) => isRun({ "money.js": money, "shop.js": shop, "a.test.js": tests });

test.each([
  ["calls it", FEE, ALL, taking("{ fee }", "fee()")],
  ["calls it by another name", FEE, 'export { fee as cost } from "./money.js";', taking("{ cost as c }", "c()")],
  ["calls its caller", `${FEE}export const total = () => fee();`, ALL, taking("{ total }", "total()")],
  ["takes it from a table", `${FEE}export const by = { fee };`, ALL, taking("{ by }", "by[key]()")],
  ["reads a constant", "const RATE = 42;\nexport const tax = () => RATE;", ALL, TAX],
  ["makes an heir", "class A { m() { return 42; } }\nexport class B extends A {}", ALL, taking("{ B }", "new B()")],
  ["calls the default", "export default () => 42;", 'export { default } from "./money.js";', taking("cost", "cost()")],
  ["calls what is exported at the end", "const f = () => 42;\nexport { f as fee };", ALL, taking("{ fee }", "fee()")],
  ["hands its file to a worker", FEE, ALL, 'test("a", () => pool("./money.js"));'],
  ["calls a member", FEE, ALL, taking("* as shop", "shop.fee()")],
  ["computes a member", FEE, ALL, taking("* as shop", "shop[name]()")],
  ["computes a member's member", FEE, 'export * as m from "./money.js";', taking("* as shop", "shop.m[name]()")],
  ["calls what computes one", FEE, 'import * as m from "./money.js";\nexport const tax = (n) => m[n]();', TAX],
  ["imports it late", FEE, 'export const tax = async (n) => (await import("./money.js"))[n]();', TAX],
  ["calls what computes its file's name", FEE, "export const tax = (n) => import(fileOf(n));", TAX],
  ["calls what loads its folder", FEE, 'export const tax = () => import.meta.glob("./m*.js");', TAX],
  ["starts a program", FEE, 'import { fee } from "./money.js";\nfee();', 'test("a", () => run("node shop.js"));'],
  ["loads what registers it", `${FEE}register(fee);`, ALL, TAX],
  ["loads what calls it", `${FEE}const first = fee();`, ALL, TAX],
  ["loads what hands it on", `${FEE}const hook = (globalThis.hook = fee);`, ALL, TAX],
  ["loads a decorated class", "@route class A { m() { return 42; } }", ALL, TAX],
  ["requires its file", "function fee() { return 42; }\nmodule.exports = { fee };", ALL, TAX],
  ["loads a file that we cannot parse", FEE, `${ALL}\nconst = ;`, TAX],
])("a JavaScript test that %s is run", async (_, ...files) => {
  expect(await inJavaScript(...files)).toBe(true);
});

test.each([
  ["calls its neighbour", FEE, ALL, TAX],
  ["has a namesake of it", FEE, ALL, taking("{ tax }", "const fee = tax().fee")],
  ["has paths for data", FEE, ALL, taking("{ tax }", 'tax("/", "./", "/money")')],
  ["calls another member", FEE, ALL, taking("* as shop", "shop.tax()")],
  ["gets another export", FEE, 'export { tax } from "./money.js";', taking("* as shop", "shop[name]()")],
  ["leaves its caller alone", FEE, `${ALL}\nimport { fee } from "./money.js";\nexport const total = () => fee();`, TAX],
  ["takes another file's default", "export default () => 42;", ALL, `import x from "./x.js";\n${TAX}\nx();`],
])("a JavaScript test that only %s is not", async (_, ...files) => {
  expect(await inJavaScript(...files)).toBe(false);
});

const DEF = '"""About money."""\ndef fee():\n    return 42\ndef tax():\n    pass\n';
const STAR = "from .money import *\n";
const using = (imports, code) => `${imports}\ndef test_a():\n    ${code}\n`;
const CALLS_TAX = using("import shop", "shop.tax()");
const inPython = (money, init, tests) =>
  isRun({ "shop/money.py": money, "shop/__init__.py": init, "test_a.py": tests });

test.each([
  ["calls it", DEF, STAR, using("import shop", "shop.fee()")],
  ["calls it by another name", DEF, "from .money import fee as cost\n", using("from shop import cost as c", "c()")],
  ["imports it late", DEF, STAR, using("", "from shop import fee as c; c()")],
  ["calls it through an empty package", DEF, "", using("import shop", "shop.money.fee()")],
  ["computes one through an empty package", DEF, "", using("import shop.money", "getattr(shop.money, name)()")],
  ["computes an attribute", DEF, STAR, using("import shop as s", "getattr(s, name)()")],
  ["computes one of its module", DEF, "", using("from shop import money as m", "getattr(m, name)()")],
  ["looks among the globals", `${DEF}def tax(n):\n    globals()[n]()\n`, STAR, CALLS_TAX],
  ["calls what computes its module's name", DEF, "def tax(n):\n    import_module(n).run()\n", CALLS_TAX],
  ["names it in a string", DEF, STAR, using("", 'run("python -m shop.money")')],
  ["loads a decorated function", '@app.route("/")\ndef fee():\n    return 42\n', STAR, CALLS_TAX],
  ["loads an heir", "class Fee(Plugin):\n    def run(self):\n        return 42\n", STAR, CALLS_TAX],
  ["loads a default value", `${DEF}def total(n=fee()):\n    pass\n`, STAR, CALLS_TAX],
  ["asks for any attribute", "def __getattr__(name):\n    return 42\n", STAR, CALLS_TAX],
])("a Python test that %s is run", async (_, ...files) => {
  expect(await inPython(...files)).toBe(true);
});

test.each([
  ["calls its neighbour", DEF, `__all__ = ["fee", "tax"]\n${STAR}`, CALLS_TAX],
  ["imports its neighbour", DEF, "from .money import fee, tax\n", using("from shop import tax", "tax()")],
  ["leaves its class alone", "class Fee:\n    @property\n    def due(self):\n        return 42\n", STAR, CALLS_TAX],
])("a Python test that only %s is not", async (_, ...files) => {
  expect(await inPython(...files)).toBe(false);
});

test.each([
  ['import "./b/util.js";', true],
  ['require("./b/util")', true],
  ['import "@/b/util";', true],
  ['spawn("node util.js")', true],
  ['import "./c/util.js";', false],
  ['const kind = "util";', false],
  ['require("./b/" + name);', true],
])("code that says %s reaches b/util.js: %s", (code, reaches) => {
  const reach = new Reach(changeOf({ "a.js": code, "b/util.js": "", "c/util.js": "" }), isTest);
  expect(reach.leadingTo(["b/util.js"]).has("a.js")).toBe(reaches);
});

test.each([
  ["@", true],
  ["my-lib", true],
  ["node:fs", false],
  ["other/part", false],
])("an import of %s may be an alias for an index: %s", (name, reaches) => {
  const reach = new Reach(changeOf({ "a.test.js": `import "${name}";`, "src/index.js": "" }), isTest);
  expect(reach.leadingTo(["src/index.js"]).has("a.test.js")).toBe(reaches);
});

const ROUTE = 'import { fee } from "./money.js";\nexport const get = () => fee();';

test.each([
  ["an old file that no code names", { "route.js": ROUTE }, true, true],
  ["a new file that no code names", { "route.js": ROUTE }, false, false],
  ["a file that an index names", { "route.js": ROUTE, "index.js": 'export * from "./route.js";' }, true, false],
  ["an example", { "examples/a.js": ROUTE.replace("./", "../") }, true, false],
])("whether a framework may load it unseen, for %s", async (_, users, isOld, expected) => {
  const change = changeOf({ "money.js": FEE, ...users }, () => isOld);
  const callers = new Callers(change, ROLES, new Reach(change, isTest));
  expect(await callers.of("money.js", [FEE.indexOf("42")])).toEqual({ files: [], loadsUnseen: expected });
});
