import { csvLines } from "../src/output/csv.ts";
import { CHECK_LABELS, explainLeftOut, explainReading, type Fact } from "../src/output/explain.ts";
import type { Check, Statement, Transaction } from "../src/types.ts";
import { button, element, factList, heading } from "./dom.ts";
import { grouped, signed } from "./figures.ts";

const ROWS_AT_A_TIME = 200;
/** Without it, a spreadsheet reads the file in the system's code page, and "Köln" becomes "KÃ¶ln". */
const BYTE_ORDER_MARK = "\uFEFF";

export function statementView(statement: Statement, fileName: string, settings: HTMLElement): HTMLElement[] {
  const { checks, leftOut } = statement.reconciliation;
  const card = (...children: (HTMLElement | string)[]): HTMLElement =>
    element("section", { className: "card" }, ...children);
  const left = leftOut.length > 0 ? [element("h3", {}, "Left out"), factList(explainLeftOut(leftOut))] : [];
  const shown = checks.filter(({ name, status }) => name !== "expected_total" || status === "passed");
  return [
    card(headline(statement, fileName), totals(statement)),
    element(
      "div",
      { className: "panels" },
      card(element("h3", {}, "How it was read"), factList(explainReading(statement.detected)), ...left),
      card(element("h3", {}, "Reconciliation"), element("ul", { className: "checks" }, ...shown.map(checkItem))),
    ),
    settings,
    card(...table(statement.transactions)),
  ];
}

function headline(statement: Statement, fileName: string): HTMLElement {
  const { transactions, reconciliation } = statement;
  const isProven = reconciliation.checks.some(({ name, status }) => name !== "rows" && status === "passed");
  const dates = transactions.map(({ date }) => date).sort();
  const days = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeZone: "UTC" });
  const name = `${fileName.replace(/\.[^.]*$/, "")}.normalized`;
  return element(
    "div",
    { className: "headline" },
    element(
      "div",
      {},
      element(
        "p",
        { className: isProven ? "badge proven" : "badge" },
        isProven ? "Reconciled" : "Read, with no balance checked",
      ),
      heading(`${grouped(String(transactions.length))} transaction${transactions.length === 1 ? "" : "s"}`),
      element("p", { className: "soft" }, days.formatRange(new Date(dates[0] ?? 0), new Date(dates.at(-1) ?? 0))),
    ),
    element(
      "div",
      { className: "actions" },
      button(
        "button primary",
        () => download(`${name}.csv`, "text/csv", [BYTE_ORDER_MARK, ...csvLines(transactions)]),
        "Download CSV",
      ),
      button(
        "button",
        () => download(`${name}.json`, "application/json", [JSON.stringify(statement, null, 2)]),
        "JSON",
      ),
    ),
  );
}

function totals({ reconciliation: { moneyIn, moneyOut, total } }: Statement): HTMLElement {
  const facts: Fact[] = [
    ["Money in", signed(moneyIn)],
    ["Money out", signed(moneyOut)],
    ["Net", signed(total)],
  ];
  return factList(facts, "totals");
}

function checkItem({ name, status, detail }: Check): HTMLElement {
  const passed = status === "passed";
  const mark = element(
    "span",
    { className: "mark", role: "img", ariaLabel: passed ? "Passed" : "Not run" },
    passed ? "✓" : "–",
  );
  return element("li", { className: status }, mark, CHECK_LABELS[name], element("small", {}, detail));
}

function table(transactions: Transaction[]): HTMLElement[] {
  const hasBalance = transactions.some(({ balance }) => balance !== null);
  const names = ["Date", "Description", "Amount", ...(hasBalance ? ["Balance"] : [])];
  const head = element("thead", {}, element("tr", {}, ...names.map((name) => element("th", { scope: "col" }, name))));
  const body = element("tbody", {});
  const showMore = (): void => {
    const next = transactions.slice(body.rows.length, body.rows.length + ROWS_AT_A_TIME);
    body.append(...next.map((transaction) => tableRow(transaction, hasBalance)));
    const rest = transactions.length - body.rows.length;
    more.textContent = `Show more (${grouped(String(rest))} left)`;
    if (rest === 0) more.remove();
  };
  const more = button("button more", showMore);
  showMore();
  const whole = element("table", {}, element("caption", {}, "Transactions"), head, body);
  return transactions.length > ROWS_AT_A_TIME ? [whole, more] : [whole];
}

function tableRow({ date, description, amount, balance }: Transaction, hasBalance: boolean): HTMLElement {
  const shown = signed(amount);
  return element(
    "tr",
    {},
    element("td", {}, date),
    element("td", {}, element("bdi", {}, description)),
    element("td", { className: shown.startsWith("+") ? "in" : "" }, shown),
    hasBalance && element("td", {}, grouped(balance ?? "")),
  );
}

function download(name: string, type: string, parts: string[]): void {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  element("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
