import { describe, expect, it } from "vitest";
import { resolveQuotes } from "./quotes.ts";

const system = {
  trigger: "When 1 < 2 & you know it.",
  questions: ["Who?", "Why?"],
  lists: [{ id: "costs", options: [{ label: "Blood" }, { label: "<Tears>" }] }],
};
const quoted = (html: string) => resolveQuotes(html, new Map([["moves/count", { system }]]), "page.html");

describe("resolveQuotes", () => {
  it.each([
    ["trigger", "When 1 &lt; 2 &amp; you know it."],
    ["questions", "<ul><li>Who?</li><li>Why?</li></ul>"],
    ["lists.costs.options", "<ul><li>Blood</li><li>&lt;Tears></li></ul>"],
  ])("writes %s as HTML", (field, html) => {
    expect(quoted(`@Quote[moves/count:${field}]`)).toBe(html);
  });

  it.each(["moves/other:trigger]", "moves/count:theme]", "moves/count]", "moves/count:lists]", "moves/count:trigger"])(
    "names the page that has @Quote[%s",
    (rest) => {
      expect(() => quoted(`@Quote[${rest}`)).toThrow(`page.html: @Quote[${rest} finds no text`);
    },
  );
});
