import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openBrowser } from "@gauntlet/testing";
import { afterAll, beforeAll, expect, test } from "vitest";
import { csv } from "./helpers.ts";
import { startServer } from "./server.ts";

const fixture = (name) => join(import.meta.dirname, "../fixtures", name);

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer(["--max-size", "1"]);
});
afterAll(() => server.stop());

async function visit(options = {}) {
  const page = await openBrowser(options);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().includes(server.url) || faults.push(request.url()));
  await page.goto(server.url);
  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], "dropped.csv"));
      return transfer;
    }, text);
    await page.dispatchEvent("body", "drop", { dataTransfer });
    return page.textContent("h2");
  };
  return { page, faults, drop };
}

test("a statement is shown with its reading and its reconciliation, and downloaded", async () => {
  const { page, faults, drop } = await visit();
  await page.setInputFiles("#file", fixture("german-soll-haben.csv"));
  expect(await page.textContent("h2")).toBe("12 transactions");
  const text = await page.innerText("#outcome");
  for (const words of ["Reconciled", "Bäckerei Süß", "“Buchungstag”, day first", "Closing balance"]) {
    expect(text).toContain(words);
  }
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("text=Download CSV")]);
  expect(download.suggestedFilename()).toBe("german-soll-haben.normalized.csv");
  const expected = readFileSync(fixture("german-soll-haben.expected.csv"), "utf8");
  expect(readFileSync(await download.path(), "utf8")).toBe(`\uFEFF${expected}`);

  const markup = "<b>Bold</b><img src=x>";
  expect(await drop(csv("Date,<i>Description</i>,Amount", ...Array(250).fill(`2024-03-01,${markup},-1.00`)))).toBe(
    "250 transactions",
  );
  expect(await page.textContent("tbody td:nth-child(2)")).toBe(markup);
  expect(await page.locator("#outcome :is(b, i, img)").count()).toBe(0);
  await page.click("text=Show more (50 left)");
  expect(await page.locator("tbody tr").count()).toBe(250);

  expect(await drop("a,b\n".repeat(400_000))).toBe("The file is too large");
  expect(await page.locator("text=Download CSV").count()).toBe(0);
  expect(faults).toEqual([]);
});

test("on a dark phone, two questions are settled by keyboard, and an answer can be taken back", async () => {
  const { page, faults, drop } = await visit({ viewport: { width: 320, height: 640 }, colorScheme: "dark" });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const fits = () => page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth);
  const card = csv("Date,Description,Amount", `03/04/2024,${"Long".repeat(40)},4.20`, "05/04/2024,Sample Air,1200.00");
  expect(await drop(card)).toBe("How should the dates be read?");
  expect(await page.textContent(".faulty")).toContain("03/04/2024");
  expect(await fits()).toBe(true);
  await press("Tab", "Enter");
  expect(await page.textContent("h2")).toBe("Which way did the money go?");
  await press("Tab", "Tab", "Enter");
  expect(await page.textContent("h2")).toBe("2 transactions");
  expect(await page.locator("tbody tr:last-child td").allTextContents()).toEqual([
    "2024-04-05",
    "Sample Air",
    "−1,200.00",
  ]);
  expect(await fits()).toBe(true);
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgb(17, 21, 19)");

  await page.getByRole("button", { name: "Undo: Day first" }).click();
  expect(await page.textContent("h2")).toBe("How should the dates be read?");

  await page.reload();
  await page.click("#sample");
  await page.click("text=Day first");
  expect(await page.textContent(".badge.proven")).toBe("Reconciled");
  expect(faults).toEqual([]);
});

test("the page speaks of its own controls, and any reading can be changed", async () => {
  const { page, faults, drop } = await visit();
  const choose = async (buffer) => {
    await page.setInputFiles("#file", { name: "file", mimeType: "application/octet-stream", buffer });
    return page.innerText("#outcome:has(h2)");
  };
  expect(await choose(Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"))).toContain("This is a picture");
  expect(await choose(Buffer.from("Date#Amount\n2024-03-01#-1.00\n"))).toContain("See “Delimiter” below");
  expect(await page.innerText("#outcome")).not.toContain("--");
  await page.getByLabel("Delimiter").fill("#");
  await page.click("text=Read again");
  expect(await page.textContent("h2")).toBe("1 transaction");

  await drop(csv("Date;Text;Amount", "03.04.2024;Bakery;-4,20"));
  await page.click("summary");
  await page.getByLabel("Date order").selectOption("mdy");
  await page.click("text=Read again");
  expect(await page.textContent("tbody td")).toBe("2024-03-04");

  const rows = ["01.03.2024;Miete;-850,00;354,18", `02.03.2024;Köln ${"Straße ".repeat(100)};-4,20;300,00`];
  const text = await choose(Buffer.from(csv("Datum;Text;Betrag;Saldo", ...rows), "latin1"));
  expect(text).toMatch(/Stated\s+300\.00\s+The amounts lead to\s+349\.98\s+Difference\s+−49\.98/);
  expect(await page.innerText(".faulty")).toMatch(/Köln Straße.*-4,20\s+300,00/s);
  expect(faults).toEqual([]);
});

test("a server that hangs is given up on, and can be tried again", async () => {
  const { page, drop } = await visit();
  await page.evaluate(() => {
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = (milliseconds) => {
      AbortSignal.timeout = timeout;
      return timeout(milliseconds / 100);
    };
  });
  await page.route("**/api/**", () => {}, { times: 1 });
  expect(await drop(csv("Date,Text,Amount", "2024-03-01,Bakery,-4.20"))).toBe("That did not work");
  expect(await page.textContent(".cause")).toContain("took too long");
  await page.click("text=Try again");
  expect(await page.textContent("h2")).toBe("1 transaction");
});
