import { anyOf } from "./matches.ts";
import type { PiiType } from "./types.ts";

/** RFC 2606. Its top-level names, such as `.test`, are not real ones and never match. */
const EXAMPLE_DOMAIN = /[@.]example\.(?:com|net|org|edu)$/i;

/** Set aside for fiction in North America, the United Kingdom and Australia. */
const FICTIONAL_PHONE = new RegExp(
  anyOf(
    /^(?:(?:(?:00)?1)?\d{3})?55501\d\d$/,
    /^(?:(?:00)?440?|0)(?:7700900|2079460|1632960|1(?:1[3-8]|[2-6]1)4960|1914980|2896496|2920180|8081570|9098790|3069990)\d{3}$/,
    /^(?:610?|0)(?:[2378](?:5550|7010)\d{4}|49157\d{4})$/,
  ),
);

/** What the payment networks and processors publish for testing. */
const TEST_CARDS = new Set(
  `4111111111111111 4242424242424242 4012888888881881 4222222222222 4000056655665556 4444333322221111
  5555555555554444 5105105105105100 5200828282828210 5454545454545454 2223003122003222
  378282246310005 371449635398431 378734493671000 6011111111111117 6011000990139424
  30569309025904 38520000023237 3530111333300000 3566002020360505 6200000000000005`.split(/\s+/),
);

const ADVERTISING_SSN = /^98765432\d$/;
const PLACEHOLDER_NAME =
  /\b(?:(?:john|jane) doe|doe,? (?:john|jane)|muster(?:mann|frau)|example|beispiel|sample|test)\b/i;

/** Values that exist so that examples and tests need not use anyone's. */
export function isReserved(type: PiiType, value: string): boolean {
  if (type === "email") return EXAMPLE_DOMAIN.test(value);
  if (type === "name") return PLACEHOLDER_NAME.test(value);
  const digits = value.replace(/(?<=\d) ?(?:x|ext\.? ?)\d+$|\D/gi, "");
  if (type === "phone") return FICTIONAL_PHONE.test(digits);
  if (type === "national_id") return ADVERTISING_SSN.test(digits);
  return TEST_CARDS.has(digits) || /^4000000000\d{6}$/.test(digits);
}
