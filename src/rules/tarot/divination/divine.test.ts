import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { divine } from "../../index.ts";
import { SUITED } from "./chart.ts";
import { DESCRIPTORS, PROFESSIONS } from "./motifs.ts";
import { LICINIUS, TABLES } from "./testing/spreads.ts";

const written = (id: string) => id.split("-").reverse().join(" of ");
const spreadOf = (...first: string[]) => [...new Set([...first, ...SUITED.map(written).reverse()])].slice(0, 11);

describe("divine", () => {
  it("gives Licinius", () => {
    expect(divine(LICINIUS)).toEqual({
      ...{ kith: "Human", kin: "East", path: "cups" },
      attributes: { swords: 3, pentacles: 2, cups: 4, wands: 1 },
      motifs: ["Silent Friar", "Numb Hunter", "Twisted Raider"],
    });
  });

  it("gives 4, 3, 2 and 1 once each, with the Path from the third card, wherever the Fool falls", () => {
    const spreads = fc.shuffledSubarray(SUITED, { minLength: 11, maxLength: 11 });
    fc.assert(
      fc.property(spreads, fc.nat(11), (ids, fool) => {
        const cards = ids.map(written);
        const read = divine(cards);
        expect(Object.values(read.attributes).sort()).toEqual([1, 2, 3, 4]);
        expect([read.path, read.attributes[read.path]]).toEqual([ids[2].split("-")[0], 4]);
        expect(new Set(read.motifs).size).toBe(3);
        expect(divine(cards.toSpliced(fool, 0, "The Fool"))).toEqual(read);
      }),
      { seed: 7, numRuns: 300 },
    );
  });

  it.each([
    [["1 of wands", "2 of wands", "4 of wands"], { swords: 3, pentacles: 1, cups: 2, wands: 4 }],
    [["1 of swords", "3 of swords", "13 of swords"], { swords: 4, pentacles: 2, cups: 1, wands: 3 }],
    [["1 of cups", "12 of cups", "11 of wands"], { swords: 2, pentacles: 1, cups: 4, wands: 3 }],
  ])("walks the chain for %j", (cards, attributes) => {
    expect(divine(spreadOf("5 of swords", "6 of swords", ...cards)).attributes).toEqual(attributes);
  });

  it.each([
    ["swords", "Human", ["North", "South", "East", "West"]],
    ["pentacles", "Fay", ["high elf", "wood elf", "dark elf", "gnome"]],
    ["cups", "Underfolk", ["dwarf", "halfling", "troll", "player's choice"]],
    ["wands", "Orc", ["stormblooded", "earthblooded", "seablooded", "fireblooded"]],
  ])("reads %s as %s", (suit, kith, kins) => {
    const read = ["swords", "pentacles", "cups", "wands"].map((kin) => divine(spreadOf(`1 of ${suit}`, `2 of ${kin}`)));
    expect(read).toMatchObject(kins.map((kin) => ({ kith, kin })));
  });

  it.each([
    ["3 of Swords", /a list of cards/],
    [LICINIUS.slice(1), /11 cards, not counting the Fool, and this has 10/],
    [LICINIUS.with(0, "The Fool"), /not counting the Fool, and this has 10/],
    [[...LICINIUS, "King of Wands"], /this has 12/],
    [Array(1e6), /not 1000000/],
    [LICINIUS.with(4, "three of swords"), /"three of swords" is in the spread twice/],
    [LICINIUS.with(4, "The Tower"), /"The Tower" is not in the players' deck/],
    [LICINIUS.with(4, "15 of Cups"), /"15 of Cups" is not a tarot card/],
    [Array(11), /undefined is not a tarot card/],
  ])("names the fault in bad input %#", (cards, message) => {
    expect(() => divine(cards)).toThrow(message);
  });
});

describe("the tables", () => {
  const namesIn = (slug: string) => TABLES[slug].rows.map(({ name }) => name);

  it("hold the same motifs as the library", () => {
    expect([namesIn("motif-descriptors"), namesIn("motif-professions")]).toEqual([DESCRIPTORS, PROFESSIONS]);
  });

  it.each(Object.keys(TABLES))("%s has a different row for each suited card", (slug) => {
    expect([namesIn(slug).length, new Set(namesIn(slug)).size]).toEqual([56, 56]);
  });
});
