import { describe, expect, it } from "vitest";
import { ADA, GOBLIN } from "../old-school/testing/expedition.ts";
import { sendIntent } from "../common/intents.ts";
import { seaItem, TABLES } from "./testing/content.ts";
import { PRIMROSE, voyage } from "./testing/voyage.ts";

/** Two aboard eat 2 of the 100 meals each day. */
const fishing = (sea?: string) => voyage({ sea, ship: { orders: { fishing: true } } });
const gains = (game) => {
  const { meals, timber, ammunition } = game.ship();
  const stores = Object.entries({ meals: meals - 98, timber: timber - 10, ammunition: ammunition - 10 });
  return { ...Object.fromEntries(stores.filter(([, count]) => count)), ...game.hold() };
};

describe("a day's fishing", () => {
  it.each([
    [undefined, { meals: 7 }],
    ["open-water", { meals: 7 }],
    ["ink", { meals: 7 }],
    ["jellyfish-pilgrims", { "pilgrim-toxin": 7 }],
  ])("in %s yields 2d6, by day only", async (sea, expected) => {
    const game = fishing(sea);
    game.dice(3, 4);
    await game.sail(2);
    expect(gains(game)).toEqual(expected);
  });

  it("needs someone able to do it", async () => {
    const game = voyage({ ship: { crew: [], orders: { fishing: true } } });
    await game.sail();
    expect(game.ship().meals).toBe(100);
  });
});

describe("the Precambrian Nursery", () => {
  const SPECIAL = {
    2: { "spiny-sea-slugs": 14 },
    3: { "huge-flatworms": 14 },
    4: {},
    5: { meals: 14, "nursery-pearl": 14 },
    8: { meals: 14, "tentacle-ink": 1 },
    11: { "lobster-lizards": 14 },
    12: { meals: 7, timber: 7 },
    14: { meals: 7, "centipede-venom": 7 },
    17: { "mouthless-fish": 14 },
    19: { meals: 7, ammunition: 1 },
  };

  it.each(Array.from({ length: 20 }, (_, index) => index + 1))("doubles the yield of catch %d", async (face) => {
    const game = fishing("precambrian-nursery");
    game.dice(3, 4, face);
    const at = await game.sail();
    expect(gains(game)).toEqual(SPECIAL[face] ?? { meals: 14 });
    expect(game.ann.notes(at).join()).toContain(TABLES["nursery-catch"].rows[face - 1].name);
  });

  it("gives the odd one of a halved yield to the food", async () => {
    const game = fishing();
    game.give(PRIMROSE, seaItem("ink", { fishing: { good: "huge-tubeworms" } }));
    game.dice(3, 4);
    await game.sail();
    expect(gains(game)).toEqual({ meals: 4, timber: 3 });
  });

  it("uses the GM's copy of the table, whose text rows are plain meals", async () => {
    const game = fishing("precambrian-nursery");
    const rows = [{ id: "r", low: 1, high: 20, name: "Boots", text: "", link: "" }];
    game.table.rollTables["nursery-catch"] = { ...TABLES["nursery-catch"], rows };
    game.dice(1, 1, 2);
    await game.sail();
    expect([gains(game), game.log().at(-1)]).toEqual([{ meals: 4 }, expect.stringContaining("Boots")]);
  });

  it("doubles a day's rest, and says so", async () => {
    const game = voyage({ sea: "precambrian-nursery" });
    game.table.edit(ADA, { "hp.value": 1 });
    game.dice(3);
    const at = await game.sail();
    expect(game.hp(ADA)).toBe(7);
    expect(game.ann.notes(at)).toContain("Scale.Note.heal(Ada, Scale.Factor(2, Precambrian Nursery), 3, 6)");
  });

  it("doubles any other healing aboard, and none ashore", () => {
    const game = voyage({ sea: "precambrian-nursery" });
    for (const who of [ADA, GOBLIN]) game.table.edit(who, { "hp.value": 1 });
    const play = game.rehearse();
    for (const who of [ADA, GOBLIN]) sendIntent(play, who, { type: "heal", amount: 2 });
    expect([ADA, GOBLIN].map(({ uuid }) => play.require(uuid).system.hp.value)).toEqual([5, 3]);
  });
});
