import { ID_SCHEMES } from "./national-ids.ts";

/** What a word says about a number near it. */
export type Cue =
  | "phone"
  | "line" // Which of someone's phones: a label only beside a number that is written like one.
  | "calling"
  | "card"
  | "national_id"
  | "account"
  | "reference" // Not a phone, though people do pay a card by giving its number as the reference.
  | "place"
  | "other";

/** In lower case. An underscore joins the two words of a phrase. */
const WORDS: Record<Exclude<Cue, "national_id">, string> = {
  phone: `phone phones telephone tel ph mobile mob cellphone cellular landline fax facsimile hotline helpline pager
    whatsapp whats_app msisdn phonenumber my_cell his_cell her_cell cell_number contact_number contact_no
    callback_number home_number work_number office_number direct_line toll_free
    telefon telefonnummer rufnummer handy handynummer mobil mobilnummer téléphone tél teléfono telefono móvil celular
    cellulare telefoon telefoonnummer mobiel telefone telemóvel tlf puhelin телефон тел 电话 手机 手机号 電話 電話番号`,
  line: "office home work desk cell direct main business daytime evening t m p f",
  calling: `call calls called calling caller ring rang dial dialed dialled dialing dialling phoned phoning faxed text
    texts texted texting sms message messages messaged messaging voicemail answer answering answered reach reached_at reached_on
    reachable contact contacted contacting hold_of in_touch my_number his_number her_number our_number your_number
    their_number new_number old_number this_number best_number number_for
    get_back speak_to speak_with talk_to available_on helpdesk switchboard viber telegram anrufen erreichbar appelez llame`,
  card: `card cards cc ccn creditcard cardnumber cardholder pan visa mastercard amex american_express maestro diners jcb unionpay
    karte kreditkarte kartennummer carte tarjeta carta cartão kaart kaartnummer karta kort карта карты 卡号 カード番号`,
  account: `account acct acc a_c iban bban konto kontonummer kontonr kto compte rib cuenta clabe conto conta rekening
    rekeningnummer rachunek rachunku účet účtu tilinumero счет счёт счета 账号 帐号 口座番号`,
  reference: "ref reference referenz référence referencia",
  place: `address street st road rd avenue ave lane drive boulevard apt apartment suite unit box zip zipcode postcode
    postal_code post_code live lives lived living located`,
  other: `id ids uid uuid guid pid order invoice receipt ticket case claim policy booking confirmation tracking parcel
    shipment serial imei isbn issn ean upc gtin sku part model item product batch lot patent licence license
    dl passport permit plate vin routing sort_code code pin otp version build release revision commit job pipeline run
    issue error port ip timestamp time date epoch seed hash checksum nonce size length count total amount balance sum
    price value limit offset max min transaction doi buffer bytes request trace span session event`,
};

export const CUES: ReadonlyMap<string, Cue> = new Map([
  ...Object.entries(WORDS).flatMap(([cue, words]) =>
    words.split(/\s+/).map((word): [string, Cue] => [word.replace("_", " "), cue as Cue]),
  ),
  ...ID_SCHEMES.flatMap(({ names }) => names.map((name): [string, Cue] => [name, "national_id"])),
]);

/** Splits `homePhone` and `home_phone` too. */
export const WORD = /\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{Lo}[\p{Lo}\p{Lm}]*|\d+/gu;

/** Words that may stand between a label and its value. */
export const FILLERS: ReadonlySet<string> = new Set(
  `number numbers no nr num nummer numéro numero número n is was are be s it reads as my his her our your their the a
  new old current ist lautet est es`.split(/\s+/),
);

/** Cues only in capitals: otherwise they are ordinary words of some language. */
export const ACRONYMS: ReadonlySet<string> = new Set(["sin", "tin", "ni", "nie", "pan", "cpr"]);
