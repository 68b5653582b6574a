import { describe, expect, it } from "vitest";
import { made } from "../../common/testing/content.ts";
import { ADA, BEA, THE_TABLE } from "../testing/guild.ts";
import { chooseTable, crossRow } from "./arranging.ts";
import { city } from "./city.ts";
import { CRAWL_HOOKS } from "./hooks.ts";
import { bond, crawlers, tableOf } from "./testing/crawlers.ts";

function town(gold: number) {
  const kit = crawlers();
  kit.table.edit(ADA, { gold });
  return { ...kit, arrive: (taxed = true) => kit.gm.start(city, THE_TABLE, { taxed }) };
}

describe("the City", () => {
  it("takes half of the gold of all but the away, and offers the upkeep that she can then afford", async () => {
    const { ann, bo, arrive, sheet, table } = town(99);
    table.edit(BEA, { gold: 80, away: true });
    const card = await arrive();
    expect([sheet(ADA).gold, sheet(BEA).gold, bo.options(card)]).toEqual([50, 80, []]);
    expect(ann.options(card)).toEqual([
      "City.Upkeep.destitute(0)",
      "City.Upkeep.impoverished(25)",
      "City.Upkeep.common(50)",
    ]);
  });

  it.each([
    ["destitute(0)", 100, ["stressed", "staggered", "injured"], 1, 0],
    ["impoverished(25)", 75, ["staggered", "injured"], 1, 0],
    ["common(50)", 50, ["injured"], 1, 4],
    ["luxurious(100)", 0, [], 4, 4],
  ])("lodges her as %s, which she can take back", async (tier, gold, left, resolve, lore) => {
    const { ann, arrive, sheet, table, give, item, conditions, everything } = town(100);
    give(ADA, made("talent", "Hex", { wounded: true }));
    table.edit(ADA, {
      bonds: [bond(BEA)],
      "conditions.injured": true,
      "conditions.staggered": true,
      "resolve.value": 1,
      "lore.value": 0,
    });
    const before = everything();
    const card = await arrive(false);
    await ann.choose(card, `City.Upkeep.${tier}`);
    expect([sheet(ADA), conditions(ADA)]).toMatchObject([
      { gold, resolve: { value: resolve }, lore: { value: lore } },
      left,
    ]);
    expect([item(ADA, "hex").wounded, ann.options(card).includes("Camp.Regain")]).toEqual([gold > 0, gold === 50]);
    await ann.undo(card);
    expect(everything()).toEqual(before);
  });

  it("gives XP for carousing, once, and draws no card without a Hangover table", async () => {
    const { ann, bo, arrive, sheet, out } = town(100);
    const card = await arrive();
    await ann.choose(card, "City.Upkeep.impoverished(25)");
    await bo.choose(card, "City.Upkeep.destitute(0)");
    expect([ann.options(card), bo.options(card)]).toEqual([
      ["City.Carouse(13, 1)", "City.Carouse(25, 2)", "City.Other"],
      ["City.Other"],
    ]);
    await ann.choose(card, "City.Carouse(13, 1)");
    expect([sheet(ADA), out(), ann.options(card)]).toMatchObject([{ gold: 12, xp: 1 }, [], []]);
  });

  it("draws on the shipped Hangover table or the GM's own, tells the hooks, and keeps the card through an Undo", async () => {
    const { gm, ann, arrive, sheet, table, stack } = town(20);
    table.rollTables.hangover = tableOf("Shipped", { 18: "High [even: Priest | odd: Priestess]" });
    table.rollTables["RollTable.Own"] = tableOf("Own");
    const card = await arrive();
    await ann.choose(card, "City.Upkeep.destitute(0)");
    stack("XVIII", "3 of Cups");
    CRAWL_HOOKS.push({
      hangover: (play, _, { value }) => play.note(`row ${value}`),
      city: (play, { name }) => play.note(name),
    });
    await ann.choose(card, "City.Carouse(10, 2)");
    CRAWL_HOOKS.pop();
    expect([sheet(ADA), ann.notes(card).slice(-3)]).toMatchObject([
      { gold: 0, xp: 2 },
      ["City.Hangover(Ada, High Priestess)", "row 18", "Ada"],
    ]);
    await ann.undo(card);
    await gm.start(chooseTable, THE_TABLE, { use: "hangover", table: "RollTable.Own" });
    await ann.choose(card, "City.Carouse(5, 1)");
    expect([sheet(ADA), ann.notes(card).at(-1)]).toMatchObject([{ gold: 5, xp: 1 }, "City.Hangover(Ada, Row 18)"]);
  });

  it("restocks the Meatgrinder as the guild leaves, and is undone whole", async () => {
    const { gm, ann, arrive, crossed, everything } = town(200);
    await gm.start(crossRow, THE_TABLE, { value: 12, crossed: true });
    const before = everything();
    const card = await arrive();
    await gm.choose(card, "City.Upkeep.common(50)", {}, ADA);
    await gm.choose(card, "City.Leave");
    expect([crossed(), ann.options(card), gm.card(card).state]).toEqual([[], [], "settled"]);
    await gm.undo(card, 0);
    expect(everything()).toEqual(before);
  });
});
