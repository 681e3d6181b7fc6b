import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { component, startProject, useRegistry } from "@gauntlet/pipeline-testing";
import { projectRoot, runCli, runProcess, tempDir, tempRepository } from "@gauntlet/testing";
import { expect, onTestFinished, test } from "vitest";
import { diagnoseLog } from "../../src/index.ts";

const registry = useRegistry("gauntlet-flows");

async function shell(cwd, line, env = {}) {
  const { status, stdout } = await runProcess("sh", ["-c", `exec 2>&1; ${line}`], { cwd, env });
  return { status, log: stdout };
}

async function repairFrom(log, cwd, env = {}) {
  const args = ["doctor", "--log", "-", "--repair", "working-tree", "--format", "json"];
  return (await runCli("gauntlet-flows", args, { cwd, env, input: log })).json;
}

test("the component repairs a bad npm pin and its lockfile, and the install then passes", async () => {
  // The one package that the registry holds will do as a dependency.
  const manifest = (version) => JSON.stringify({ name: "shop", dependencies: { "gauntlet-flows": version } }, null, 2);
  const { version } = JSON.parse(readFileSync(join(projectRoot, "packages/gauntlet-flows/package.json"), "utf8"));
  const project = await startProject(
    {
      ".gitlab-ci.yml": `include: [${component("doctor", { repair: "merge-request" })}]
install: { script: [npm install --no-audit] }`,
      ".npmrc": `registry=${registry.url}\ncache=${tempDir()}\nupdate-notifier=false\n`,
      "package.json": '{ "name": "shop" }',
      "package-lock.json": '{ "name": "shop", "lockfileVersion": 3, "packages": { "": { "name": "shop" } } }',
    },
    registry.url,
  );
  const { jobs, mergeRequest } = await project.mergeRequest({ "package.json": manifest("99.0.0") });

  expect(jobs.install.status).toBe("failed");
  expect(jobs["pipeline-doctor"], jobs["pipeline-doctor"]?.log).toMatchObject({ status: "success" });
  expect(mergeRequest.notes[0].body).toMatch(/Broken dependency[\s\S]*No matching version[\s\S]*merge_requests\/2/);
  const [, fix] = project.gitlab.project.mergeRequests;
  expect(fix).toMatchObject({ target_branch: "change", description: expect.stringContaining("another major") });

  project.repository.git("checkout", "--quiet", fix.source_branch);
  expect(project.repository.git("show", "HEAD:package.json")).toBe(manifest(version));
  expect(await shell(project.repository.dir, "npm ci --no-audit")).toMatchObject({ status: 0 });
});

test("a bad pip pin is repaired from the project's own index, and the install then passes", async () => {
  const wheels = tempDir({
    "tea-1.2.dist-info/METADATA": "Metadata-Version: 2.1\nName: tea\nVersion: 1.2\n",
    "tea-1.2.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "tea-1.2.dist-info/RECORD": "",
  });
  await shell(wheels, "/usr/bin/python3 -m zipfile -c tea.whl tea-1.2.dist-info");
  const page = ["1.1", "1.2", "2.0"].map((version) => `<a href="/tea-${version}-py3-none-any.whl">tea</a>`).join("");
  const index = createServer(({ url }, response) =>
    url.endsWith(".whl")
      ? response.end(readFileSync(join(wheels, "tea.whl")))
      : response.setHeader("content-type", "text/html").end(page),
  );
  await once(index.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => index.close());

  const { dir } = tempRepository({
    "requirements.txt": `--index-url http://127.0.0.1:${index.address().port}/\ntea==1.9\n`,
  });
  const env = {
    PATH: `/usr/bin:${process.env.PATH}`,
    PIP_CONFIG_FILE: "/dev/null",
    PIP_EXTRA_INDEX_URL: "",
    PIP_FIND_LINKS: "",
  };
  const install = () =>
    shell(dir, "python3 -m pip install --disable-pip-version-check --no-cache-dir -t lib -r requirements.txt", env);
  const { status, log } = await install();
  expect(status).toBe(1);
  // Without pip's own list of releases, the index has to be asked.
  const { repair } = await repairFrom(log.replace(/.*from versions.*/, ""), dir, env);
  expect(repair).toMatchObject({ outcome: "created", summary: "Use tea 1.2 in place of 1.9" });
  expect((await repairFrom(log, dir)).repair.outcome).toBe("unchanged");
  expect(await install()).toMatchObject({ status: 0 });
});

// Each flaky test fails until it has left a file. Its neighbour fails if it is given a retry too.
const FIRST_RUN_FAILS = 'const ran = fs.existsSync("ran"); fs.writeFileSync("ran", ""); expect(ran).toBe(true);';
const RUNNERS = {
  pytest: "/usr/bin/python3 -m pytest -p no:cacheprovider",
  vitest: `node ${projectRoot}/node_modules/vitest/vitest.mjs run --globals --pool=threads`,
  jest: `node ${projectRoot}/packages/gauntlet-flows/node_modules/jest/bin/jest.js -i --no-watchman --transform={}`,
};
const FLAKY_PROJECTS = {
  ".gitignore": "ran\nnode_modules\n__pycache__\n",
  "pytest/requirements.txt": "pytest\n",
  "pytest/test_cart.py": `import os

class TestCart:
    def test_adds(self):
        ran = os.path.exists("ran")
        open("ran", "w").close()
        assert ran

def test_neighbour(request):
    assert not request.node.get_closest_marker("flaky")
`,
  "vitest/package.json": '{ "type": "module" }',
  "vitest/cart.test.ts": `import fs from "node:fs";
describe("cart", () => {
  test("the function adds", () => { ${FIRST_RUN_FAILS} });
  test("neighbour", ({ task }) => expect(task.retry).toBeFalsy());
});
`,
  "jest/package.json": "{}",
  "jest/cart.test.js": `const fs = require("node:fs");
describe("cart", () => {
  it("adds", () => { ${FIRST_RUN_FAILS} });
  it("neighbour", () => expect(globalThis[Symbol.for("RETRY_TIMES")]).toBeFalsy());
});
`,
};

test("a flaky test passes under each real runner once repaired, and the gate shows each retry", async () => {
  const repository = tempRepository(FLAKY_PROJECTS);
  repository.git("switch", "--quiet", "--create", "repair");
  for (const [name, command] of Object.entries(RUNNERS)) {
    const cwd = join(repository.dir, name);
    const run = () => shell(cwd, command, { FORCE_COLOR: "1" });
    const failure = await run();
    expect(await diagnoseLog([Buffer.from(failure.log)]), failure.log).toMatchObject({ class: "real_bug" });
    const log = `${failure.log}\nRetrying\n2 passed in 0.1s`;
    expect(await repairFrom(log, cwd), log).toMatchObject({ class: "flaky_test", repair: { outcome: "created" } });

    rmSync(join(cwd, "ran"));
    const repaired = await run();
    expect([failure.status, repaired.status], repaired.log).toEqual([1, 0]);
    const both = Buffer.from(`${failure.log}\nRetrying\n${repaired.log}`);
    expect(await diagnoseLog([both]), repaired.log).toMatchObject({ class: "flaky_test" });
  }
  repository.commit();
  expect(repository.git("show", "HEAD:pytest/requirements.txt")).toBe("pytest\npytest-rerunfailures");

  const junit = join(tempDir({ "junit.xml": '<testsuite><testcase name="a"/></testsuite>' }), "junit.xml");
  const args = ["--base", "main", "--junit", junit, "--format", "json"];
  const { verdict, reasons } = (await runCli("evidence-gate", args, { cwd: repository.dir })).json;
  expect(verdict).toBe("needs_review");
  const shown = reasons.filter(({ code }) => code === "retry_added").map(({ file }) => file);
  expect(new Set(shown)).toEqual(new Set(["jest/cart.test.js", "pytest/test_cart.py", "vitest/cart.test.ts"]));
});
