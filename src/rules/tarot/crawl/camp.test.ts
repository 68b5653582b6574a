import { describe, expect, it } from "vitest";
import { made } from "../../common/testing/content.ts";
import { ADVENTURER } from "../adventurer.ts";
import { useTalent } from "../adventurers/talents.ts";
import { ADA, BEA, shipped, THE_TABLE } from "../testing/guild.ts";
import { camp } from "./camp.ts";
import { CRAWL_HOOKS } from "./hooks.ts";
import { bond, crawlers } from "./testing/crawlers.ts";

function campsite() {
  const kit = crawlers();
  const { gm, table } = kit;
  table.settings.realDeck = true;
  const pitch = () => gm.start(camp, THE_TABLE, {});
  const sleep = async (at, card = "VI") => {
    if (gm.options(at).includes("Camp.Next.actions")) await gm.choose(at, "Camp.Next.actions");
    await gm.choose(at, "Camp.Next.meal", { card });
    return at;
  };
  const feed = () => [ADA, BEA].forEach((who) => kit.give(who, shipped("rations", { quantity: 2 })));
  return { ...kit, pitch, sleep, feed };
}

describe("a Camp Action", () => {
  it("is offered only if she can do it, once, and not to the away or the dying", async () => {
    const { ann, gm, pitch, add } = campsite();
    add("Cy", ADVENTURER, { away: true });
    add("Di", ADVENTURER, { conditions: { deathsDoor: true } });
    const card = await pitch();
    const always = ["fellowship", "scout", "patrol", "read", "maps", "item", "talent", "rest"];
    expect(ann.options(card)).toEqual(always.map((id) => `Camp.Action.${id}`));
    await ann.choose(card, "Camp.Action.read");
    await gm.choose(card, "Camp.Action.rest", {}, BEA);
    expect([gm.notes(card), gm.card(card).places.length]).toEqual([["Camp.Told.read(Ada)", "Camp.Told.rest(Bea)"], 1]);
  });

  it("charges both Bonds for Fellowship, and she can take it back until the GM moves on", async () => {
    const { ann, gm, pitch, sheet, add } = campsite();
    add("Cy", ADVENTURER);
    const card = await pitch();
    const talk = async () => [await ann.choose(card, "Camp.Action.fellowship"), await ann.choose(card, "Bea")];
    await talk();
    expect([sheet(ADA).bonds, sheet(BEA).bonds]).toEqual([[bond(BEA)], [bond(ADA)]]);
    await ann.undo(card, 1);
    expect([sheet(ADA).bonds, sheet(BEA).bonds]).toEqual([[], []]);
    await talk();
    await gm.choose(card, "Camp.Next.actions");
    expect(await ann.undo(card, 1)).toMatch(/UndoBuiltOn/);
  });

  it("fletches a quiver up to 12, or from nothing", async () => {
    const { ann, bo, pitch, give, item, table } = campsite();
    give(ADA, shipped("arrows", { quantity: 5 }));
    give(BEA, shipped("crossbow"));
    const card = await pitch();
    for (const player of [ann, bo]) await player.choose(card, "Camp.Action.fletch");
    expect([item(ADA, "arrows").quantity, table.doc(BEA).items[1].system]).toMatchObject([
      12,
      { slug: "bolts", quantity: 12 },
    ]);
    await ann.undo(card, 1);
    expect(item(ADA, "arrows").quantity).toBe(5);
  });

  it("mends one notch of a guild-mate's with a tinker's kit", async () => {
    const { ann, bo, pitch, give, item } = campsite();
    give(ADA, shipped("tinkers-kit"));
    give(BEA, shipped("iron-armour", { notches: 2 }));
    const card = await pitch();
    expect(bo.options(card)).not.toContain("Camp.Action.mend");
    await ann.choose(card, "Camp.Action.mend");
    expect(item(BEA, "iron-armour").notches).toBe(1);
  });

  it("trains with a mentor who gives up her action, and each XP pays for a use", async () => {
    const { ann, bo, pitch, give, table, sheet } = campsite();
    give(
      BEA,
      made("talent", "Hex", { path: "wands", training: 7 }),
      made("talent", "Half", { path: "wands", training: 6 }),
      made("talent", "Kin", { training: 7 }),
    );
    table.edit(ADA, { xp: 3 });
    const card = await pitch();
    await ann.choose(card, "Camp.Action.train");
    expect(ann.options(card)).toEqual(["Camp.Owned(Bea, Hex)"]);
    await ann.choose(card, "Camp.Owned(Bea, Hex)", { xp: "2" });
    await bo.choose(card, "Camp.Teach.Yes");
    const learnt = () => table.doc(ADA).items[0];
    expect([bo.options(card), sheet(ADA).xp, learnt()]).toMatchObject([
      [],
      1,
      { name: "Hex", system: { training: 2, prepaid: 2 } },
    ]);
    const used = await ann.start(useTalent, ADA, { item: learnt()._id });
    expect([sheet(ADA).xp, learnt().system]).toMatchObject([1, { training: 2, prepaid: 1 }]);
    await ann.undo(used);
    await bo.undo(card);
    expect([sheet(ADA).xp, learnt()]).toEqual([3, undefined]);
    await bo.choose(card, "Camp.Action.rest");
    expect(await bo.choose(card, "Camp.Teach.Yes")).toBe("Camp.Refused.Acted(Bea)");
  });

  it.each([
    ["King of Swords", [], []],
    ["King of Cups", [], ["stressed"]],
  ])("hunts, and %s decides who is fed", async (drawn, ada, bea) => {
    const { ann, bo, pitch, sleep, give, conditions } = campsite();
    give(ADA, shipped("bow"));
    const card = await pitch();
    await ann.choose(card, "Camp.Action.hunt");
    await ann.choose(card, "Fate.Draw", { card: drawn });
    await bo.choose(card, "Camp.Action.scout");
    await bo.choose(card, "Fate.Draw", { card: "Queen of Pentacles" });
    expect(bo.notes(card)).toContain("Camp.Scout.great-success(Bea)");
    await sleep(card);
    expect([conditions(ADA), conditions(BEA)]).toEqual([ada, bea]);
  });
});

describe("the night", () => {
  it("lets one who has rations feed one who has none, and Stresses one who goes hungry", async () => {
    const { gm, ann, bo, pitch, give, item, conditions } = campsite();
    give(ADA, shipped("rations", { quantity: 2 }));
    const card = await pitch();
    await gm.choose(card, "Camp.Next.actions");
    expect(bo.options(card)).toEqual(["Camp.Fast"]);
    await bo.choose(card, "Camp.Fast");
    expect(conditions(BEA)).toEqual(["stressed"]);
    await bo.undo(card);
    await ann.choose(card, "Camp.Feed(Bea)");
    await ann.choose(card, "Camp.Eat");
    expect([conditions(BEA), bo.options(card), item(ADA, "rations")]).toEqual([[], [], undefined]);
  });

  it("gives no recovery after a second missed meal, and forgets the hunger after a meal", async () => {
    const { ann, pitch, sleep, table, sheet, feed, crawl } = campsite();
    table.edit(ADA, { bonds: [bond(BEA)] });
    expect(ann.options(await sleep(await pitch()))).toContain("Camp.Clear(Adventurer.Condition.stressed)");
    table.edit(ADA, { "lore.value": 1 });
    expect([ann.options(await sleep(await pitch())), sheet(ADA).lore.value]).toEqual([[], 1]);
    feed();
    await sleep(await pitch());
    expect([sheet(ADA).lore.value, crawl().hungry]).toEqual([4, []]);
  });

  it("is interrupted only by an encounter that is not crossed off, and which no patrol turns aside", async () => {
    const { gm, ann, pitch, sleep, feed, crossed } = campsite();
    feed();
    const night = async (cards: string, patrols = false) => {
      const card = await pitch();
      if (patrols) await ann.choose(card, "Camp.Action.patrol");
      return gm.options(await sleep(card, cards))[0];
    };
    const outcomes = [
      await night("XV"),
      await night("XVI"),
      await night("XVI"),
      await night("XVII, VI", true),
      await night("XVII, XVIII", true),
    ];
    expect(outcomes.map((next) => next === "Camp.Next.interrupted")).toEqual([false, true, false, false, true]);
    expect(crossed()).toEqual([15, 16, 6, 17]);
  });

  it("burns Bonds in the legal order, refills Lore, and is undone whole", async () => {
    const { gm, ann, pitch, sleep, feed, table, give, add, conditions, sheet, item, everything, world } = campsite();
    const mates = [BEA, ...["Cy", "Di", "Em"].map((name) => add(name, ADVENTURER, { away: true }))];
    feed();
    give(ADA, made("talent", "Hex", { wounded: true }));
    table.edit(ADA, { bonds: mates.map((mate) => bond(mate)), "resolve.value": 2, "lore.value": 0 });
    table.edit(ADA, { "conditions.stressed": true, "conditions.injured": true, "conditions.staggered": true });
    table.edit(BEA, { "conditions.staggered": true });
    const before = everything();
    const card = await sleep(await pitch(), "XX");
    expect([ann.options(card), sheet(ADA).lore.value, world.time - before.time]).toEqual([[], 0, 8 * 3600]);
    expect(
      [gm, ann].map((user) => JSON.stringify([user.notes(card), user.card(card).parts]).includes("Row 20")),
    ).toEqual([true, false]);
    await gm.choose(card, "Camp.Next.interrupted");
    expect([conditions(ADA), conditions(BEA), sheet(ADA).lore.value]).toEqual([
      ["stressed", "staggered", "injured"],
      [],
      4,
    ]);

    const [stressed, injured] = ["stressed", "injured"].map((id) => `Camp.Clear(Adventurer.Condition.${id})`);
    expect(ann.options(card)).toEqual([stressed, "Camp.Keep"]);
    await ann.choose(card, stressed, { bond: mates[2].uuid });
    expect([conditions(ADA), sheet(ADA).bonds.find(({ charged }) => !charged).name]).toEqual([["injured"], "Di"]);
    expect(ann.options(card)).toEqual([injured, "Camp.Regain", "Camp.Keep"]);
    for (const remedy of [injured, "Camp.Heal(Hex)", "Camp.Regain"]) await ann.choose(card, remedy);
    expect([conditions(ADA), item(ADA, "hex").wounded, sheet(ADA).resolve.value, ann.options(card)]).toEqual([
      [],
      false,
      3,
      [],
    ]);

    await gm.choose(card, "Camp.Next.recovery");
    expect(gm.card(card).state).toBe("settled");
    expect(await gm.undo(card, 0)).toBe("done");
    expect(everything()).toEqual(before);
  });

  it.each([
    [["bedroll", "tent", "firewood"], {}, [], false],
    [["bedroll", "tent", "firewood"], { fire: false }, ["Bea"], true],
    [["bedroll", "firewood"], {}, ["Bea"], false],
    [["firewood"], {}, ["Ada", "Bea"], true],
    [["firewood"], { sheltered: true }, [], true],
  ])("with %j in Ada's pack and %j, leaves %j Stressed", async (gear, values, stressed, hasWood) => {
    const { gm, pitch, sleep, feed, give, conditions, item } = campsite();
    feed();
    give(ADA, ...gear.map((slug) => shipped(slug)));
    await gm.choose(await sleep(await pitch()), "Camp.Next.recovery", values);
    expect([
      [ADA, BEA].filter((who) => conditions(who).length).map(({ name }) => name),
      !!item(ADA, "firewood"),
    ]).toEqual([stressed, hasWood]);
  });

  it("tells a hook of each who wakes", async () => {
    const { gm, pitch, sleep } = campsite();
    const card = await sleep(await pitch());
    CRAWL_HOOKS.push({ camp: (play, doc) => play.note(`${doc.name} sneezes`) });
    await gm.choose(card, "Camp.Next.recovery");
    CRAWL_HOOKS.pop();
    expect(gm.notes(card).slice(-2)).toEqual(["Ada sneezes", "Bea sneezes"]);
  });
});
