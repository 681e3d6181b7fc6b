import * as vnr from "stdnum/lib/esm/at/vnr.js";
import * as tfn from "stdnum/lib/esm/au/tfn.js";
import * as insz from "stdnum/lib/esm/be/insz.js";
import * as cpf from "stdnum/lib/esm/br/cpf.js";
import * as sin from "stdnum/lib/esm/ca/sin.js";
import * as ahv from "stdnum/lib/esm/ch/ssn.js";
import * as ric from "stdnum/lib/esm/cn/ric.js";
import * as rc from "stdnum/lib/esm/cz/rc.js";
import * as idnr from "stdnum/lib/esm/de/idnr.js";
import * as cpr from "stdnum/lib/esm/dk/cpr.js";
import * as dni from "stdnum/lib/esm/es/dni.js";
import * as nie from "stdnum/lib/esm/es/nie.js";
import * as hetu from "stdnum/lib/esm/fi/hetu.js";
import * as nir from "stdnum/lib/esm/fr/nir.js";
import * as nino from "stdnum/lib/esm/gb/nino.js";
import * as pps from "stdnum/lib/esm/ie/pps.js";
import * as aadhaar from "stdnum/lib/esm/in/aadhaar.js";
import * as codiceFiscale from "stdnum/lib/esm/it/codicefiscale.js";
import * as curp from "stdnum/lib/esm/mx/curp.js";
import * as bsn from "stdnum/lib/esm/nl/bsn.js";
import * as fodselsnummer from "stdnum/lib/esm/no/fodselsnummer.js";
import * as pesel from "stdnum/lib/esm/pl/pesel.js";
import * as nif from "stdnum/lib/esm/pt/nif.js";
import * as inn from "stdnum/lib/esm/ru/inn.js";
import * as personnummer from "stdnum/lib/esm/se/personnummer.js";
import * as ssn from "stdnum/lib/esm/us/ssn.js";
import { anyOf } from "./matches.ts";

export interface IdScheme {
  /** What people call it, in lower case: one word or two. */
  names: string[];
  validate(value: string): { isValid: boolean };
  /** A spelling that nothing else has. Any other needs the scheme's name: one number in ten passes a check digit. */
  evident?: RegExp;
}

/** With its name beside it, this also covers taxpayer numbers, which start with 9, and numbers since withdrawn. */
const SSN_SHAPE = /^(?!000|666)\d{3}([ .-]?)(?!00)\d\d\1(?!0000)\d{4}$/;

export const ID_SCHEMES: IdScheme[] = [
  { names: [], validate: ssn.validate, evident: /^\d{3}-\d\d-\d{4}$/ },
  {
    names: ["ssn", "ssns", "ss", "social security", "my social", "itin", "tin", "taxpayer", "tax id"],
    validate: (value) => ({ isValid: SSN_SHAPE.test(value) }),
  },
  { names: ["svnr", "sozialversicherungsnummer"], validate: vnr.validate },
  { names: ["tfn", "tax file"], validate: tfn.validate },
  { names: ["insz", "niss", "rijksregisternummer", "registre national"], validate: insz.validate },
  { names: ["cpf"], validate: cpf.validate, evident: /^\d{3}\.\d{3}\.\d{3}-\d\d$/ },
  { names: ["sin", "social insurance"], validate: sin.validate },
  { names: ["ahv", "avs"], validate: ahv.validate, evident: /^756\.\d{4}\.\d{4}\.\d\d$/ },
  { names: ["身份证", "身份证号", "身份证号码", "resident identity"], validate: ric.validate },
  { names: ["rodné číslo", "rč"], validate: rc.validate },
  { names: ["idnr", "steuer id", "steuerid", "steueridentifikationsnummer", "tax id"], validate: idnr.validate },
  { names: ["cpr"], validate: cpr.validate },
  { names: ["dni", "nif"], validate: dni.validate },
  { names: ["nie", "nif"], validate: nie.validate },
  { names: ["hetu", "henkilötunnus"], validate: hetu.validate },
  { names: ["nir", "insee", "sécurité sociale", "social security"], validate: nir.validate },
  { names: ["nino", "ni", "national insurance"], validate: nino.validate },
  { names: ["pps", "ppsn"], validate: pps.validate },
  { names: ["aadhaar", "aadhar"], validate: aadhaar.validate },
  { names: ["codice fiscale"], validate: codiceFiscale.validate, evident: /^[A-Z]{6}\d\d[A-Z]\d\d[A-Z]\d{3}[A-Z]$/ },
  { names: ["curp"], validate: curp.validate, evident: /^[A-Z]{4}\d{6}[HM][A-Z]{5}[A-Z\d]\d$/ },
  { names: ["bsn", "burgerservicenummer"], validate: bsn.validate },
  { names: ["fødselsnummer", "fnr", "personnummer"], validate: fodselsnummer.validate },
  { names: ["pesel"], validate: pesel.validate },
  { names: ["nif", "contribuinte"], validate: nif.validate },
  { names: ["инн"], validate: inn.validate },
  { names: ["personnummer", "personnr"], validate: personnummer.validate },
];

/** The ids that hold letters. Those of digits alone are found with the other numbers. */
export const LETTERED_ID = new RegExp(
  `\\b${anyOf(
    /[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]/,
    /[XYZ]-?\d{7}-?[A-Z]|\d{7,8}-?[A-Z]{1,2}/,
    /\d{6}[-+A]\d{3}[A-Y\d]/,
    /\d{17}X/,
    /[A-Z]{6}\d\d[A-Z]\d\d[A-Z]\d{3}[A-Z]/,
    /[A-Z]{4}\d{6}[HM][A-Z]{5}[A-Z\d]\d/,
  )}\\b`,
  "g",
);

/** Each has a capital after a digit, or Finland's sign for the century. These are far quicker to look for. */
export const SIGN_OF_LETTERED_ID = /\d[ -]?[A-Z]|\d[-+]\d{4}\b/;

/** `cues` are the telling words near the value. */
export function isNationalId(value: string, cues: readonly string[], mayBeEvident: boolean): boolean {
  if (cues.length === 0 && !mayBeEvident) return false;
  return ID_SCHEMES.some(({ names, validate, evident }) => {
    const named = cues.some((cue) => names.includes(cue));
    return (named || (mayBeEvident && evident?.test(value))) && validate(value).isValid;
  });
}
