import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { connect, requireAccess } from "@gauntlet/gitlab";
import { startGitLab } from "@gauntlet/gitlab-test-server";
import { runCli, runProcess, tempDir, tempRepository } from "@gauntlet/testing";
import { expect, onTestFinished } from "vitest";
import { planFindings } from "../../src/findings/plan.ts";
import { postFindings } from "../../src/findings/post.ts";

/** An npm registry on loopback. `publish` takes the rest of each manifest by `name@version`. */
export async function startRegistry() {
  const [versions, tarballs, store] = [[], new Map(), tempRepository()];
  const server = createServer(({ url }, response) => {
    const name = decodeURIComponent(url.slice(1));
    const own = versions.filter((manifest) => manifest.name === name);
    if (tarballs.has(url)) return response.end(tarballs.get(url));
    if (own.length === 0) return response.writeHead(404).end("{}");
    const byVersion = Object.fromEntries(own.map((manifest) => [manifest.version, manifest]));
    const time = Object.fromEntries(own.map(({ version }) => [version, "2020-01-01T00:00:00Z"]));
    response.writeHead(200, { "content-type": "application/json", "cache-control": "no-store" });
    response.end(JSON.stringify({ name, "dist-tags": { latest: own.at(-1).version }, versions: byVersion, time }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;

  function pack(manifest) {
    const script = `module.exports = "${manifest.name}@${manifest.version}";\n`;
    store.commit({ "package.json": JSON.stringify(manifest), "index.js": script });
    return execFileSync("git", ["archive", "--format=tgz", "--prefix=package/", "HEAD"], { cwd: store.dir });
  }
  function publish(packages) {
    for (const [label, fields] of Object.entries(packages)) {
      const [, name, version] = /^(.+)@(.+)$/.exec(label);
      const manifest = { name, version, ...fields };
      const bytes = pack(manifest);
      const path = `/${name}/-/${name.split("/").at(-1)}-${version}.tgz`;
      const integrity = `sha512-${createHash("sha512").update(bytes).digest("base64")}`;
      tarballs.set(path, bytes);
      versions.push({ ...manifest, dist: { tarball: url + path, integrity } });
    }
  }
  const home = tempDir();
  const env = {
    ...{ npm_config_registry: url, NPM_CONFIG_REGISTRY: url, npm_config_cache: join(home, "npm") },
    ...{ XDG_CACHE_HOME: home, XDG_DATA_HOME: home, npm_config_update_notifier: "false", npm_config_audit: "false" },
  };
  async function run(cwd, program, ...args) {
    const result = await runProcess(program, args, { cwd, env });
    expect(result.status, result.stdout + result.stderr).toBe(0);
    return result.stdout.trim();
  }
  return { env, pack, publish, run };
}

/** The repository as a project on the test server, and a way to post its findings. */
export async function onGitLab(repository, env = {}) {
  repository.git("update-ref", "refs/remotes/origin/main", "main");
  const gitlab = await startGitLab({ repository: repository.dir });
  onTestFinished(gitlab.close);
  const access = { GITLAB_BASE_URL: gitlab.url, GITLAB_TOKEN: gitlab.token, CI_PROJECT_ID: `${gitlab.project.id}` };
  const [cwd, client] = [repository.dir, await connect(requireAccess({ env: access }))];
  const settings = { cwd, project: access.CI_PROJECT_ID, maxMergeRequests: 10, onProgress() {} };
  return {
    gitlab,
    access,
    findings: (...args) => runCli("gauntlet-flows", ["findings", ...args], { cwd, env: { ...env, ...access } }),
    /** In this process, and so for files that need no package manager. */
    post: (options = {}) => postFindings(client, planFindings({ cwd }), { ...settings, ...options }),
  };
}
