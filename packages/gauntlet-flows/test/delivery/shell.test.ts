// The templates' own script lines, with real deploy commands and real probes. The build A is live when each test begins.
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { tempDir, tempRepository } from "@gauntlet/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { deliverySite } from "./setup.ts";
import { runTemplateJob } from "./template-job.ts";

const probes = (fields = {}) =>
  JSON.stringify({ version: 1, wait: { seconds: 0 }, probes: [{ name: "cart", path: "/cart" }], ...fields });
/** The host is a file, `$HOST`, of a build's id and its code. Code that starts with "bad" fails the probe. */
const deployOf = (code) => `echo "$DEPLOY_COMMIT ${code}" >"$HOST"`;

async function project(files = {}, prepare = () => {}) {
  const site = await deliverySite({ "smoke.yml": probes(), code: "good", ...files });
  await prepare(site);
  const host = join(tempDir(), "host");
  const live = () => readFileSync(host, "utf8").trim();
  const server = createServer(({ url }, response) => {
    const [build, code = "bad"] = live().split(" ");
    const fails = url === "/cart" && code.startsWith("bad");
    if (url === "/gifts") response.writeHead(code === "good" ? 404 : 500).end();
    else response.writeHead(fails ? 500 : 200).end(fails ? code : JSON.stringify({ build }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}`;
  const good = site.deployed();
  writeFileSync(host, `${good} good`);

  const issue = site.gitlab.addIssue();
  const mergeBad = (changes = {}) =>
    site.merge(site.open({ description: "Ships: #1", files: { code: "bad", ...changes } }));
  const job = (template, name, inputs, variables = {}, part = undefined) => {
    const env = { ...site.options.env, HOST: host, CI_COMMIT_SHA: site.head(), DELIVERY_BY_HAND: "true", ...variables };
    const urls = { url, "staging-url": url, "production-url": url };
    return runTemplateJob(template, name, { ...urls, watch: 0, ...inputs }, { cwd: site.repository.dir, env, part });
  };
  const production = (inputs, variables?) => job("delivery.yml", "deliver-production", inputs, variables);
  const expectRestored = ({ status, stdout, stderr }) => {
    expect([status, live()], stdout + stderr).toEqual([1, `${good} good`]);
    expect(issue.notes[0].body).toMatch(/cart.*500[\s\S]*deployed again and passed/);
  };
  return { ...site, good, issue, live, mergeBad, job, production, expectRestored };
}

describe("the rollback deploys the old build", () => {
  test("where a variable holds the new commit", async () => {
    const { head, mergeBad, production, expectRestored } = await project();
    mergeBad();
    const deploy = deployOf(`$(git show "\${IMAGE#shop:}:code")`);
    expectRestored(await production({ deploy }, { IMAGE: `shop:${head().slice(0, 8)}` }));
  });

  test("where the new commit moved the script and the probes", async () => {
    const inputs = (folder) => ({
      deploy: `sh ${folder}/deploy.sh`,
      probes: `${folder}/smoke.yml`,
      "production-url": "$URL",
    });
    const layout = (folder) => ({
      ".gitlab-ci.yml": JSON.stringify({ include: { component: "example.com/delivery@1", inputs: inputs(folder) } }),
      [`${folder}/deploy.sh`]: deployOf("$(cat code)"),
      [`${folder}/smoke.yml`]: probes(),
    });
    const { mergeBad, production, expectRestored } = await project({ ...layout("old"), "smoke.yml": null });
    mergeBad({ ...layout("new"), "old/deploy.sh": null, "old/smoke.yml": null });
    const { deploy, probes: file } = inputs("new");
    expectRestored(await production({ deploy, probes: file }));
  });

  test("where the set-up installs into the checkout", async () => {
    const { mergeBad, production, expectRestored } = await project();
    mergeBad();
    const setup = 'mkdir "$HOST.d"\ncp code installed\nexport TOOL="$PWD/installed"';
    expectRestored(await production({ setup, deploy: deployOf('$(cat "$TOOL")') }));
  });

  test("where the code is in a submodule, of which the job has only the new commit", async () => {
    const library = tempRepository({ code: "good" });
    const submodule = ({ git }, ...args) => git("-c", "protocol.file.allow=always", "submodule", ...args);
    const { repository, merge, open, production, expectRestored } = await project({}, ({ repository }) => {
      submodule(repository, "add", `file://${library.dir}`, "library");
      repository.commit();
    });
    library.commit({ code: "bad" });
    repository.git("-C", "library", "pull", "--quiet");
    merge(open({ description: "Ships: #1" }));
    for (const path of ["library", ".git/modules"]) rmSync(join(repository.dir, path), { recursive: true });
    submodule(repository, "update", "--init", "--depth=1");
    expectRestored(await production({ deploy: deployOf("$(cat library/code)") }));
  });

  test("where the deploy uses the build job's artifacts", async () => {
    const { gitlab, repository, mergeBad, production, expectRestored } = await project();
    gitlab.addJob(gitlab.project.pipelines[0], "build", { files: { "dist/code": "good" } });
    mergeBad();
    repository.write({ "dist/code": "bad" });
    expectRestored(await production({ deploy: deployOf("$(cat dist/code)") }));
  });
});

test("the failed code under the old id is no restore, though it passes the old probes", async () => {
  const { gitlab, issue, mergeBad, production, live, good } = await project();
  mergeBad({ code: "new", "smoke.yml": probes({ probes: [{ name: "gifts", path: "/gifts" }] }) });
  // As with an image that is called `latest`, and an id that is only passed in.
  await production({ deploy: deployOf("new") });
  expect([live(), gitlab.project.issues[1]?.labels]).toEqual([`${good} new`, ["incident"]]);
  expect(issue.notes[0].body).toMatch(/unconfirmed.*under the old id/);
});

test("a deploy command that ignores its timeout is ended, and its restore is unconfirmed", async () => {
  const { repository, issue, mergeBad, production } = await project();
  mergeBad();
  const deploy = `trap "" TERM\n[ "$(cat code)" = good ] || { sleep 20; touch late; }\n${deployOf("$(cat code)")}`;
  await production({ deploy, "deploy-timeout": 0.5 });
  expect(existsSync(join(repository.dir, "late"))).toBe(false);
  expect(issue.notes[0].body).toMatch(/was stopped after[\s\S]*unconfirmed/);
});

test("a deploy that would outlast the job is ended in time to restore", async () => {
  const { issue, mergeBad, production, live, good } = await project();
  mergeBad();
  const deploy = `${deployOf("$(cat code)")}\n[ "$(cat code)" = good ] || sleep 60`;
  await production({ deploy }, { CI_JOB_STARTED_AT: new Date().toISOString(), CI_JOB_TIMEOUT: "75" });
  expect([live(), issue.notes[0].body]).toEqual([`${good} good`, expect.stringContaining("was stopped after")]);
});

test("after_script restores when the job is cancelled, and then has nothing more to do", async () => {
  const { gitlab, mergeBad, job, production, live, good } = await project();
  mergeBad();
  const deploy = `${deployOf("$(cat code)")}\n[ "$(cat code)" = good ] || { kill -TERM $PPID; sleep 20; }`;
  const afterScript = () => job("delivery.yml", "deliver-production", { deploy }, {}, "after_script");
  await production({ deploy });
  expect(live()).toMatch(/ bad$/);
  await afterScript();
  expect([live(), gitlab.project.issues[1].labels]).toEqual([`${good} good`, ["incident"]]);
  expect(await afterScript()).toMatchObject({ status: 0, stdout: "", stderr: "" });
});

test("a key that an error repeats reaches no note, log or record", async () => {
  const { repository, issue, mergeBad, production } = await project();
  const key = "plain-words-as-a-key";
  mergeBad({ code: `bad:${key}` });
  const { stdout, stderr } = await production({ deploy: deployOf("$(cat code)") }, { STRIPE_KEY: key });
  const kept = readdirSync(join(repository.dir, "delivery")).map((name) =>
    readFileSync(join(repository.dir, "delivery", name)),
  );
  expect(issue.notes[0].body).toContain("bad:");
  expect([issue.notes[0].body, stdout, stderr, ...kept].join()).not.toContain(key);
});

describe("a probe's variable that is unset", () => {
  const files = { "smoke.yml": probes({ headers: { Authorization: "$SMOKE_TOKEN" } }) };

  test("stops the job before it deploys", async () => {
    const { mergeBad, production } = await project(files);
    mergeBad();
    const { status, stderr } = await production({ deploy: "echo DEPLOYED >&2" });
    expect([status, stderr.includes("SMOKE_TOKEN"), stderr.includes("DEPLOYED")]).toEqual([2, true, false]);
  });

  test("is an incident for the monitor", async () => {
    const { gitlab, job } = await project(files);
    expect((await job("monitor.yml", "monitor", {})).status).toBe(2);
    expect(gitlab.project.issues.slice(1)).toMatchObject([
      { labels: ["incident"], description: expect.stringContaining("SMOKE_TOKEN") },
    ]);
  });
});
