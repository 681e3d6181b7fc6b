/** What a word in a column's header can say about the column. One header may say several things. */
export const HEADER_KINDS = [
  "date",
  "bookingDate",
  "valueDate",
  /** A date that is not the transaction's: when the file was printed, when the bill is due. */
  "otherDate",
  "amount",
  "debit",
  "credit",
  /** Money out beside a credit column, and money in beside a debit column. */
  "eitherWay",
  "balance",
  "fee",
  /** Speaks of a fee, but is the amount. */
  "feeAside",
  /** The amount is in the account's currency. */
  "billed",
  /** The amount is in another currency, or is only a part of what was booked. */
  "original",
  /** The amount is counted in cents. */
  "minorUnits",
  /** Numbers that are not money, and other columns to leave alone. */
  "identifier",
  /** Tells one account's rows from another's. */
  "account",
  "card",
  /** Only a list of purchases has such a column. */
  "purchase",
  /** Only a bank account's export has such a column, and a card's does not. */
  "bankAccount",
  /** Only a broker's export has such a column. */
  "security",
  /** A date that a bank leaves empty while a row is pending, and a broker on every row that is no trade. */
  "settlement",
  /** Says that "State" is part of an address. */
  "place",
  "description",
  "party",
  "type",
  "currency",
  "status",
  /** Why a payment failed. It is empty for those that did not. */
  "failure",
  "indicator",
] as const;

/** What the words in a cell can say about its row. */
export const CELL_KINDS = [
  "moneyIn",
  "moneyOut",
  "booked",
  "pending",
  "failed",
  /** Under a header that speaks of the balance: the row leaves it as it is. */
  "noEffect",
  /** Under a header that is itself a status, such as "Pending". */
  "yes",
  "no",
  "opening",
  "closing",
  /** An opening or closing balance at either end of the table, and perhaps a transfer anywhere else. */
  "carryOver",
  /** A balance that is neither the opening nor the closing one. */
  "interim",
  "total",
  /** Words that may surround those of a status, balance or total, as in "balance as of". */
  "filler",
  /** How a card issuer words the holder's payment of the bill. */
  "repayment",
  /** How a card issuer may word a credit, and a bank a debit. */
  "payment",
  /** How a bank words money that came in, and a card issuer never words a purchase. */
  "income",
  /** How a bank may word money that came in, and a card issuer now and then a charge. */
  "mayBeIncome",
  /** How a bank words money that went out, and a card issuer never words a credit. */
  "outgoing",
  /** A carry-over's word that a bank also uses for a transfer between accounts. */
  "alsoTransfer",
  "currencyName",
] as const;

export type HeaderKind = (typeof HEADER_KINDS)[number];
export type WordKind = HeaderKind | (typeof CELL_KINDS)[number];

/**
 * Terms are separated by commas, and match whole words whatever their case, accents and punctuation.
 * A `*` stands for the rest of a compound. Chinese, Japanese, Korean and Thai terms match anywhere.
 */
export type Language = Partial<Record<WordKind, string>> & {
  /** For month names, which come from `Intl`. */
  locales: string[];
  /** Spellings that `Intl` lacks. */
  months?: Record<string, number>;
  /** Marks for money out and money in that mean something else, or the opposite, in other languages. */
  sides?: [out: string, received: string];
};
