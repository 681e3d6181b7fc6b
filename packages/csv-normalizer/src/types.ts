export interface Transaction {
  /** The booking date where there is one, as YYYY-MM-DD. */
  date: string;
  description: string;
  /** An exact decimal with at least two places. Money out is negative. */
  amount: string;
  /** The balance after this row, if the file gives it. Debt is negative. */
  balance: string | null;
}

export type DateOrder = "dmy" | "mdy" | "ymd";
export type DecimalMark = "dot" | "comma";

/** Each option settles something that a file can leave open. A file that leaves nothing open needs none. */
export interface Options {
  encoding?: string | undefined;
  /** One character, or "tab". */
  delimiter?: string | undefined;
  dateOrder?: DateOrder | undefined;
  /** The column of the dates, counted from 1. */
  dateColumn?: number | undefined;
  decimal?: DecimalMark | undefined;
  sign?: "as-is" | "invert" | undefined;
  /** The column of the amount in the account's currency, counted from 1. */
  amountColumn?: number | undefined;
  /** Whether the fee column is already part of the amount. */
  fees?: "included" | "separate" | undefined;
  /** Whether 1250 is 1250.00 or 12.50. */
  unit?: "whole" | "cents" | undefined;
  /** The sheet of a workbook, counted from 1. */
  sheet?: number | undefined;
  /** Lines whose rows are booked transactions, such as "4,17". So is every row with the same unknown status. */
  keep?: string | undefined;
  /** Lines whose rows are not. Nor is any row with the same unknown status. */
  leaveOut?: string | undefined;
  /** The sum that the amounts must have, such as "-1234.50". */
  expectTotal?: string | undefined;
  /** Neither check nor report the file's own balances and totals. */
  ignoreBalances?: boolean | undefined;
}

export interface ColumnName {
  /** Counted from 1. */
  number: number;
  name: string | null;
}

export type ColumnRole = "date" | "description" | "amount" | "debit" | "credit" | "fee" | "indicator" | "balance";

export interface Detected {
  /** Null for input that was already text, and for a workbook. */
  encoding: string | null;
  /** Only for a workbook, counted from 1. Lines are then its rows, and the delimiter means nothing. */
  sheet?: number;
  delimiter: string;
  headerLine: number | null;
  columns: (ColumnName & { role: ColumnRole })[];
  /** Null where each date shows its own order, as 2024-03-01 and 1 Mar 2024 do. */
  dateOrder: DateOrder | null;
  decimal: DecimalMark;
  /** What told money in from money out. */
  sign: "written" | "indicator" | "columns" | "balance" | "option";
  /** Whether the amounts have the opposite of the sign that the file gives them. */
  inverted: boolean;
}

export type CheckName = "rows" | "running_balance" | "opening_closing" | "control_totals" | "expected_total";

/** A check that fails is a refusal, so none is ever listed as failed. */
export interface Check {
  name: CheckName;
  status: "passed" | "not_run";
  detail: string;
}

export type LeftOutReason =
  | "pending"
  | "failed"
  | "opening_balance"
  | "closing_balance"
  | "balance"
  | "total"
  | "no_amount"
  | "repeated_header"
  | "note"
  | "by_option";

export interface LeftOut {
  line: number;
  reason: LeftOutReason;
}

export interface Reconciliation {
  moneyIn: string;
  moneyOut: string;
  total: string;
  checks: Check[];
  /** Every row under the header that is neither empty nor part of a transaction. */
  leftOut: LeftOut[];
}

export interface Statement {
  transactions: Transaction[];
  detected: Detected;
  reconciliation: Reconciliation;
}

export type Category =
  | "encoding"
  | "delimiter"
  | "header"
  | "date_format"
  | "number_format"
  | "sign_convention"
  | "reconciliation"
  | "empty"
  | "too_large";

/** One answer to the question that a refusal asks. */
export interface Choice {
  label: string;
  /** As typed on the command line. */
  flag: string;
  options: Options;
}

export interface RefusalDetails {
  category: Category;
  message: string;
  line: number | null;
  choices: Choice[];
}

/** Why a balance or a total does not add up. */
export interface Figures {
  stated: string;
  expected: string;
  difference: string;
}

/** What the API adds for the page. Unlike a refusal, it quotes the file. */
export interface Details {
  /** How many a workbook has; 0 for any other file. */
  sheets: number;
  /** Each column's name, or "". */
  columns: string[];
  /** The header, and the rows around a refusal's line. */
  excerpt: { line: number; isHeader: boolean; cells: string[] }[];
  /** A refusal's message without its flags. */
  cause?: string;
  /** The option that may help, where a refusal has no choices. */
  setting?: keyof Options;
  figures?: Figures | undefined;
}
