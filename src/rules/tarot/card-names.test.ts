import { expect, test } from "vitest";
import { inNumerals, MAJOR_NAMES, readCard } from "./card-names.ts";
import { CARDS } from "./cards.ts";
import { testOfFate } from "./verdict.ts";

test.each([
  ["Ace of Cups", "cups-1"],
  ["10 of swords", "swords-10"],
  ["  KNIGHT   OF\u00a0PENTACLES. ", "pentacles-12"],
  ["seven coins", "pentacles-7"],
  ["IX of Wands", "wands-9"],
  ["The Fool", "major-0"],
  ["wheel of fortune", "major-10"],
  ["XVI", "major-16"],
  ["20. Judgment", "major-20"],
])("%s is read as %s", (text, id) => {
  expect(readCard(text)).toEqual({ id, reversed: false });
});

test("a card can be named as reversed, and every major by its name or numeral", () => {
  expect(readCard("3 of Cups (reversed)")).toEqual({ id: "cups-3", reversed: true });
  const ids = MAJOR_NAMES.map((_, value) => `major-${value}`);
  expect(MAJOR_NAMES.map((name) => readCard(name)?.id)).toEqual(ids);
  expect(MAJOR_NAMES.map((_, value) => readCard(inNumerals(value))?.id)).toEqual(ids);
  expect([CARDS.minor.length, CARDS.major.length]).toEqual([57, 21]);
});

test.each(["", "15 of Cups", "0 of Cups", "Ace of Spades", "XXII", "III The Tower", "constructor", "Ace of Cups 2"])(
  "%j is no card",
  (text) => expect(readCard(text)).toBeUndefined(),
);

test.each([
  [4, 0, ["10 of Swords"], "great-success"],
  [4, 0, ["10 of Cups"], "success"],
  [4, 0, ["9 of Swords"], "failure"],
  [4, 1, ["7 of Swords"], "great-success"],
  [2, -1, ["King of Swords"], "failure"],
  [4, 0, ["9 of Swords", "Ace of Swords"], "success"],
  [1, 0, ["9 of Swords", "3 of Swords"], "great-failure"],
  [4, 0, ["The Fool", "10 of Swords"], "success"],
  [4, 0, ["9 of Cups", "The Fool"], "great-failure"],
])("Swords %i with favor %i and %j is a %s", (attribute, favor, cards, verdict) => {
  expect(testOfFate({ suit: "swords", attribute, cards, favor })).toBe(verdict);
});

test.each([
  [{ suit: "spades" }, /suit must be/],
  [{ attribute: 1.5 }, /whole number/],
  [{ favor: 2 }, /Favor must be/],
  [{ cards: [] }, /one card, or two/],
  [{ cards: ["The Tower"] }, /not in the players' deck/],
  [{ cards: ["Joker"] }, /not a tarot card/],
  [{ cards: ["2 of Cups", "two of cups"] }, /same card/],
  [{ cards: ["King of Cups", "2 of Cups"] }, /Only a failed test/],
])("%j is refused", (change, message) => {
  expect(() => testOfFate({ suit: "cups", attribute: 2, cards: ["2 of Cups"], ...change })).toThrow(message);
});
