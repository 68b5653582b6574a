import { describe, expect, it } from "vitest";
import { advanceClock, UNITS } from "../../common/clock.ts";
import { made } from "../../common/testing/content.ts";
import { bestow } from "../adventurers/bestow.ts";
import { miscast } from "../adventurers/spells.ts";
import { camp } from "../crawl/camp.ts";
import { city } from "../crawl/city.ts";
import { crawlers } from "../crawl/testing/crawlers.ts";
import { GEAR, SPELL } from "../items.ts";
import { ADA, BEA, GHOUL, shipped, THE_TABLE } from "../testing/guild.ts";
import { sufferedBy } from "./afflictions.ts";
import { bringPlague, liftPlague } from "./visitation.ts";

function plagued() {
  const kit = crawlers();
  const { gm, world, stack } = kit;
  return {
    ...kit,
    bring: (slug, who = ADA) => gm.start(bringPlague, who, { plague: `afflictions/${slug}` }),
    roll(...dice) {
      stack(...dice);
      return gm.start(bringPlague, ADA, {});
    },
    suffers: (who = ADA) => sufferedBy(world.read(who.uuid), world.time),
    names: (who = ADA) => sufferedBy(world.read(who.uuid), world.time).map(({ name }) => name),
    /** Takes a camp as far as its last button. */
    async sleep() {
      const card = await gm.start(camp, THE_TABLE, {});
      await gm.choose(card, "Camp.Next.actions");
      stack("VI");
      await gm.choose(card, "Camp.Next.meal");
      return card;
    },
  };
}

describe("maleficence", () => {
  it.each([
    ["", [6]],
    ["plagues", [6]],
    ["cards", ["King of Cups"]],
  ])("brings a plague by way of the table %j, until Undo", async (maleficence, dice) => {
    const { table, gm, ann, give, stack, names } = plagued();
    const rows = [{ id: "a", low: 14, high: 14, name: "Pox", text: "", link: "afflictions/boils" }];
    table.rollTables.cards = { uuid: "cards", name: "Cards", formula: "1d14", rows };
    give(ADA, made(SPELL, "Hex", { maleficence }));
    const card = await ann.start(miscast, ADA, { item: "hex" });
    stack(...dice);
    await ann.choose(card, "Sorcery.Draw");
    expect(names()).toEqual(["Boils"]);
    await gm.undo(card);
    expect(names()).toEqual([]);
  });

  it.each([
    [3, "Gnats"],
    [4, "Wild swarm"],
    [5, "Diseased livestock"],
    [7, "Hail and fire"],
    [8, "Locusts"],
  ])("on a %i is %s, which stays until the GM lifts it", async (face, name) => {
    const { gm, ann, roll, suffers, names } = plagued();
    await roll(face);
    await roll(face);
    await gm.start(advanceClock, THE_TABLE, { seconds: 100 * UNITS.days });
    const input = { item: suffers()[0]._id };
    expect((await ann.start(liftPlague, ADA, input)).result).toContain("GMOnly");
    expect(names()).toEqual([name]);
    const lifted = await gm.start(liftPlague, ADA, input);
    expect(names()).toEqual([]);
    await gm.undo(lifted);
    expect(names()).toEqual([name]);
  });

  it("refuses what is no affliction", async () => {
    expect((await plagued().bring("sword")).result).toContain("Plague.Refused.NotOne");
  });
});

describe("a grim plague", () => {
  it("is seen by the GM alone, who may draw again", async () => {
    const { gm, ann, roll, stack, names, reads, table } = plagued();
    const card = await roll(10);
    const { parts, places, steps } = ann.card(card);
    expect(JSON.stringify([parts, places, steps.map(({ notes }) => notes)])).not.toMatch(/Firstborn|Rolled/i);
    expect([names(), gm.options(card)]).toEqual([[], ["Plague.Vet.Way.keep", "Plague.Vet.Way.again"]]);
    stack(7);
    await gm.choose(card, "Plague.Vet.Way.again");
    expect(names()).toEqual(["Hail and fire"]);
    await gm.undo(card);
    await gm.choose(card, "Plague.Vet.Way.keep");
    expect(names()).toEqual(["Firstborn"]);
    expect(reads(ann, card)).toEqual([expect.stringContaining("The one she loves best")]);
    expect(table.doc(ADA).items[0].system.lasts).toBe("scene");
  });

  it.each([
    ["mild", false],
    ["horror", true],
  ])("shows its body horror only by the GM's leave: %s", async (way, isShown) => {
    const { gm, ann, roll, suffers, reads } = plagued();
    const card = await roll(2);
    await gm.choose(card, `Plague.Vet.Way.${way}`);
    const texts = [reads(ann, card).join(), suffers()[0].system.horror];
    expect(texts.map((text) => text.includes("tadpoles"))).toEqual([isShown, isShown]);
  });
});

describe("what a plague does", () => {
  it("Blood ruins her water-based gear and nothing else, and is over", async () => {
    const { gm, give, item, roll, names, everything } = plagued();
    const potion = made(GEAR, "Potion", { traits: ["watery"], durability: 0, quantity: 2 });
    give(ADA, shipped("wine"), shipped("waterskin"), shipped("oil"), potion);
    give(BEA, shipped("wine"));
    const before = everything();
    const card = await roll(1);
    expect(["wine", "waterskin", "oil", "potion"].map((id) => item(ADA, id)?.notches)).toEqual([1, 1, 0, undefined]);
    expect([item(BEA, "wine").notches, names()]).toEqual([0, []]);
    await gm.undo(card);
    expect(everything()).toEqual(before);
  });

  it("Boils speak for each of her Wounds, and for nobody else's", async () => {
    const { gm, ann, bo, bring } = plagued();
    await bring("boils");
    await bring("boils", GHOUL);
    const hurt = (who, input = {}) => gm.start(bestow, THE_TABLE, { to: [who.uuid], gift: "wounds", ...input });
    const cries = (card) => bo.notes(card).filter((note) => note.includes("Confesses")).length;
    const card = await hurt(ADA, { amount: 2 });
    expect(cries(card)).toBe(0);
    await ann.choose(card, "Adventurer.Condition.staggered");
    await ann.choose(card, "Adventurer.Condition.injured");
    expect(cries(card)).toBe(2);
    const critical = { severity: "critical" };
    expect([await hurt(ADA, critical), await hurt(GHOUL), await hurt(BEA, critical)].map(cries)).toEqual([1, 1, 0]);
  });

  it("Gnats Stress her at camp, and pass to whom the GM says", async () => {
    const { gm, give, bring, sleep, conditions, names, everything } = plagued();
    for (const who of [ADA, BEA]) give(who, ...["rations", "bedroll", "tent", "firewood"].map((slug) => shipped(slug)));
    await bring("gnats");
    const card = await sleep();
    const before = everything();
    await gm.choose(card, "Camp.Next.recovery");
    expect([conditions(ADA), conditions(BEA)]).toEqual([["stressed"], []]);
    await gm.choose(card, "Bea");
    expect(names(BEA)).toEqual(["Gnats"]);
    await gm.undo(card, -2);
    expect(everything()).toEqual(before);
  });

  it("Gnats Stress her on a City Action", async () => {
    const { table, gm, ann, bring, conditions, names } = plagued();
    table.edit(ADA, { gold: 25 });
    await bring("gnats");
    const card = await gm.start(city, THE_TABLE, { taxed: false });
    await ann.choose(card, "City.Upkeep.impoverished(25)");
    expect(conditions(ADA)).toEqual([]);
    await ann.choose(card, "City.Other");
    await gm.choose(card, "Plague.Spread.Nobody");
    expect([conditions(ADA), names(BEA)]).toEqual([["stressed"], []]);
  });

  it("Locusts eat the guild's rations, and any more after a camp", async () => {
    const { gm, give, item, bring, sleep, everything } = plagued();
    const rations = () => [ADA, BEA, GHOUL].map((who) => item(who, "rations")?.quantity);
    for (const who of [ADA, BEA, GHOUL]) give(who, shipped("rations", { quantity: 3 }));
    const before = everything();
    const card = await bring("locusts");
    expect(rations()).toEqual([undefined, undefined, 3]);
    await gm.undo(card);
    expect(everything()).toEqual(before);

    await bring("locusts");
    give(BEA, shipped("rations", { quantity: 3 }));
    await gm.choose(await sleep(), "Camp.Next.recovery");
    expect(rations()).toEqual([undefined, undefined, 3]);
  });

  it("Darkness waits for a card from a real deck, and refuses the Fool", async () => {
    const { table, ann, bring, suffers } = plagued();
    table.settings.realDeck = true;
    const card = await bring("darkness");
    expect(await ann.choose(card, "Fate.Draw", { card: "Fool" })).toContain("Refused.Fool");
    await ann.choose(card, "Fate.Draw", { card: "4 of Wands" });
    expect(suffers()[0].system.radius).toBe(40);
  });

  it("Darkness reaches 10 metres a point, for three days by the clock", async () => {
    const { gm, roll, suffers, names, everything } = plagued();
    const wait = (seconds) => gm.start(advanceClock, THE_TABLE, { seconds });
    await wait(UNITS.hours);
    const before = everything();
    await gm.undo(await roll(9, "2 of Cups"));
    expect(everything()).toEqual(before);

    await roll(9, "Knight of Cups");
    await wait(3 * UNITS.days - 1);
    expect(suffers()[0].system.radius).toBe(120);
    const dawn = await wait(1);
    expect(names()).toEqual([]);
    await gm.undo(dawn);
    expect(names()).toEqual(["Darkness"]);
  });
});
