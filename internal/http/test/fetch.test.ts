import { startGitLab, startProxy } from "@gauntlet/gitlab-test-server";
import { expect, onTestFinished, test, vi } from "vitest";
import { fetchByProxyRules, rootCause } from "../src/index.ts";

/** A server behind a proxy, with no proxy variable but the given ones. */
async function setup(variablesFor) {
  const server = await startGitLab();
  const proxy = await startProxy(server.url);
  onTestFinished(() => Promise.all([server.close(), proxy.close(), vi.unstubAllEnvs()]));
  for (const name of ["http_proxy", "https_proxy", "no_proxy"]) {
    for (const spelling of [name, name.toUpperCase()]) vi.stubEnv(spelling, undefined);
  }
  for (const [name, value] of Object.entries(variablesFor(proxy.url))) vi.stubEnv(name, value);
  const send = (origin, init = {}) => fetchByProxyRules(new URL("/a?b=c", origin), init);
  return { server, proxy, send };
}

test.each([
  ["HTTP_PROXY", (url) => ({ HTTP_PROXY: url })],
  ["http_proxy", (url) => ({ http_proxy: url })],
  ["HTTP_PROXY, beside an empty http_proxy", (url) => ({ HTTP_PROXY: url, http_proxy: "" })],
  ["an address with no scheme", (url) => ({ HTTP_PROXY: ` ${new URL(url).host} ` })],
])("a request and its form go through the proxy in %s", async (_, variables) => {
  const { server, proxy, send } = await setup(variables);
  const body = new FormData();
  body.set("file", new Blob(["rows"]), "a.csv");
  expect(await (await send(proxy.hiddenUrl, { method: "POST", body })).json()).toEqual({ error: "404 Not Found" });
  expect(proxy.requests).toEqual([{ line: `POST ${proxy.hiddenUrl}/a?b=c` }]);
  expect(server.requests).toMatchObject([{ body: expect.stringMatching(/filename="a.csv".*rows/s) }]);
});

test("HTTPS asks HTTPS_PROXY for a tunnel, with the proxy's password", async () => {
  const { server, proxy, send } = await setup((url) => ({ HTTPS_PROXY: url.replace("//", "//me:p%40ss@") }));
  const { host } = new URL(server.url);
  // This proxy leads only to its hidden server, so it refuses.
  expect(await send(`https://${host}`).catch((error) => rootCause(error).message)).toContain("Proxy response (403)");
  expect(proxy.requests).toEqual([{ line: `CONNECT ${host}`, authorization: `Basic ${btoa("me:p@ss")}` }]);
});

test.each([
  ["no proxy", () => ({})],
  ["NO_PROXY", (url) => ({ HTTP_PROXY: url, NO_PROXY: "example.com, 127.0.0.1" })],
  ["a proxy for HTTPS only", (url) => ({ HTTPS_PROXY: url })],
])("with %s, plain HTTP goes direct", async (_, variables) => {
  const { server, proxy, send } = await setup(variables);
  expect((await send(server.url)).status).toBe(404);
  await expect(send(proxy.hiddenUrl)).rejects.toThrow("fetch failed");
  expect(proxy.requests).toEqual([]);
});

test("a proxy that is no address is named, and its password is not", async () => {
  const { server, send } = await setup(() => ({ HTTPS_PROXY: "http://me:hunter2@proxy:port" }));
  const error = await send(server.url).catch((thrown) => thrown);
  expect(error.message).toContain("HTTPS_PROXY is not the address of a proxy");
  expect(error.message).not.toContain("hunter2");
});
