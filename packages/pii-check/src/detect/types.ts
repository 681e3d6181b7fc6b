export const PII_TYPES = ["email", "iban", "card", "phone", "national_id", "account_number", "name"] as const;

export type PiiType = (typeof PII_TYPES)[number];

/** A personal value, by its offsets in the text that was searched. */
export interface Match {
  type: PiiType;
  start: number;
  end: number;
  /** The value itself, where the text may spell it in escapes, in base64 or with wide gaps. */
  decoded?: string;
}
