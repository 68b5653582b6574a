import { describe, expect, it } from "vitest";
import { hasBrackets, readBrackets } from "./brackets.ts";

const WHERE = "[Swords: arm | Pentacles: leg | Cups: backside | Wands: face]";
const QUALITY = "[ace-2: splendid | 3 – 8: misspelt | 9-King: offensive]";

describe("square brackets", () => {
  it.each([
    ["[value] coins of [ Suit ], [parity]", "cups-12", "12 coins of Cups, even"],
    [`${WHERE}, ${QUALITY}`, "swords-2", "arm, splendid"],
    [`${WHERE}, ${QUALITY}`, "pentacles-3", "leg, misspelt"],
    [`${WHERE}, ${QUALITY}`, "cups-8", "backside, misspelt"],
    [`${WHERE}, ${QUALITY}`, "wands-14", "face, offensive"],
    ["High [even: Priest | odd: Priestess]", "wands-11", "High Priestess"],
    ["[cups, wands: a district, at 1:00 | else: a shed]", "wands-1", "a district, at 1:00"],
    ["[cups, wands: a district | else: a shed]", "swords-1", "a shed"],
    ["[value] rat[2-king: s]", "cups-1", "1 rat"],
    ["[odd: one rat | even: a pack of [value]]", "cups-6", "a pack of 6"],
  ])("fill in %s from %s", (text, card, filled) => {
    expect(readBrackets(text, card)).toBe(filled);
  });

  it.each([
    "[sic]",
    "[]",
    "[value",
    "[note: ask Bo]",
    "[cups: a | spoons: b]",
    "[9-3: x]",
    "[0-15: x]",
    "[constructor]",
    "[[value]]",
    "@UUID[suit]{A}",
  ])("leave %s as it is", (text) => {
    expect([readBrackets(text, "cups-3"), hasBrackets(text)]).toEqual([text, false]);
  });
});
