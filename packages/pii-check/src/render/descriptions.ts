import type { PiiType } from "../detect/types.ts";

export const DESCRIPTION: Record<PiiType, string> = {
  email: "e-mail address",
  iban: "IBAN",
  card: "card number",
  phone: "phone number",
  national_id: "national id",
  account_number: "account number",
  name: "name",
};
