import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pack, runProcess } from "@gauntlet/testing";
import { afterAll, beforeAll } from "vitest";

export interface Registry {
  url: string;
}

/** Call at the top of a test file: verdaccio on loopback, holding the named packages and nothing else. */
export function useRegistry(...names: string[]): Registry {
  const registry: Registry = { url: "" };
  let dir: string;
  let server: Server;

  beforeAll(async () => {
    dir = mkdtempSync(join(tmpdir(), "gauntlet-registry-"));
    server = await startVerdaccio(dir);
    const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    registry.url = `http://${host}`;
    for (const name of names) {
      const tarball = await pack(name, dir);
      const flags = [`--registry=${registry.url}`, `--//${host}/:_authToken=local`, "--no-update-notifier"];
      const { status, stderr } = await runProcess("npm", ["publish", tarball, ...flags], { cwd: dir });
      if (status !== 0) throw new Error(`Cannot publish ${name}.\n${stderr}`);
    }
  });

  afterAll(() => {
    server.closeAllConnections();
    server.close();
    rmSync(dir, { recursive: true, force: true });
  });
  return registry;
}

async function startVerdaccio(dir: string): Promise<Server> {
  // It takes seconds to load, and most tests need no registry.
  const { runServer } = await import("verdaccio");
  const config = {
    configPath: join(dir, "config.yaml"),
    storage: join(dir, "storage"),
    uplinks: {},
    packages: { "**": { access: "$all", publish: "$all" } },
    web: { enable: false },
    log: { type: "stdout", format: "json", level: "fatal" },
  };
  const server: Server = await runServer(config as unknown as Parameters<typeof runServer>[0]);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}
