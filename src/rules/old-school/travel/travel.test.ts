import { describe, expect, it } from "vitest";
import { inForce } from "../modifiers.ts";
import { PARTY } from "../party.ts";
import { SPELL } from "../spells.ts";
import { made, shipped } from "../testing/content.ts";
import { ADA, BAND, BEA, GOBLIN } from "../testing/expedition.ts";
import { fraction, GOING } from "./journey.ts";
import { addMember, removeMember, ride } from "./muster.ts";
import { restATurn, restTheNight } from "./rest.ts";
import { rocks, trek } from "./testing/trek.ts";
import { countAfresh, pressOn } from "./travel.ts";

describe("members", () => {
  it("are in one party at most, and a move is undone whole", async () => {
    const { ann, add, sheet, state } = trek();
    const rivals = add("Rivals", PARTY, {}, ["ann"]);
    const before = state();
    const move = await ann.start(addMember, rivals, { member: ADA.uuid });
    expect([sheet(BAND).members, sheet(rivals).members]).toMatchObject([[BEA], [ADA]]);
    expect(ann.tab.warned).toHaveLength(1);
    await ann.undo(move);
    expect(state()).toEqual(before);
  });

  it("refuse a party, a repeat, and a player's claim on the GM's monster", async () => {
    const { ann, gm } = trek();
    const tried = async (member: string) => (await ann.start(addMember, BAND, { member })).result;
    expect(await tried(BAND.uuid)).toContain("NoTraveller");
    expect(await tried(ADA.uuid)).toBe("Members.Refused.Already(Ada, Band)");
    expect(await tried(GOBLIN.uuid)).toBe("Members.Refused.GMsMonster(Goblin)");
    expect((await gm.start(addMember, BAND, { member: GOBLIN.uuid })).result).toBe("done");
  });

  it("can be removed by name after being deleted, which puts the riders on foot", async () => {
    const { ann, table, beast, sheet, go, notes } = trek();
    const mule = await beast("Mule");
    await ann.start(ride, BAND, { member: ADA.uuid, mount: mule.uuid });
    expect((await ann.start(ride, BAND, { member: BEA.uuid, mount: ADA.uuid })).result).toContain("CannotRide");
    table.byHand({ type: "deleteActor", uuid: mule.uuid });
    expect((await go()).result).toBe("done");
    expect(notes(await ann.start(removeMember, BAND, { member: mule.uuid }))).toEqual(["Mule leaves Band."]);
    expect(sheet(BAND).members).toMatchObject([{ ...ADA, mount: "" }, BEA]);
  });
});

describe("pace", () => {
  it.each([
    [0, "2", "3"],
    [4, "1", "2"],
    [8, "½", "1"],
    [12, "⅓", "½"],
    [16, "⅓", "½"],
  ])("with %i slots on the slowest is %s rooms with care and %s quickly", async (slots, careful, quick) => {
    const { ann, give, go, choose, journey, time } = trek();
    give(BEA, rocks(slots));
    await go();
    expect([fraction(journey().rooms), time()]).toEqual([careful, 600]);
    await ann.start(countAfresh, BAND, {});
    choose({ gait: "quick" });
    await go();
    expect(fraction(journey().rooms)).toBe(quick);
  });

  it("names who sets it and warns the quick, and stops for whoever cannot move unless she is away or dead", async () => {
    const { ann, table, give, go, choose, read } = trek();
    give(BEA, rocks(4));
    choose({ gait: "quick" });
    expect(read(ann, await go()).slice(1)).toEqual([
      "2 rooms further | 2 rooms a turn. The pace is set by Bea.",
      expect.stringContaining("springs every trap"),
    ]);
    table.byHand({ type: "createItem", uuid: BEA.uuid, item: { ...rocks(16), _id: "more" } });
    expect((await go()).result).toContain("Journey.Stuck(Bea)");
    table.edit(BEA, { away: true });
    expect(read(ann, await go())[1]).toContain("3 rooms a turn");
    table.edit(BEA, { away: false, "hp.value": 0 });
    expect(read(ann, await go())[1]).toContain("3 rooms a turn");
    table.edit(ADA, { away: true });
    expect((await go()).result).toContain("Refused.Nobody(Band)");
  });

  it.each([
    ["clear", 3],
    ["road", 2],
    ["swamp", 6],
  ])("carries over exactly: at 1/3, a hex of %s takes %i days", async (terrain, days) => {
    const { ann, give, go, choose, journey, read, time } = trek();
    give(BEA, rocks(12));
    choose({ place: "wilds", terrain });
    for (let day = 1; day < days; day++) expect(read(ann, await go())[1]).toContain("Part of the way");
    expect(read(ann, await go())[1]).toContain("1 hex further");
    expect([fraction(journey().hexes), time()]).toEqual(["1", days * 86_400]);
  });

  it("is written in lowest terms", () => {
    expect([0, 8, 44, 48, 72].map(fraction)).toEqual(["0", "2/9", "1 + 2/9", "1⅓", "2"]);
  });

  it("is a whole number of 36ths in every terrain", () => {
    for (const { speed } of Object.values(GOING)) {
      for (const rate of [1 / 3, 1 / 2]) expect(rate * speed * 36).toBeCloseTo(Math.round(rate * speed * 36), 9);
    }
  });

  it("doubles for beasts and their riders, overland only", async () => {
    const { ann, table, beast, go, choose, read } = trek();
    table.edit(BEA, { away: true });
    const horse = await beast("Horse");
    await ann.start(ride, BAND, { member: ADA.uuid, mount: horse.uuid });
    expect(read(ann, await go())[1]).toContain("1 room a turn");
    choose({ place: "wilds" });
    expect(read(ann, await go())[1]).toContain("2 hexes a day");
  });

  it("leaves a cart outside a dungeon, with its stores, and its rider walks", async () => {
    const { ann, beast, give, go, choose, read, item, notes } = trek();
    const cart = await beast("Cart", { cart: true });
    give(cart, rocks(40), shipped("rations"));
    await ann.start(ride, BAND, { member: ADA.uuid, mount: cart.uuid });
    expect(read(ann, await go())[1]).toContain("2 rooms a turn");
    expect(notes(await ann.start(restTheNight, BAND, {}))).toContain("Ada goes hungry.");
    choose({ place: "wilds" });
    expect(read(ann, await go())[1]).toContain("½ hex a day. The pace is set by Cart.");
    expect(item(cart, "rations").quantity).toBe(5);
  });

  it("is in feet and miles without the pace table, where hurrying means nothing", async () => {
    const { ann, table, give, go, choose, read } = trek();
    table.settings.paceTable = false;
    give(BEA, rocks(4));
    choose({ gait: "quick" });
    expect(read(ann, await go()).slice(1)).toEqual([expect.stringContaining("90 feet further")]);
    choose({ place: "wilds", terrain: "forest" });
    expect(read(ann, await go())[1]).toContain("12 miles further");
  });
});

describe("rations", () => {
  it("come from her own, then the stores, then a companion, and the hungry are named", async () => {
    const { give, go, choose, notes } = trek();
    give(BEA, shipped("rations", { quantity: 4 }));
    give(BAND, shipped("rations", { quantity: 1 }));
    choose({ place: "wilds" });
    const meals = async () => notes(await go()).filter((note) => /eats|hungry/.test(note));
    expect(await meals()).toEqual([
      "Bea eats a ration, and has 3 left.",
      "Ada eats a ration from Band, which leaves 0.",
    ]);
    expect(await meals()).toEqual([
      "Bea eats a ration, and has 2 left.",
      "Ada eats a ration from Bea, which leaves 1.",
    ]);
    expect(await meals()).toEqual(["Bea eats a ration, and has 0 left.", "Ada goes hungry."]);
  });
});

describe("rest", () => {
  it("falls due after five turns, and skipping it costs 1 on attack and damage until it is taken", async () => {
    const { ann, table, go, journey, notes } = trek();
    const penalty = () => (["attack", "damage"] as const).flatMap((roll) => inForce(table.doc(ADA), 1e6, roll));
    for (let turn = 1; turn < 5; turn++) await go();
    expect(notes(await go()).join()).toContain("A rest is due");
    expect(penalty()).toEqual([]);
    await go();
    await go();
    expect(penalty()).toMatchObject([{ value: -1 }, { value: -1 }]);
    await ann.start(restATurn, BAND, {});
    expect([penalty(), journey().sinceRest, journey().turns]).toEqual([[], 0, 8]);
  });

  it("for a night feeds, heals the fed and gives back spells, as one step that the GM can undo", async () => {
    const { ann, gm, table, give, dice, hp, item, time, state } = trek();
    give(ADA, shipped("rations", { quantity: 1 }));
    give(BEA, made(SPELL, "Spark", { memorised: 1, spent: 1 }));
    for (const who of [ADA, BEA]) table.edit(who, { "hp.value": 4 });
    const before = state();
    dice(2);
    const night = await ann.start(restTheNight, BAND, {});
    expect([hp(ADA), hp(BEA), item(BEA, "spark").spent, item(ADA, "rations").quantity, time()]).toEqual([
      6, 4, 0, 0, 28_800,
    ]);
    expect(await ann.undo(night)).not.toBe("done");
    await gm.undo(night);
    expect(state()).toEqual(before);
  });
});

describe("rights", () => {
  it("make a player's travel wait for a GM, who alone can move the clock", async () => {
    const { gm, table, go, time } = trek();
    gm.leave();
    expect([(await go()).result, time()]).toEqual(["waiting", 0]);
    table.open("gm");
    await table.settle();
    expect(time()).toBe(600);
  });

  it("let the GM keep the lead", async () => {
    const { gm, table, go } = trek();
    table.edit(BAND, { "referee.leads": true });
    expect((await go()).result).toBe("Journey.Refused.Led(Band)");
    expect((await gm.start(pressOn, BAND, {})).result).toBe("done");
  });
});

it.each([1, 2, 3])("any journey is undone to where it began (seed %i)", async (seed) => {
  const { ann, gm, table, give, choose, state } = trek(seed);
  give(ADA, shipped("rations", { quantity: 5 }), rocks(table.random(16)));
  table.edit(BEA, { "hp.value": 1 });
  const before = state();
  const taken = [];
  for (let step = 0; step < 14; step++) {
    choose({ place: table.random(4) ? "dungeon" : "wilds", terrain: table.random(2) ? "hills" : "road" });
    taken.push(await ann.start([restATurn, restTheNight, countAfresh][table.random(14)] ?? pressOn, BAND, {}));
  }
  for (const action of taken.toReversed()) expect(await gm.undo(action)).toBe("done");
  choose({ place: "dungeon", terrain: "clear" });
  expect(state()).toEqual(before);
});
