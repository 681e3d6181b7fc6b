import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { xmlParser } from "../src/xml-parser.ts";

const NAMES = ["a", "ab", "b", "name", "x:y", "__proto__", "constructor", "é", "1"];
const VALUES = ["v", " ", "'", ">", "é€", "😀", "\u0085", "&gt;", "&amp;lt;", "&quot;", "&#10;", "\n", "\r\n", "\t"];
const FAULTS = ["<", "&", "&no;", '"', "\u0001"];
const GAPS = [" ", " ", " ", "  ", "\n", "\t", ""];

function eventsOf(parser, chunks) {
  const events = [];
  parser.on("opentag", ({ name, attributes }) => events.push([name, Object.entries(attributes), parser.line]));
  parser.on("error", ({ message }) => events.push(message.replace(/:\d+/, "")));
  for (const chunk of chunks) parser.write(chunk);
  parser.close();
  // We stop at the first fault.
  return events.slice(0, events.findIndex((event) => typeof event === "string") + 1 || undefined);
}

test("reads attributes as saxes itself does, faults included, wherever a chunk ends", () => {
  let state = 1;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (items) => items[below(items.length)];
  const some = (most, make) => Array.from({ length: below(most) }, make).join("");
  const attribute = () => `${pick(GAPS)}${pick(NAMES)}="${some(4, () => pick(below(20) ? VALUES : FAULTS))}"`;
  for (let round = 0; round < 2000; round++) {
    const text = `<r>${some(4, () => `<t${some(5, attribute)}${pick(["/>", " />", "></t>"])}`)}</r>`;
    const cut = below(text.length);
    const chunks = [text.slice(0, cut), text.slice(cut)];
    expect(JSON.stringify(eventsOf(xmlParser(), chunks)), text).toBe(
      JSON.stringify(eventsOf(new SaxesParser(), chunks)),
    );
  }
});
