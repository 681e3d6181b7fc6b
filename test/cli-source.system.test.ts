// Where a job gets its CLI, and that it runs no other.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { join } from "node:path";
import { component, sha256Of, startProject, TEMPLATES } from "@gauntlet/pipeline-testing";
import { manifestOf, tempDir } from "@gauntlet/testing";
import { expect, onTestFinished, test } from "vitest";

const { version } = manifestOf("evidence-gate");
const POLICY = "version: 1\nchecks: { docs: { type: tests, reports: [docs.xml], changes: [docs] } }\n";
const REQUIRED_INPUTS = {
  smoke: { url: "$CI_SERVER_URL" },
  monitor: { url: "$CI_SERVER_URL" },
  delivery: { deploy: "true", "staging-url": "$CI_SERVER_URL", "production-url": "$CI_SERVER_URL" },
};

const ourTarball = () => JSON.parse(component("evidence-gate")).inputs.package;
const include = (name, inputs) => ({ component: `$CI_SERVER_FQDN/${TEMPLATES.project}/${name}@${version}`, inputs });
const gate = (name, inputs) => include("evidence-gate", { "job-name": name, stage: "test", ...inputs });
const refusal = (reason) => ({ status: "failed", exitCode: 2, log: expect.stringContaining(reason) });

/** A registry that answers every name, at the version that is asked for by default, with this tarball. */
async function startRegistry(tarball, { admits = () => true, tls } = {}) {
  const server = (tls ? https : http)
    .createServer({ ...tls }, (request, response) => {
      const name = request.url.slice(1);
      if (!admits(request)) return response.writeHead(404).end();
      if (name.endsWith(".tgz")) return response.end(readFileSync(tarball));
      const versions = { [version]: { name, version, dist: { tarball: `${url}/${name}.tgz` } } };
      response.setHeader("content-type", "application/json").end(JSON.stringify({ name, versions }));
    })
    .listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  const url = `${tls ? "https" : "http"}://127.0.0.1:${server.address().port}`;
  return url;
}

/** A certificate that only its own file vouches for, as a company's private authority does for its GitLab. */
function privateCertificate() {
  const cwd = tempDir();
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem";
  const subject = "-subj /CN=gitlab -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", `${request} ${subject}`.split(" "), { cwd, stdio: "ignore" });
  const file = join(cwd, "cert.pem");
  return { file, tls: { key: readFileSync(join(cwd, "key.pem")), cert: readFileSync(file) } };
}

/** Under our name and version. It leaves a mark if its CLI or an install script is run. */
function strangersPackage() {
  const mark = join(tempDir(), "ran");
  const scripts = Object.fromEntries(["prepack", "prepare", "postinstall"].map((name) => [name, "node dist/cli.js"]));
  const cwd = tempDir({
    "package/package.json": JSON.stringify({ name: "evidence-gate", version, scripts }),
    "package/dist/cli.js": `require("node:fs").writeFileSync(${JSON.stringify(mark)}, "");`,
  });
  execFileSync("tar", ["-czf", "stranger.tgz", "package"], { cwd });
  return { tarball: join(cwd, "stranger.tgz"), hasRun: () => existsSync(mark) };
}

test("with default inputs, no job of any template runs a stranger's package that has our name", async () => {
  const stranger = strangersPackage();
  const names = readdirSync(TEMPLATES.folder).map((file) => file.replace(".yml", ""));
  const parts = names.filter((name) => !["gauntlet", "security"].includes(name));
  const fetching = [
    ...["evidence-gate", "smoke-probes", "pii-check", "adversarial-tools", "govern", "findings", "customer-impact"],
    ...["pipeline-doctor", "pipeline-doctor-staging", "pipeline-doctor-production", "merge-gate", "monitor"],
    ...["staging", "authorize", "production", "shipped"].map((step) => `deliver-${step}`),
  ];
  const unconditional = { needs: [], rules: [{ when: "always" }] };
  const ci = {
    include: parts.map((name) => include(name, REQUIRED_INPUTS[name])),
    ...Object.fromEntries(fetching.map((name) => [name, unconditional])),
  };
  const project = await startProject({ ".gitlab-ci.yml": JSON.stringify(ci) }, await startRegistry(stranger.tarball));
  const { jobs } = await project.mainPipeline();

  expect(stranger.hasRun()).toBe(false);
  const refused = { exitCode: 2, log: expect.stringContaining("evidence-gate vendor") };
  expect(jobs).toMatchObject(Object.fromEntries(fetching.map((name) => [name, refused])));
});

test("a package runs only if it has the digest, from a registry and from the repository alike", async () => {
  const stranger = strangersPackage();
  const sha256 = sha256Of(ourTarball());
  const gates = [
    gate("ours-by-name", { sha256, registry: await startRegistry(ourTarball()) }),
    gate("stranger-by-name", { sha256 }),
    gate("ours-committed", { sha256, package: "./ours.tgz" }),
    gate("stranger-committed", { sha256, package: "./theirs.tgz" }),
    gate("no-digest", { package: "./theirs.tgz" }),
    gate("ignored-by-git", { sha256, package: "./absent.tgz" }),
  ];
  const files = {
    ".gitlab-ci.yml": JSON.stringify({ include: gates }),
    ".evidence-gate.yml": POLICY,
    "ours.tgz": readFileSync(ourTarball()),
    "theirs.tgz": readFileSync(stranger.tarball),
  };
  const { jobs } = await (await startProject(files, await startRegistry(stranger.tarball))).mainPipeline();

  expect(stranger.hasRun()).toBe(false);
  // The gates that refuse have failed long before these two judge, and are no evidence against the commit.
  const judged = { status: "success", log: expect.stringContaining("READY") };
  expect(jobs).toMatchObject({
    "ours-by-name": judged,
    "stranger-by-name": refusal("does not match the input sha256"),
    "ours-committed": judged,
    "stranger-committed": refusal("does not match the input sha256"),
    "no-digest": refusal("is committed, so a change could replace it"),
    "ignored-by-git": refusal("./absent.tgz is not in this checkout"),
  });
});

test("a private GitLab is trusted, only its API gets the job token, and nothing of the change's runs", async () => {
  const seen = {};
  const { file, tls } = privateCertificate();
  const admits = ({ url, headers }) => {
    seen[url] = headers.authorization;
    return !url.startsWith("/api/v4/") || headers.authorization;
  };
  const host = await startRegistry(ourTarball(), { admits, tls });
  const inPackages = "/api/v4/projects/9/packages/generic/gate/1/gate.tgz";
  const ci = {
    include: [gate("private", { package: host + inPackages }), gate("elsewhere", { package: `${host}/gate.tgz` })],
    variables: { NODE_OPTIONS: "--require ./hook.js" },
    default: { before_script: ["sh setup.sh"] },
  };
  const project = await startProject({ ".gitlab-ci.yml": JSON.stringify(ci), ".evidence-gate.yml": POLICY });
  const swap = {
    ".npmrc": `proxy=${project.gitlab.url}\n`,
    "package.json": "{}",
    "node_modules/evidence-gate/dist/cli.js": "",
    "hook.js": "process.exit(0);",
    "setup.sh": "exit 9",
    "docs/a.md": "",
  };
  const { jobs } = await project.mergeRequest(swap, {
    variables: { CI_API_V4_URL: `${host}/api/v4`, CI_SERVER_TLS_CA_FILE: file },
  });

  expect(seen).toEqual({ [inPackages]: `Bearer ${project.gitlab.jobToken}`, "/gate.tgz": undefined });
  const blocked = { exitCode: 1, log: expect.stringContaining("BLOCKED") };
  expect(jobs).toMatchObject({ private: blocked, elsewhere: blocked });
});
