import type { Fact } from "../src/output/explain.ts";
import type { Category, Choice, Details, Figures, Options, RefusalDetails } from "../src/types.ts";
import { button, element, factList, heading } from "./dom.ts";
import { grouped, signed } from "./figures.ts";
import { labelOf } from "./settings-view.ts";

const TITLES: Record<Category, string> = {
  encoding: "This file cannot be read",
  delimiter: "The rows do not line up",
  header: "The table is not clear",
  date_format: "A date cannot be read",
  number_format: "An amount cannot be read",
  sign_convention: "An amount has no direction",
  reconciliation: "The statement does not add up",
  empty: "There are no transactions",
  too_large: "The file is too large",
};

/** A question is named by what its answers set, since one category can ask several things. */
const QUESTIONS: Partial<Record<keyof Options, string>> = {
  encoding: "Which encoding is this?",
  sheet: "Which sheet is the statement?",
  amountColumn: "Which column is the amount?",
  dateColumn: "Which column is the date?",
  dateOrder: "How should the dates be read?",
  decimal: "How should the amounts be read?",
  unit: "Are the amounts in cents?",
  fees: "Do the amounts include the fees?",
  sign: "Which way did the money go?",
  keep: "Does this row count?",
};

export function refusalView(refusal: RefusalDetails, details: Details, choose: (choice: Choice) => void): HTMLElement {
  const { category, line, choices } = refusal;
  const [asked] = Object.keys(choices[0]?.options ?? {}) as (keyof Options)[];
  const question = choices.length > 1 && asked ? QUESTIONS[asked] : undefined;
  const buttons = choices.map((choice) => button("button", () => choose(choice), choice.label));
  const control = labelOf(details);
  const place = line ? `${details.sheets > 0 ? "Row" : "Line"} ${line}: ` : "";
  return element(
    "section",
    { className: "card" },
    element("p", { className: "badge" }, question ? "Your answer is needed" : "Not converted"),
    heading(question ?? TITLES[category]),
    element("p", { className: "cause" }, place, details.cause, control && ` See “${control}” below.`),
    details.figures && figuresView(details.figures),
    details.excerpt.length > 0 && excerptView(details.excerpt, line),
    buttons.length > 0 && element("div", { className: "choices" }, ...buttons),
  );
}

export function failureView(message: string, retry?: () => void): HTMLElement {
  return element(
    "section",
    { className: "card" },
    element("p", { className: "badge" }, "Not converted"),
    heading("That did not work"),
    element("p", { className: "cause" }, message),
    retry && element("div", { className: "choices" }, button("button", retry, "Try again")),
  );
}

function figuresView({ stated, expected, difference }: Figures): HTMLElement {
  const facts: Fact[] = [
    ["Stated", grouped(stated)],
    ["The amounts lead to", grouped(expected)],
    ["Difference", signed(difference)],
  ];
  return factList(facts, "totals");
}

/** Each cell wraps by itself, so a long description never pushes a row's figures out of sight. */
function excerptView(rows: Details["excerpt"], faulty: number | null): HTMLElement {
  const lines = rows.map(({ line, isHeader, cells }) =>
    element(
      "li",
      { className: line === faulty ? "faulty" : isHeader ? "names" : "" },
      element("span", {}, String(line)),
      element("div", {}, ...cells.filter(Boolean).map((cell) => element("code", { dir: "auto" }, cell))),
    ),
  );
  return element("ul", { className: "excerpt", ariaLabel: `The file near line ${faulty}` }, ...lines);
}
