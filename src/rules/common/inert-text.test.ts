import { expect, test } from "vitest";
import { asInertHtml, asInertText } from "./inert-text.ts";

test("inert text reads the same, and holds nothing that an enricher looks for", () => {
  const typed = "[[/r 1d6]] [[1d6]] @UUID[Actor.x]{Odo} @Check[str] https://example.com www.example.com";
  const inert = asInertText(typed);
  expect(inert.replaceAll("\u2060", "")).toBe(typed);
  expect(inert).not.toMatch(/\[\[|@\w+\[|https?:\/\/|www\./);
});

test("as HTML it is escaped too, and a bracket that starts nothing is left as it is", () => {
  expect(asInertHtml("<b>AC</b> 7 [12] &amp; [[1d6]]")).toBe("&lt;b&gt;AC&lt;/b&gt; 7 [12] &amp;amp; [\u2060[1d6]]");
});
