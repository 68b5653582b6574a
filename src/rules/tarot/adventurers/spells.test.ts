import { describe, expect, it } from "vitest";
import { words } from "../../../ledger/testing/words.ts";
import { made } from "../../common/testing/content.ts";
import { SPELL } from "../items.ts";
import { ADA, BEA, GHOUL, guild, shipped, THE_TABLE } from "../testing/guild.ts";
import { bestow } from "./bestow.ts";
import { castSpell, miscast, stopConcentrating } from "./spells.ts";

function coven() {
  const game = guild();
  game.give(
    BEA,
    made(SPELL, "Briars", { wounds: 1, effect: "root", concentration: true, maleficence: "RollTable.weald" }),
  );
  game.give(BEA, made(SPELL, "Balm", { heals: 1 }), made(SPELL, "Mist", { concentration: true }));
  const rows = [{ id: "a", low: 5, high: 5, name: "Moss grows on her tongue.", text: "", link: "" }];
  game.table.rollTables["RollTable.weald"] = { uuid: "RollTable.weald", name: "Weald", formula: "1d14", rows };
  return {
    ...game,
    cast: (item, input = {}) => game.bo.start(castSpell, BEA, { item, ...input }),
    hurt: (input = {}) => game.gm.start(bestow, THE_TABLE, { to: [BEA.uuid], gift: "wounds", ...input }),
    verdict: (card) => words(game.gm.card(card).parts.findLast(({ type }) => type === "outcome").text),
  };
}

describe("a spell", () => {
  it("costs 1 Resolve, reaches its targets, and can be undone", async () => {
    const { bo, cast, sheet } = coven();
    const before = structuredClone([sheet(BEA), sheet(GHOUL)]);
    const card = await cast("briars", { targets: [GHOUL.uuid] });
    expect(sheet(BEA)).toMatchObject({ resolve: { value: 3 }, concentration: "briars" });
    expect(sheet(GHOUL)).toMatchObject({ defense: { value: 1 }, effects: [{ id: "root", source: "Briars" }] });
    await bo.undo(card);
    expect([sheet(BEA), sheet(GHOUL)]).toEqual(before);
  });

  it.each([
    ["10 of Cups", ["Fate.Draw"], 1],
    ["9 of Cups", ["Fate.Draw", "Fate.Stand"], 0],
  ])("that is resisted turns on Wands and the %s, and is paid for either way", async (drawn, answers, effects) => {
    const { bo, cast, stack, sheet } = coven();
    const card = await cast("briars", { targets: [GHOUL.uuid], resisted: true });
    stack(drawn);
    for (const answer of answers) await bo.choose(card, answer);
    expect([sheet(BEA).resolve.value, sheet(GHOUL).effects.length]).toEqual([3, effects]);
  });

  it.each([
    ["Armour(Bea, Iron armour)", ({ give }) => give(BEA, shipped("iron-armour", { at: "belt" }))],
    ["Silenced", ({ table }) => table.edit(BEA, { effects: [{ id: "silence", source: "" }] })],
    ["KnockedOut", ({ table }) => table.edit(BEA, { effects: [{ id: "knockout", source: "" }] })],
    ["NoResolve", ({ table }) => table.edit(BEA, { "resolve.value": 0 })],
    ["Warded(Ada, Iron armour)", ({ give }) => give(ADA, shipped("iron-armour", { at: "belt" }))],
  ])("is refused: %s", async (reason, arrange) => {
    const game = coven();
    arrange(game);
    expect((await game.cast("balm", { targets: [ADA.uuid] })).result).toContain(reason);
  });

  it("is not barred by armour in her pack, nor warded off by steel", async () => {
    const { table, give, cast, sheet } = coven();
    give(BEA, shipped("iron-armour"));
    give(ADA, shipped("steel-armour", { at: "belt" }));
    table.edit(ADA, { "conditions.injured": true });
    await cast("balm", { targets: [ADA.uuid] });
    expect(sheet(ADA).conditions.injured).toBe(false);
  });
});

describe("concentration", () => {
  it("is on one spell at a time, until she lets go", async () => {
    const { bo, cast, sheet } = coven();
    await cast("briars");
    await cast("balm");
    expect(bo.notes(await cast("mist"))).toContain("Sorcery.Note.Ends(Bea, Briars)");
    await bo.start(stopConcentrating, BEA, {});
    expect(sheet(BEA).concentration).toBe("");
  });

  it("is tested once, after the last Wound, and holds on a success", async () => {
    const { bo, cast, hurt, stack, sheet } = coven();
    await cast("briars");
    const card = await hurt({ amount: 2 });
    await bo.choose(card, "Adventurer.Condition.staggered");
    expect(bo.options(card)).not.toContain("Fate.Draw");
    await bo.choose(card, "Adventurer.Condition.injured");
    stack("10 of Cups");
    await bo.choose(card, "Fate.Draw");
    expect([sheet(BEA).concentration, bo.options(card)]).toEqual(["briars", []]);
  });

  it("ends in maleficence on a failure, read from the spell's table", async () => {
    const { gm, bo, cast, hurt, stack, sheet, verdict, out } = coven();
    await cast("briars");
    const card = await hurt({ severity: "critical" });
    stack("2 of Cups", "5 of Swords");
    for (const answer of ["Fate.Draw", "Fate.Stand", "Sorcery.Draw"]) await bo.choose(card, answer);
    expect([sheet(BEA).concentration, verdict(card)]).toEqual(["", "Moss grows on her tongue."]);
    await gm.undo(card, 0);
    expect([sheet(BEA).concentration, out()]).toEqual(["briars", []]);
  });

  it("gets no test when she falls", async () => {
    const { bo, cast, hurt } = coven();
    await cast("briars");
    const card = await hurt();
    await bo.choose(card, "Adventurer.Condition.deathsDoor");
    expect(bo.options(card)).toEqual(["Sorcery.Draw"]);
  });
});

describe("an interrupted casting", () => {
  it("draws past the Fool, and names the row where its table has none", async () => {
    const { bo, stack, verdict } = coven();
    const card = await bo.start(miscast, BEA, { item: "briars" });
    stack("The Fool", 3);
    await bo.choose(card, "Sorcery.Draw");
    expect(verdict(card)).toContain("NoRow(3)");
  });

  it("takes a card from a real deck, but not the Fool", async () => {
    const { table, bo, verdict } = coven();
    table.settings.realDeck = true;
    const card = await bo.start(miscast, BEA, { item: "briars" });
    expect(await bo.choose(card, "Sorcery.Draw", { card: "Fool" })).toContain("Refused.Fool");
    await bo.choose(card, "Sorcery.Draw", { card: "5 of Wands" });
    expect(verdict(card)).toBe("Moss grows on her tongue.");
  });
});
