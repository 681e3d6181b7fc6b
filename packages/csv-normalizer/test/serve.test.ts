import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runCli, tempDir, writeFiles } from "@gauntlet/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { csv } from "./helpers.ts";
import { startServer } from "./server.ts";

const root = join(import.meta.dirname, "..");
const COMMIT = "0123456789abcdef0123456789abcdef01234567";
const AMBIGUOUS = csv("Date,Description,Amount", "03/04/2024,Corner Bakery,-4.20");

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer(["--max-size", "1", "--build", COMMIT]);
});
afterAll(() => server.stop());

const post = (query, body, init = {}) =>
  fetch(`${server.url}/api/normalize${query}`, { method: "POST", body, ...init });

test("it listens on loopback, and says how it is and which build it is", async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(await (await fetch(`${server.url}/health`)).json()).toEqual({ status: "ok" });
  expect(await (await fetch(`${server.url}/version.json`)).json()).toMatchObject({
    name: "csv-normalizer",
    build: COMMIT,
  });
});

test("a refusal's choice, sent as the query, settles it", async () => {
  const refused = await post("", AMBIGUOUS);
  expect(refused.status).toBe(422);
  const { choices } = (await refused.json()).error;
  const settled = await post(`?${new URLSearchParams(choices[1].options)}`, AMBIGUOUS);
  expect(settled.headers.get("cache-control")).toBe("no-store");
  expect((await settled.json()).transactions).toEqual([
    { date: "2024-03-04", description: "Corner Bakery", amount: "-4.20", balance: null },
  ]);
});

test("a refusal holds no cell or figure, and the details that quote them come only on request", async () => {
  const file = csv("Date,Text,Amount,Balance", "2024-03-01,Rent,-1.00,71.00", "2024-03-02,Bakery,-3.00,66.00");
  expect(await (await post("", file)).text()).not.toMatch(/Bakery|6[68]/);
  const { details } = await (await post("?details=true", file)).json();
  expect(details.figures).toEqual({ stated: "66.00", expected: "68.00", difference: "-2.00" });
  expect(details.excerpt.at(-1)).toMatchObject({ line: 3, cells: ["2024-03-02", "Bakery", "-3.00", "66.00"] });
});

test("numbers and switches are read from the query", async () => {
  const file = csv("Date,Amount,Sum,Balance", "2024-03-01,-1.00,-2.00,5.00", "2024-03-02,-3.00,-4.00,5.00");
  const answer = await post("?format=csv&amountColumn=3&ignoreBalances=true", file);
  expect(await answer.text()).toBe(csv("date,description,amount,balance", "2024-03-01,,-2.00,", "2024-03-02,,-4.00,"));
});

test.each([
  ["?dateOrder=dym", "dateOrder must be one of dmy, mdy, ymd."],
  ["?date-order=dmy", "Unknown parameter"],
  ["?format=xml", "format must be"],
])("%s is a bad request", async (query, message) => {
  const answer = await post(query, AMBIGUOUS);
  expect([answer.status, (await answer.json()).error.message]).toEqual([400, expect.stringContaining(message)]);
});

test("a form must hold exactly one file, so that no field is silently ignored", async () => {
  const form = new FormData();
  form.append("file", new Blob([AMBIGUOUS]));
  form.append("sign", "invert");
  expect((await post("", form)).status).toBe(400);
  expect((await post("", "broken", { headers: { "content-type": "multipart/form-data; boundary=x" } })).status).toBe(
    400,
  );
});

test("an upload over the limit is refused, whether or not it declares its size", async () => {
  const big = new Blob([AMBIGUOUS.repeat(30_000)]);
  for (const answer of [await post("", big), await post("", big.stream(), { duplex: "half" })]) {
    expect([answer.status, (await answer.json()).error.category]).toEqual([413, "too_large"]);
  }
});

test("only its own routes answer", async () => {
  expect((await fetch(`${server.url}/cli.js`)).status).toBe(404);
  expect((await fetch(`${server.url}/api/normalize`)).headers.get("allow")).toBe("POST");
});

test("a port that is taken is a usage error", async () => {
  const { status, stderr } = await runCli("csv-normalizer", ["serve", "--port", new URL(server.url).port]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("Choose another --port")]);
});

describe("the smoke probes", () => {
  const smoke = (probes) =>
    runCli(
      "evidence-gate",
      ["smoke", "--url", server.url, "--probes", probes, "--commit", COMMIT, "--format", "json"],
      {
        cwd: tempDir(),
      },
    );

  test("pass against this build", async () => {
    const result = await smoke(join(root, "smoke.yml"));
    expect(result.json.probes.map(({ passed }) => passed)).toEqual(Array(7).fill(true));
    expect(result.status).toBe(0);
  });

  test("fail on a difference of one cent", async () => {
    const dir = tempDir();
    for (const name of ["smoke.yml", "fixtures", "regressions"])
      cpSync(join(root, name), join(dir, name), { recursive: true });
    const name = "fixtures/us-parentheses.expected.csv";
    const changed = readFileSync(join(dir, name), "utf8").replace(/\d(?=,\n)/, (digit) => String((+digit + 1) % 10));
    writeFiles(dir, { [name]: changed });
    const result = await smoke(join(dir, "smoke.yml"));
    expect(result.json.probes.filter(({ passed }) => !passed)).toHaveLength(1);
    expect(result.status).toBe(1);
  });
});

test("what the Dockerfile copies is enough to serve, stores and logs nothing, and stops on SIGTERM", async () => {
  const dockerfile = readFileSync(join(root, "Dockerfile"), "utf8");
  const cwd = tempDir();
  for (const [, from, to] of dockerfile.matchAll(/^COPY (\S+) (\S+)$/gm)) {
    cpSync(join(root, from), join(cwd, to), { recursive: true });
  }
  const [, bin] = JSON.parse(/^CMD (.*)$/m.exec(dockerfile)[1]);
  const files = readdirSync(cwd, { recursive: true });
  const { url, stop } = await startServer([], { bin, cwd, env: { BUILD_ID: "abc1234", TMPDIR: cwd, HOME: cwd } });
  onTestFinished(stop);
  expect((await (await fetch(`${url}/version.json`)).json()).build).toBe("abc1234");
  expect((await fetch(`${url}/api/normalize?dateOrder=dmy`, { method: "POST", body: AMBIGUOUS })).status).toBe(200);
  expect(await stop()).toEqual({ status: 0, output: `Listening on ${url}\n` });
  expect(readdirSync(cwd, { recursive: true })).toEqual(files);
});
