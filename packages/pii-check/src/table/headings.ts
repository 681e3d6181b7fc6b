import { fold, HEADER_KINDS, type HeaderKind, headerKinds, isCurrency, saysOnly } from "@gauntlet/statement";

/** What stands under a heading, or after a label. A `person` is one for sure; a `party` may be a shop. */
export type Holds = "person" | "party" | "birth" | "phone" | "card" | "account" | "contact";

export interface Column {
  heading: string;
  kinds: ReadonlySet<HeaderKind>;
  holds?: Holds;
}

const LONGEST_HEADING = 80;

/** In folded text. The first that matches decides. A `*` is the rest of a compound, and a `_` a space or none. */
const TERMS: [Holds, string][] = [
  [
    "birth",
    "birth* d_o_b born geb geburts* geboren naissance nacimiento nascita nascimento geboorte* рождения *出生* *生年月日*",
  ],
  ["phone", "*phone* tel mobile cell fax msisdn *telefon* telefoon* handy* *rufnummer телефон* *电话* *手机* *電話*"],
  ["contact", "e_mail* address *adresse street city zip postcode age gender ssn social_security passport"],
  [
    "person",
    `first_name last_name full_name given_name* family_name middle_name sur_name fore_name* maiden_name holder holders
    account_holder* card_holder* card_member account_owner name_on_card employee_name patient_name customer_name
    client_name member_name contact_name vorname nachname familienname *inhaber *inhaberin prenom nom_de_famille
    titulaire titular apellido* cognome intestatario titolare voornaam achternaam kaarthouder rekeninghouder
    tenaamstelling imie nazwisko wlasciciel posiadacz jmeno prijmeni majitel fornamn efternamn *havare фио фамилия
    владелец 姓名 户名 戶名 持卡人 氏名 *名義* 예금주 성명`,
  ],
  [
    "card",
    "card cards card_number card_no *karte *kartennummer *kaart *kaartnummer carte tarjeta carta cartao карт* *卡号* *カード番号*",
  ],
  [
    "account",
    `account* acct iban *konto *kontonummer *kontonr *rekening *rekeningnummer compte cuenta conto conta rachun*
    *uctu *ucet tilinumero счет счета *账号* *帳號* *口座番号* *계좌번호*`,
  ],
  ["party", "customer client owner employee patient member person contact user kunde kundin klant cliente клиент"],
];

const PATTERNS = TERMS.map(([holds, terms]): [Holds, RegExp] => {
  const sources = terms.split(/\s+/).map((term) => term.replace(/[^*_]+/g, fold));
  const source = sources.join("|").replaceAll("_", " ?").replaceAll("*", "[^ ]{0,24}");
  return [holds, new RegExp(`(?<![^ ])(?:${source})(?![^ ])`)];
});

/** "Account holder ID" and "Account type" hold neither a name nor an account. */
const ATTRIBUTE = / (?:id|type|status|country|code|currency|count)$/;
const SELLER = /merchant|vendor|handler|handelaar|commercant|comercio|bank|product|file|company|category|package/;

export function holdsOf(heading: string): Holds | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  const folded = fold(heading);
  const holds = PATTERNS.find(([, pattern]) => pattern.test(folded))?.[0];
  return holds === "person" && (ATTRIBUTE.test(folded) || / (?:no|nr|number)$/.test(folded)) ? undefined : holds;
}

export function columnOf(heading: string): Column {
  const kinds = heading.length > LONGEST_HEADING ? new Set<HeaderKind>() : headerKinds(heading);
  const folded = fold(heading.slice(0, LONGEST_HEADING));
  const named = holdsOf(heading);
  const isParty = kinds.has("party") && !SELLER.test(folded);
  // "Account balance" is money, and "Counterparty account" an account, but "Account name" may be its holder's.
  if (kinds.has("balance") || (kinds.has("amount") && named !== "person")) return { heading, kinds };
  if (named === "account" || named === "card") {
    if (/\b(?:name|nom|naam|nazev|nazwa|nombre|nome)\b/.test(folded)) return { heading, kinds, holds: "party" };
    return {
      heading,
      kinds,
      holds: kinds.has("date") || kinds.has("currency") || ATTRIBUTE.test(folded) ? undefined : named,
    };
  }
  return { heading, kinds, holds: named ?? (isParty ? "party" : undefined) };
}

export function isDateHeading({ kinds }: Column): boolean {
  return kinds.has("date") || kinds.has("bookingDate") || kinds.has("valueDate");
}

export function isMoney({ kinds, holds, heading }: Column): boolean {
  if (holds || kinds.has("date")) return false;
  if (kinds.has("amount") || kinds.has("balance") || isCurrency(heading)) return true;
  return !kinds.has("identifier") && (kinds.has("debit") || kinds.has("credit") || kinds.has("fee"));
}

/** Whether every word is one that headings are made of, so that none of them is somebody's name. */
export function isLabel(text: string): boolean {
  if (text.length > LONGEST_HEADING || /(?:\d\D*){3}/.test(text)) return false;
  const rest = PATTERNS.reduce((folded, [, pattern]) => folded.replace(pattern, " "), fold(text));
  const isDetail = (word: string): boolean =>
    /^(?:\d\d?|de|du|des|di|van|im)$/.test(word) || isCurrency(word.toUpperCase());
  return saysOnly(rest, [...HEADER_KINDS, "filler"], isDetail);
}
