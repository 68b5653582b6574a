import { expect, test } from "vitest";
import { asInertText } from "./inert-text.ts";

test("inert text reads the same, and holds nothing that an enricher looks for", () => {
  const typed = "[[/r 1d6]] [[1d6]] @UUID[Actor.x]{Odo} @Check[str] https://example.com www.example.com";
  const inert = asInertText(typed);
  expect(inert.replaceAll("\u2060", "")).toBe(typed);
  expect(inert).not.toMatch(/\[\[|@\w+\[|https?:\/\/|www\./);
});
