import { describe, expect, it } from "vitest";
import { made } from "../common/testing/content.ts";
import { slotCounts } from "../tarot/adventurers/slots.ts";
import { hasBrackets, readBrackets } from "../tarot/brackets.ts";
import { CARDS, FOOL } from "../tarot/cards.ts";
import { GEAR } from "../tarot/items.ts";
import { ADA, THE_TABLE } from "../tarot/testing/guild.ts";
import { drawHangover } from "./hangover.ts";
import { TABLES } from "./testing/content.ts";
import { town } from "./testing/evening.ts";

const { rows } = TABLES.hangover;

const BRACKETS = [
  [1, "cups-7", "7 of them"],
  [8, "swords-1", "arm. It is really rather splendid"],
  [8, "pentacles-2", "leg. It is really rather splendid"],
  [8, "cups-3", "backside. It is embarrassing"],
  [8, "wands-8", "face. It is embarrassing"],
  [8, "swords-9", "deeply offensive"],
  [8, "swords-14", "deeply offensive"],
  [9, "cups-1", "is tomorrow"],
  [9, "cups-12", "in 12 days"],
  [10, "swords-2", "armed robbery"],
  [10, "pentacles-2", "picking a pocket"],
  [10, "cups-2", "indecency"],
  [10, "wands-2", "dark powers"],
  [15, "cups-1", "by a vagrant"],
  [15, "cups-5", "by 5 vagrants"],
  [18, "cups-2", "High Priest,"],
  [18, "cups-3", "High Priestess,"],
  [20, "swords-2", "one building."],
  [20, "pentacles-2", "three buildings"],
  [20, "cups-2", /a whole district\.$/],
  [20, "wands-2", "fire spirit"],
];

describe("the Hangover table", () => {
  it.each(BRACKETS)("fills in row %i from %s", (number, card, text) => {
    expect(readBrackets(rows[number - 1].text, card)).toMatch(text);
  });

  it("has 21 rows, no bracket untested above, and none that any card leaves unfilled", () => {
    expect(rows).toHaveLength(21);
    expect(rows.filter(({ text }) => hasBrackets(text)).map(({ low }) => low)).toEqual([
      ...new Set(BRACKETS.map(([row]) => row)),
    ]);
    const filled = CARDS.minor
      .filter((id) => id !== FOOL)
      .flatMap((id) => rows.map(({ text }) => readBrackets(text, id)));
    expect(filled.filter((text) => /[[\]]| [.,]/.test(text))).toEqual([]);
  });

  async function waking(...cards) {
    const game = await town();
    const hand = (name) => made(GEAR, name, { at: "hand" });
    game.give(ADA, hand("Sword"), hand("Torch"), made(GEAR, "Mail", { kind: "armour", at: "belt" }));
    game.deal(...cards);
    const at = await game.gm.start(drawHangover, THE_TABLE, {
      who: ADA.uuid,
      method: typeof cards[0] === "number" ? "die" : "major",
    });
    const gear = () =>
      game.table
        .doc(ADA)
        .items.map(({ _id, system }) => `${_id} ${system.at}`)
        .sort();
    return { ...game, at, gear, apply: () => game.ann.choose(at, game.ann.options(at)[0]) };
  }

  it("is read by major or by d21, and a row that changes nothing offers nothing", async () => {
    for (const pick of ["X", 10]) {
      const { shown, at, ann } = await waking(pick, "3 of Cups");
      expect([shown(at).at(-1), ann.options(at)]).toEqual([expect.stringContaining("wanted for indecency"), []]);
    }
  });

  it("adds the coins that it names, once she agrees", async () => {
    const { apply, sheet, shown, at } = await waking("I", "9 of Cups");
    expect([shown(at).at(-1), sheet(ADA).gold]).toEqual([expect.stringContaining("9 of them"), 20]);
    await apply();
    expect(sheet(ADA).gold).toBe(29);
  });

  it("takes all that she carried, gives it back on Undo, and may be declined", async () => {
    const { apply, sheet, gear, ann, at } = await waking("XII");
    await apply();
    expect([gear(), sheet(ADA).gold]).toEqual([[], 0]);
    await ann.undo(at);
    await ann.choose(at, "Hangover.Leave");
    expect([gear().length, sheet(ADA).gold]).toEqual([3, 20]);
  });

  it("takes her armour", async () => {
    const { apply, gear } = await waking("XV", "2 of Cups");
    await apply();
    expect(gear()).toEqual(["sword hand", "torch hand"]);
  });

  it("takes a hand, and stows what it held", async () => {
    const { apply, gear, table } = await waking("XIX");
    await apply();
    expect([slotCounts(table.doc(ADA)).hand, gear()]).toEqual([1, ["mail belt", "sword hand", "torch pack"]]);
  });
});
