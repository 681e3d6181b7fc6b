import { fold } from "@gauntlet/statement";
import { isGivenName } from "./given-names.ts";
import { matchesOf } from "./matches.ts";
import { isCompany, isParticle, isSurelyPerson, isVocabulary, likenessOf } from "./person.ts";
import type { Match } from "./types.ts";

/** What a cell's place says: that it is a name, that it is one if it has the shape, or that it may be. */
export type NameExpected = "certain" | "likely" | "possible";

const anyWordOf = (list: string): string => `(?:${list.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;

/** How money goes from one person to another. */
const TRANSFER =
  anyWordOf(`transfer trf tfr xfer zelle venmo interac wire standing_order faster_payments? [uü]e?berweisung
  dauerauftrag virement vir transfer[eê]ncia bizum bonifico overboeking overschrijving tikkie przelew överföring swish
  vipps pix перевод`);
const TRANSFER_KIND = anyWordOf("sepa inst instant re[cç]u [eé]mis online m");
/** Which is also how it goes to a shop. */
const PAYMENT = anyWordOf(
  "payment pmt paid sent received gift loan zahlung gutschrift paiement pago pagamento betaling",
);
const DIRECTION = anyWordOf("to from an von à a de para da di naar van aan do od till från til fra от для");
const PARTY = anyWordOf(`payee payer beneficiary sender recipient name customer auftraggeber empf[aä]e?nger kunde naam
  b[ée]n[ée]ficiaire ordenante beneficiario ordinante nadawca odbiorca`);
const TITLE = anyWordOf("mrs? ms miss herrn? frau mme mlle");
const HOLDER = anyWordOf(
  "holder cardholder (?:konto|karten)inhaber(?:in)? titulaire titular intestatario rekeninghouder",
);

/** Each ends where a name would begin. */
const LEADS: [NameExpected, RegExp][] = [
  [
    "likely",
    lead(`${TRANSFER}(?:[ :-]+[\\p{L}\\d]{1,16}){0,3}?[ :-]+${DIRECTION}[ :]+|${HOLDER} ?[:/] ?|statement (?:for|of) `),
  ],
  [
    "possible",
    lead(`(?:${PAYMENT} ${DIRECTION}|${TRANSFER}(?: ${TRANSFER_KIND})*|^"?(?:to|from))[ :/-]+|${PARTY} ?[:/] ?`),
  ],
  ["possible", lead(`(?=${TITLE}\\.? )`)],
];
const MENTIONS_TRANSFER = new RegExp(`(?<![\\p{L}])${TRANSFER}(?![\\p{L}])`, "iu");
/** No lead can match without one of these, and this is far quicker to test. */
const MAY_LEAD = new RegExp(
  `(?<![a-z])(?:${TRANSFER}[ :/-]|${PAYMENT} ${DIRECTION}|(?:${PARTY}|${HOLDER}) ?[:/]|statement |^"?(?:to|from)|\\b${TITLE}\\.? )`,
  "i",
);

const WORDS = /^[\p{L}][\p{L}\p{M}'’.-]{0,30}(?:,? [\p{L}][\p{L}\p{M}'’.-]{0,30}){0,6}(?![\p{L}\d@])/u;
/** What banks write next. */
const AFTER_NAME = /^(?:ref|reference|conf|on|for|via|rent|memo|iban|bic|miete|motif|to|from|buchungstext)\W*$/i;
const CAPITALISED_PAIR =
  /(?<!\p{L})(?=(\p{Lu}\p{Ll}{1,30} \p{Lu}[\p{L}'’-]{1,30}|\p{Lu}{4,30} \p{Lu}{2,30}(?!\p{L})))/gu;
const LONGEST_NAME = 100;

function lead(source: string): RegExp {
  return new RegExp(`(?<![\\p{L}])(?:${source})`, "giu");
}

export function isTransfer(cell: string): boolean {
  return MENTIONS_TRANSFER.test(cell);
}

/** The names in a table's cell, which comes with its quotes and padding. */
export function findNames(cell: string, expected?: NameExpected): Match[] {
  const whole = expected && wholeCell(cell, expected);
  if (whole) return [whole];
  if (!MAY_LEAD.test(cell)) return [];
  return LEADS.flatMap(([after, pattern]) =>
    matchesOf(pattern, cell).flatMap(({ 0: words, index }) => nameAt(cell, index + words.length, after) ?? []),
  );
}

/** "Balance of Jane Doe", and not "Bill Date". */
export function findNamesInHeading(cell: string): Match[] {
  const names: Match[] = [];
  for (const { 1: pair = "", index: start } of cell.matchAll(CAPITALISED_PAIR)) {
    if (!isSurelyPerson(pair)) continue;
    const overlapping = start < (names.at(-1)?.end ?? 0) ? names.pop() : undefined;
    names.push({ type: "name", start: overlapping?.start ?? start, end: start + pair.length });
  }
  return names;
}

function wholeCell(cell: string, expected: NameExpected): Match | undefined {
  const start = cell.search(/[^\s"'=]/);
  if (start < 0) return undefined;
  if (expected !== "certain") return nameAt(cell, start, expected);
  const name = /^\p{L}[\p{L}\p{M}'’., \u3000・-]*(?<=[\p{L}\p{M}])(?![\p{L}\d@_])/u.exec(
    cell.slice(start, start + LONGEST_NAME),
  )?.[0];
  return name && !isCompany(name) && !isVocabulary(name)
    ? { type: "name", start, end: start + name.length }
    : undefined;
}

function nameAt(cell: string, start: number, expected: NameExpected): Match | undefined {
  const rest = cell.slice(start, start + LONGEST_NAME);
  const written = WORDS.exec(rest)?.[0] ?? "";
  const words = written.split(" ");
  if (written === "" || (words.length < 2 && expected !== "likely")) return undefined;
  const isLowerCase = written === written.toLowerCase();
  const stop = words.findIndex((word, index) => {
    const isCapitalised = isLowerCase || /^\p{Lu}/u.test(word) || isParticle(word);
    return !isCapitalised || AFTER_NAME.test(word) || (index > 1 && words[index - 1]?.endsWith(","));
  });
  const taken = stop < 0 ? words : words.slice(0, stop);
  while (isParticle(taken.at(-1) ?? "")) taken.pop();
  const name = taken.join(" ").replace(/[,.'’-]+$/, "");
  const likeness = likenessOf(name);
  const isGivenAlone = expected === "likely" && !isLowerCase && isGivenName(fold(name)) && !isVocabulary(name);
  const isName =
    likeness === "named" || isGivenAlone || (likeness === "shaped" && expected === "likely" && !isLowerCase);
  // "Transfer to Holiday Money account", and "Paid to Marks & Spencer".
  if (!isName || isCompany(/^ (?:&|account\b)/.exec(rest.slice(name.length))?.[0] ?? "")) return undefined;
  return { type: "name", start, end: start + name.length };
}
