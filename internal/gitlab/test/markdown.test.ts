import { readNoteText } from "@gauntlet/gitlab-test-server";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { markdownBlock, markdownCode, markdownTable, markdownText } from "../src/index.ts";
import { flattened, hostileText, PLACES, shown } from "./hostile-text.ts";

const parser = new MarkdownIt({ html: true });
const seeded = { seed: 1, numRuns: 1000 };
const visibleText = hostileText.filter((text) => text.trim() !== "");
// What GitLab acts on in rendered text outside code.
const LIVE = /[@$~]|[#!%&][\w"]|:\w+:|:\/\/|www\.\w|\b[\da-f]{7,}\b|[A-Z]{2}-\d|[{[][+-]/;

test.each([
  ["Expected 5 to be 6 (test_coupon_floor), 100% sure!", "Expected 5 to be 6 (test_coupon_floor), 100% sure!"],
  ["Ask @all about (#12), at app/db.py:41.", "Ask `@all` about (`#12`), at `app/db.py:41`."],
  ["/approve\r\n\u001b[31ma | b", "\\/approve a \\| b"],
  ["1. first", "1\\. first"],
])("%j stays readable", (text, markdown) => {
  expect(markdownText(text)).toBe(markdown);
});

test.each([markdownText, markdownCode])(
  "%o shows any text as written, wherever it is put, and sets nothing off",
  (write) => {
    const property = fc.property(visibleText, fc.constantFrom(...PLACES), (text, { place, html }) => {
      const markdown = place(write(text));
      const [, content] = html.exec(parser.render(markdown).trim());
      expect(shown(content)).toBe(flattened(text));
      expect(shown(content.replace(/<code>.*?<\/code>/g, " "))).not.toMatch(LIVE);
      expect(readNoteText(markdown)).toMatchObject({ quickActions: [], mentions: [] });
    });
    fc.assert(property, seeded);
  },
);

test("no text closes its block, or starts a line with a slash", () => {
  const property = fc.property(hostileText, (text) => {
    const markdown = markdownBlock(text, "log`\n");
    const [fence, ...rest] = parser.parse(`${markdown}\nafter`, {});
    expect(fence).toMatchObject({ type: "fence", info: "log" });
    expect(fence.content.replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
    expect(rest.map(({ content }) => content)).toEqual(["", "after", ""]);
    expect(markdown).not.toMatch(/^\/|\r/m);
  });
  fc.assert(property, seeded);
});

test("a table keeps each cell in its column, and is left out when it has no rows", () => {
  const html = parser.render(markdownTable(["Check", "Failures"], [[markdownText("a | b\nc"), 2]]));
  expect(html.match(/(?<=<t[hd]>).*(?=<)/g)).toEqual(["Check", "Failures", "a | b c", "2"]);
  expect(markdownTable(["Check"], [])).toBe("");
});
