import { describe, expect, it } from "vitest";
import { setLit } from "../adventurers/lights.ts";
import { cardsOut, maySeeCard } from "../decks.ts";
import { ADA, BEA, shipped, THE_TABLE } from "../testing/guild.ts";
import { chooseTable, crossRow, markDin, restock, setDin, setWatch } from "./arranging.ts";
import { crawlOn } from "./crawling.ts";
import { sightOf } from "./darkness.ts";
import { CRAWL_HOOKS } from "./hooks.ts";
import { crawlers, lit, spare, tableOf } from "./testing/crawlers.ts";

function dungeon(texts?: Record<number, string>) {
  const kit = crawlers(texts);
  return {
    ...kit,
    turn: (cards: string, pace = "watch") => kit.gm.start(crawlOn, THE_TABLE, { cards, pace }),
    blind: () => [ADA, BEA].filter((who) => kit.sheet(who).effects.length).map(({ name }) => name),
  };
}

describe("the Meatgrinder", () => {
  it.each([
    [6, "curiosity"],
    [10, "curiosity"],
    [11, "travel"],
    [15, "travel"],
    [16, "encounter"],
    [20, "encounter"],
    [21, "rumour"],
  ])("reads major %i as a %s, crosses it off and passes an hour, until undone", async (value, band) => {
    const { gm, stack, reads, crossed, world, everything } = dungeon();
    const before = everything();
    stack(String(value));
    const card = await gm.start(crawlOn, THE_TABLE, {});
    expect([reads(gm, card), crossed(), world.time - before.time]).toEqual([
      [`Crawl.Band.${band} Row ${value}`],
      [value],
      3600,
    ]);
    await gm.undo(card);
    expect(everything()).toEqual(before);
  });

  it("keeps the card and its row from the players until the GM shows the row", async () => {
    const { gm, ann, turn, world, reads } = dungeon();
    const card = await turn("XVI");
    expect([ann.card(card).parts.map(({ type }) => type), ann.card(card).places]).toEqual([["heading"], []]);
    expect([ann, gm].map(({ viewer }) => maySeeCard(viewer, cardsOut(world)[0]))).toEqual([false, true]);
    await gm.choose(card, "Crawl.ReadOut(XVI)");
    expect(reads(ann, card)).toEqual(["Crawl.Told Row 16"]);
    await gm.undo(card);
    expect(reads(ann, card)).toEqual([]);
  });

  it("is quiet on a used row until that is brought back, and each table has its own", async () => {
    const { gm, turn, reads, table, crossed } = dungeon();
    await turn("7");
    expect(reads(gm, await turn("7"))).toEqual(["Crawl.Quiet Crawl.Used(VII)"]);
    table.rollTables["RollTable.Deep"] = tableOf("Deep", { 7: "Deeper" }, 21, 3);
    await gm.start(chooseTable, THE_TABLE, { use: "meatgrinder", table: "RollTable.Deep" });
    expect(reads(gm, await turn("7"))).toEqual(["Crawl.Band.curiosity Deeper"]);
    await gm.start(crossRow, THE_TABLE, { value: 7, crossed: false });
    await gm.start(crossRow, THE_TABLE, { value: 9, crossed: true });
    const restocked = await gm.start(restock, THE_TABLE, {});
    expect(crossed()).toEqual([]);
    await gm.undo(restocked);
    expect(crossed()).toEqual([7, 9]);
  });

  it("fills in brackets, turning a minor only when a row needs one, and rolls on a table that a row names", async () => {
    const { gm, stack, reads, out, table } = dungeon({ 17: "10 + [value] hawkers" });
    table.rollTables["RollTable.Rats"] = { ...tableOf("Rats", { 2: "[suit] rats" }, 2), formula: "1d2" };
    table.rollTables.meatgrinder.rows[17].link = "RollTable.Rats";
    stack("VI", "XVII", "Page of Cups", "XVIII", 2);
    await gm.start(crawlOn, THE_TABLE, {});
    expect(out()).toEqual(["major-6"]);
    expect(reads(gm, await gm.start(crawlOn, THE_TABLE, {}))).toEqual(["Crawl.Band.encounter 10 + 11 hawkers"]);
    expect(reads(gm, await gm.start(crawlOn, THE_TABLE, {}))).toEqual(["Crawl.Band.encounter Row 18 — Cups rats"]);
  });

  it("counts only an encounter after a noise, which takes no time, and only guttering for moving carefully", async () => {
    const { gm, turn, reads, world, crossed, give, item } = dungeon();
    give(ADA, lit("torch", 3));
    await gm.start(setWatch, THE_TABLE, { minutes: 10 });
    const { time } = world;
    for (const card of ["I", "XV", "XXI"]) expect(reads(gm, await turn(card, "noise"))).toEqual([]);
    await turn("XX", "noise");
    expect([world.time, crossed()]).toEqual([time, [20]]);
    await turn("VI, XVI", "careful");
    await turn("II, III", "careful");
    expect([world.time - time, crossed(), item(ADA, "torch").flickers.value]).toEqual([1200, [20, 6], 1]);
  });

  it("lets a row start a din, in which both cards happen and two gutterings are one", async () => {
    const { gm, turn, crossed, give, item, crawl } = dungeon();
    CRAWL_HOOKS.push({ event: (play, { value, text }) => setDin(play, { id: "hawkers", name: text }, value >= 11) });
    give(ADA, lit("torch", 3));
    await turn("XI");
    expect(crawl().dins).toEqual([{ id: "hawkers", name: "Row 11" }]);
    CRAWL_HOOKS.pop();
    await turn("I, V");
    await turn("VI, reversed, XVI");
    expect([item(ADA, "torch").flickers.value, crossed()]).toEqual([2, [11, 6, 16]]);
    await gm.start(markDin, THE_TABLE, { isOn: false });
    expect((await turn("VII, VIII")).result).toBe("Crawl.Refused.TooManyCards(VIII)");
  });

  it("refuses a player, a table with a gap and one that is gone", async () => {
    const { gm, ann, table, turn, out } = dungeon();
    expect((await ann.start(crawlOn, THE_TABLE, {})).result).toMatch(/GMOnly/);
    table.rollTables["RollTable.Short"] = tableOf("Short", {}, 20);
    const choose = () => gm.start(chooseTable, THE_TABLE, { use: "meatgrinder", table: "RollTable.Short" });
    expect((await choose()).result).toBe("Crawl.Refused.Gap(Short, XXI)");
    table.rollTables["RollTable.Short"].rows[19].high = 21;
    expect((await choose()).result).toBe("done");
    delete table.rollTables["RollTable.Short"];
    expect([(await turn("VI")).result, out()]).toEqual(["Crawl.Refused.Gone(Crawl.Table.meatgrinder)", []]);
  });

  it("asks the GM before Death's Door ends in death, and not for one who is away or has been healed", async () => {
    const { gm, turn, table, conditions } = dungeon();
    table.edit(ADA, { "conditions.deathsDoor": true });
    table.edit(BEA, { "conditions.deathsDoor": true, away: true });
    expect(gm.options(await turn("VI", "noise"))).toEqual([]);
    const card = await turn("VI");
    expect([gm.options(card).filter((option) => option.endsWith("Dies")).length, conditions(ADA)]).toEqual([
      1,
      ["deathsDoor"],
    ]);
    await gm.choose(card, "Crawl.Dying.Dies");
    expect(conditions(ADA)).toEqual(["deathsDoor", "dead"]);
    await gm.undo(card);
    table.edit(ADA, { "conditions.deathsDoor": false });
    expect(await gm.choose(card, "Crawl.Dying.Dies")).toBe("Crawl.Refused.NotDying(Ada)");
  });
});

describe("guttering", () => {
  it("costs every flame a flicker each time, but not a light that is unlit, everlasting or away", async () => {
    const { turn, give, item, table, crossed, reads, ann } = dungeon();
    give(ADA, lit("lantern", 4), spare("torch"), shipped("candle", { lit: true, flickers: { value: 0, max: 0 } }));
    give(BEA, lit("torch", 3));
    expect(reads(ann, await turn("V"))).toEqual(["Crawl.Band.gutter"]);
    table.edit(BEA, { away: true });
    await turn("V");
    const left = [item(ADA, "lantern"), item(ADA, "spare-torch"), item(BEA, "torch")].map(
      ({ flickers }) => flickers.value,
    );
    expect([left, item(ADA, "candle").lit, crossed()]).toEqual([[2, 3, 2], true, []]);
  });

  it("offers the next torch or flask, and can be undone whole", async () => {
    const { gm, ann, bo, turn, give, item, table, blind, everything } = dungeon();
    give(ADA, lit("torch", 1), spare("torch", { quantity: 2 }));
    give(BEA, lit("lantern", 1), shipped("oil"));
    const before = everything();
    const card = await turn("I");
    expect([item(ADA, "torch"), item(BEA, "lantern").lit, blind()]).toEqual([undefined, false, []]);
    await ann.choose(card, "Crawl.Relight(Torch)");
    await bo.choose(card, "Crawl.Refill(Lantern)");
    expect(table.doc(ADA).items.map(({ system }) => [system.at, system.lit, system.quantity])).toEqual([
      ["pack", false, 1],
      ["hand", true, 1],
    ]);
    expect([item(BEA, "lantern"), item(BEA, "oil")]).toMatchObject([{ lit: true, flickers: { value: 4 } }, undefined]);
    await gm.undo(card, 0);
    expect(everything()).toEqual(before);
  });

  it("blinds whoever a candle does not reach, until someone lights a torch from her sheet", async () => {
    const { ann, turn, give, blind, world, table } = dungeon();
    give(ADA, lit("torch", 1), spare("torch"));
    give(BEA, lit("candle", 2));
    const card = await turn("I");
    await ann.choose(card, "Crawl.GoWithout");
    expect([blind(), ann.notes(card)]).toEqual([["Ada"], expect.arrayContaining(["Crawl.Note.Dark(Ada)"])]);
    await turn("II");
    expect(blind()).toEqual(["Ada", "Bea"]);
    await ann.start(setLit, ADA, { item: "spare-torch", lit: true });
    expect([blind(), [ADA, BEA].map((who) => sightOf(world, table.doc(who)))]).toEqual([[], ["bright", "dim"]]);
  });

  it("does not cure a Blindness that the dark did not give", async () => {
    const { ann, turn, give, blind, table } = dungeon();
    table.edit(BEA, { effects: [{ id: "blind", source: "Ink" }] });
    give(ADA, lit("torch", 1));
    await turn("I");
    give(ADA, spare("torch"));
    await ann.start(setLit, ADA, { item: "spare-torch", lit: true });
    expect(blind()).toEqual(["Bea"]);
  });
});
