import { describe, expect, it } from "vitest";
import { worldOf } from "../../ledger/testing/heroes.ts";
import { BELONGING } from "../common/hand-over.ts";
import { made } from "../common/testing/content.ts";
import { ARMOUR, GEAR, WEAPON } from "../old-school/items.ts";
import { drawHangover } from "../pubcrawl/hangover.ts";
import { THE_TABLE } from "../tarot/testing/guild.ts";
import { GUTTER, mixedNight } from "./testing/mixed-night.ts";

async function laden() {
  const game = await mixedNight(1);
  const { give, kit, dot } = game;
  give(kit, made(BELONGING, "Jacket"), made(BELONGING, "Candles", { quantity: 3 }));
  give(
    dot,
    made(WEAPON, "Sword", { equipped: true }),
    made(ARMOUR, "Mail", { kind: "chain", equipped: true }),
    made(ARMOUR, "Shield", { kind: "shield", equipped: true }),
    made(GEAR, "Torches", { quantity: 8, bundle: 6, slots: 1, container: "chest" }),
    made(GEAR, "Chest", { use: "container", slots: 1 }),
  );
  async function wake(who, row: number) {
    game.deal(row, "9 of Cups");
    const at = await game.gm.start(drawHangover, THE_TABLE, { who: who.uuid, method: "die" });
    const [offer] = game.ann.options(at);
    if (offer) await game.ann.choose(at, offer);
    return at;
  }
  return { ...game, wake };
}

describe("reversed Cups", () => {
  it.each([
    ["kit", 1, { Candles: 2, Jacket: 1 }],
    ["kit", 2, { Candles: 3 }],
    ["kit", 3, { Candles: 3, Jacket: 1 }],
    ["dot", 1, { Torches: 8 }],
    ["dot", 3, { Chest: 1, Torches: 2 }],
    ["dot", 4, { Chest: 1, Torches: 8 }],
  ])("empty %s's slot %i", async (name, slot, left) => {
    const game = await laden();
    const who = game[name];
    await game.make(who, "tipsy");
    await game.order(who);
    await game.turn(GUTTER, ...(name === "kit" ? [1, 1] : [1]), `${slot === 1 ? "Ace" : slot} of Cups, reversed`);
    const packed = game.table.doc(who).items.filter(({ system }) => !system.equipped);
    expect(Object.fromEntries(packed.map(({ name, system }) => [name, system.quantity]))).toEqual(left);
  });
});

describe("a hangover", () => {
  it.each([
    ["kit", [12, 15, 19]],
    ["dot", [1, 12, 15, 19]],
  ])("of any of the 21 is read for %s, offers a change on %j, and can be undone", async (name, rows) => {
    const game = await laden();
    const { gm, table, wake, shown } = game;
    const start = worldOf(table).docs[game[name].uuid];
    const offered = [];
    for (let row = 1; row <= 21; row++) {
      const at = await wake(game[name], row);
      expect([...shown(at), ...gm.notes(at)].join()).not.toMatch(/\[|Unaffected/);
      if (gm.card(at).steps.length > 1) offered.push(row);
      expect(await gm.undo(at, 0)).toBe("done");
      expect(worldOf(table).docs[game[name].uuid]).toEqual(start);
    }
    expect(offered).toEqual(rows);
  });

  it("gives a delver silver that is worth no XP, and a Dungeon Bitch nothing to count", async () => {
    const { wake, kit, dot, sheet, gm } = await laden();
    await wake(dot, 1);
    expect(sheet(dot)).toMatchObject({ coins: { sp: 29 }, countedCoin: 90 });
    expect(gm.notes(await wake(kit, 1))).toContain("Hangover.NoPurse(Kit)");
  });

  it("takes all that each carried", async () => {
    const { wake, kit, dot, sheet, names } = await laden();
    for (const who of [kit, dot]) await wake(who, 12);
    expect([names(kit), names(dot), sheet(dot).coins.sp]).toEqual([[], [], 0]);
  });

  it("takes a delver's suit of armour, and asks a Dungeon Bitch what she wore", async () => {
    const { wake, kit, dot, names, ann } = await laden();
    await wake(dot, 15);
    await ann.choose(await wake(kit, 15), "Jacket");
    expect([names(kit), names(dot)]).toEqual([["Candles"], ["Chest", "Shield", "Sword", "Torches"]]);
  });

  it("takes a hand, and then the other, and no third", async () => {
    const { wake, kit, dot, sheet, item } = await laden();
    const held = () => ["sword", "shield"].filter((id) => item(dot, id).equipped);
    for (const [lost, holding] of [
      [1, ["sword"]],
      [2, []],
      [2, []],
    ]) {
      for (const who of [kit, dot]) await wake(who, 19);
      expect([sheet(kit).afflictions.length, sheet(dot).modifiers.length, held()]).toEqual([lost, lost, holding]);
    }
  });
});
