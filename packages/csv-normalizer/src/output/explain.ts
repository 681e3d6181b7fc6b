import type { CheckName, ColumnRole, Detected, LeftOut, LeftOutReason } from "../types.ts";

// The command line and the page both explain a reading in these words.

export const CHECK_LABELS: Record<CheckName, string> = {
  rows: "Every row accounted for",
  running_balance: "Running balance",
  opening_closing: "Opening and closing balance",
  control_totals: "Control totals",
  expected_total: "Expected total",
};

const REASON_LABELS: Record<LeftOutReason, string> = {
  pending: "Pending",
  failed: "Failed or cancelled",
  opening_balance: "Opening balance",
  closing_balance: "Closing balance",
  balance: "Balance",
  total: "Total",
  no_amount: "No amount",
  repeated_header: "Repeated header",
  note: "Note",
  by_option: "As you chose",
};

const DELIMITERS: Record<string, string> = {
  ",": "commas",
  ";": "semicolons",
  "\t": "tabs",
  "|": "bars",
  ":": "colons",
};
const ORDERS = { dmy: "day first", mdy: "month first", ymd: "year first" };
const SIGNS: Record<Detected["sign"], string> = {
  written: "as written",
  indicator: "by the debit or credit mark",
  columns: "by the debit and credit columns",
  balance: "by the way the balance moves",
  option: "as you chose",
};
const LINES_SHOWN = 8;

export type Fact = [label: string, text: string];

export function explainReading(detected: Detected): Fact[] {
  const { encoding, sheet, delimiter, headerLine, dateOrder, decimal, sign, inverted } = detected;
  const columns = (...roles: ColumnRole[]): string =>
    detected.columns
      .filter(({ role }) => roles.includes(role))
      .map(({ name, number }) => (name ? `“${name}”` : `column ${number}`))
      .join(", ");
  const list = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join(", ");
  const header = headerLine ? `header on line ${headerLine}` : "no header";
  const layout = sheet ? `workbook, sheet ${sheet}` : (DELIMITERS[delimiter] ?? `divided by ${delimiter}`);
  const [fees, indicator] = [columns("fee"), columns("indicator")];
  return [
    ["File", list(encoding, layout, header)],
    ["Date", list(columns("date"), dateOrder && ORDERS[dateOrder])],
    ["Description", columns("description") || "none"],
    ["Amount", list(columns("amount", "debit", "credit"), fees && `less ${fees}`, `decimal ${decimal}`)],
    ["Sign", list(inverted && "inverted", indicator && sign === "indicator" ? `by ${indicator}` : SIGNS[sign])],
    ["Balance", columns("balance") || "no running balance was read"],
  ];
}

export function explainLeftOut(leftOut: LeftOut[]): Fact[] {
  return Object.entries(REASON_LABELS).flatMap(([reason, label]): Fact[] => {
    const lines = leftOut.filter((row) => row.reason === reason).map(({ line }) => line);
    const more = lines.length > LINES_SHOWN ? ` and ${lines.length - LINES_SHOWN} more` : "";
    const text = `${lines.length > 1 ? "lines" : "line"} ${lines.slice(0, LINES_SHOWN).join(", ")}${more}`;
    return lines.length > 0 ? [[label, text]] : [];
  });
}
