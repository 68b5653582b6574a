import { describe, expect, it } from "vitest";
import { momentAt } from "../common/clock.ts";
import { ADA, BEA, THE_TABLE } from "../tarot/testing/guild.ts";
import { joinCrew, leaveCrew } from "./crew.ts";
import { orderDrink } from "./drinks.ts";
import { startNight } from "./hours.ts";
import { addPub, layOutInns, removePub, setRoutes } from "./map.ts";
import { pubsIn } from "./pub.ts";
import { startSetback } from "./setbacks.ts";
import { INNS, tableOf, TABLES } from "./testing/content.ts";
import { evening, town } from "./testing/evening.ts";
import { headFor, leadCrew } from "./travel.ts";
import { playTurn } from "./turn.ts";

const row = (table: string, number: number) => TABLES[table].rows[number - 1].name;
const inside = (number: number) => row("bearded-wench-situations", number);

describe("a night", () => {
  it("opens at 18:00 on a Situation, calls last orders at 01:00, and closes at 02:00", async () => {
    const { opening, outcomes, turn, world, night, order } = await evening();
    expect([outcomes(opening), momentAt(world.time).hour]).toEqual([[inside(7)], 18]);
    for (let hour = 19; hour <= 24; hour++) await turn("XV");
    expect(outcomes(await turn("XXI"))).toEqual(["Pubcrawl.Bells.LastCall(Pubcrawl.Hour(01, 00))"]);
    expect((await order(ADA, "bisque-chaser")).result).toBe("done");
    expect(outcomes(await turn("XV"))).toEqual(["Pubcrawl.Bells.Closing(Pubcrawl.Hour(02, 00))", "Pubcrawl.Over"]);
    expect([night().isOn, (await order(ADA)).result]).toEqual([false, "Pubcrawl.Refused.NoNight"]);
  });

  it("may start at another hour", async () => {
    const { gm, stack, pub, night, world } = await town();
    stack("I");
    await gm.start(startNight, THE_TABLE, { crew: [ADA.uuid], pub: pub("accords"), hour: 23 });
    expect([world.time / 3600, night().closes / 3600]).toEqual([23, 26]);
  });

  it("sells drinks from her own purse, and drains them by the gulp", async () => {
    const { ann, bo, sheet, mate, turn, table, gm } = await evening();
    await ann.start(orderDrink, ADA, { drink: "low-beam" });
    expect((await bo.start(orderDrink, ADA, { drink: "quench" })).result).toMatch(/NotYours/);
    table.edit(BEA, { gold: 2 });
    expect((await bo.start(orderDrink, BEA, { drink: "quench" })).result).toBe(
      "Pubcrawl.Refused.TooDear(Bea, Quench, Pubcrawl.Purse(3), Pubcrawl.Purse(2))",
    );
    expect([sheet(ADA).gold, mate(ADA).gulps]).toEqual([18, 2]);
    expect(gm.notes(await turn("XIV", "King of Cups"))).toEqual([
      "Pubcrawl.Note.Suspicion(Bea)",
      "Pubcrawl.Note.Gulp(Ada, Low Beam)",
    ]);
    expect(gm.notes(await turn("VIII", "King of Cups"))).toContain("Pubcrawl.Note.Drained(Ada, Low Beam)");
  });

  it("takes back a whole Turn with one Undo, answers and all", async () => {
    const { gm, order, deal, table, sheet, state, pub } = await evening();
    await order(ADA);
    await gm.start(leadCrew, THE_TABLE, { pub: pub("gilded-pentacle") });
    deal("VIII", "2 of Cups", "III");
    const snapshot = () => structuredClone([sheet(ADA), sheet(THE_TABLE), table.server.state.time]);
    const before = snapshot();
    const at = await gm.start(playTurn, THE_TABLE, { turn: 1 });
    expect((await gm.start(playTurn, THE_TABLE, { turn: 1 })).result).toBe("Pubcrawl.Refused.Played(1)");
    await gm.choose(at, "Fate.Stand");
    expect(state(ADA)).toBe("tipsy");
    await gm.undo(at, 0);
    expect(snapshot()).toEqual(before);
  });

  it("goes on past an open choice, and passes over someone who is away", async () => {
    const { order, turn, table, mate, ann, state } = await evening();
    await order(ADA);
    await order(BEA);
    table.edit(BEA, { away: true });
    const open = await turn("VIII", "2 of Cups");
    expect([(await turn("XV")).result, mate(BEA).gulps]).toEqual(["done", 2]);
    await ann.choose(open, "Fate.Stand");
    expect(state(ADA)).toBe("tipsy");
  });

  it("asks for every card from a real deck", async () => {
    const { gm, ann, order, table, state, outcomes, pub } = await evening();
    table.settings.realDeck = true;
    await order(ADA);
    await gm.start(leadCrew, THE_TABLE, { pub: pub("gilded-pentacle") });
    const at = await gm.start(playTurn, THE_TABLE, { card: "Strength" });
    await gm.choose(at, "Fate.Draw", { card: "IX" });
    await ann.choose(at, "Fate.Draw", { card: "2 of Cups" });
    await ann.choose(at, "Fate.Stand");
    expect([outcomes(at)[0], state(ADA)]).toEqual([row("gilded-pentacle-situations", 2), "tipsy"]);
  });

  it("lets people leave, and join where the crew has been", async () => {
    const { bo, pub, mate } = await evening();
    await bo.start(leaveCrew, BEA, {});
    expect((await bo.start(joinCrew, BEA, { pub: pub("accords") })).result).toMatch(/NotVisited/);
    await bo.start(joinCrew, BEA, { pub: pub("bearded-wench") });
    expect(mate(BEA).at).toBe(pub("bearded-wench"));
  });
});

describe("Setbacks", () => {
  it("replace a used row with the spares in order, and then repeat", async () => {
    const { turn, outcomes } = await evening();
    const drawn = [];
    for (const major of ["VII", "II", "II", "II", "VII", "I"]) drawn.push(...outcomes(await turn(major)));
    expect(drawn).toEqual([8, 2, 10, 10, 9, 1].map(inside));
  });

  it("meet a split crew in each place, and only a first entry draws a Situation", async () => {
    const { turn, outcomes, bo, ann, pub, mate, order } = await evening();
    expect((await bo.start(headFor, BEA, { pub: pub("white-hart") })).result).toMatch(/NoRoute/);
    await bo.start(headFor, BEA, { pub: pub("malicious-mallard") });
    expect((await order(BEA)).result).toMatch(/OnTheWay/);
    expect(outcomes(await turn("III"))).toEqual([inside(3), row("malicious-mallard-sidetracks", 3)]);
    await ann.start(headFor, ADA, { pub: pub("malicious-mallard") });
    expect(outcomes(await turn("VIII", "XVI"))).toEqual([row("malicious-mallard-situations", 2)]);
    expect([outcomes(await turn("VIII")), mate(ADA).at, mate(ADA).to]).toEqual([[], pub("malicious-mallard"), ""]);
  });

  it("let her turn back, for as long as she has walked", async () => {
    const { turn, bo, pub, mate } = await evening();
    const [wench, mallard] = [pub("bearded-wench"), pub("malicious-mallard")];
    await bo.start(headFor, BEA, { pub: mallard });
    await bo.start(headFor, BEA, { pub: wench });
    expect(mate(BEA)).toMatchObject({ at: wench, to: "" });
    await bo.start(headFor, BEA, { pub: mallard });
    await turn("XV");
    await bo.start(headFor, BEA, { pub: wench });
    expect(mate(BEA)).toMatchObject({ at: mallard, to: wench, turnsLeft: 1 });
  });

  it("keep what follows GM: from the players", async () => {
    const { turn, shown, ann } = await evening();
    const at = await turn("II");
    expect(shown(at).join()).toContain("pregnant");
    expect(shown(at, ann).join()).toMatch(/moving in her pack\.$/);
  });
});

describe("the map", () => {
  it("ships six inns, each with drinks of every size, people, and enough rows", () => {
    expect(TABLES["six-inns"].rows.map(({ name }) => name).sort()).toEqual(INNS.map(({ name }) => name).sort());
    expect(INNS).toHaveLength(6);
    for (const { system } of INNS) {
      expect(new Set(system.drinks.map(({ size }) => size)).size).toBe(3);
      expect([system.keeper, system.regulars]).not.toContain("");
      expect(TABLES[system.situations].rows.length).toBeGreaterThanOrEqual(9);
      expect(TABLES[system.sidetracks].rows.length).toBeGreaterThanOrEqual(7);
    }
  });

  it.each([
    [11, ["3", "9", "10", "11", "12", "12"]],
    [3, ["3", "3", "3", "3", "3", "3"]],
  ])("takes a GM's own pub with a table of %i rows that starts at 2", async (length, expected) => {
    const { gm, table, world, deal, outcomes } = await evening();
    const rows = Array.from({ length }, (_, index) => ({ name: String(index + 2) }));
    table.rollTables["RollTable.own"] = { ...tableOf("RollTable.own", rows, 2), formula: "2d6" };
    table.packedItems["Item.own"] = { ...INNS[0], system: { ...INNS[0].system, situations: "RollTable.own" } };
    await gm.start(addPub, THE_TABLE, { from: "Item.own", x: 5, y: 5 });
    const drawn = [];
    for (const major of ["II", "IX", "XVI", "II", "II", "II"]) {
      deal(major);
      drawn.push(
        ...outcomes(await gm.start(startSetback, THE_TABLE, { pub: pubsIn(world).at(-1)._id, setback: "situations" })),
      );
    }
    expect(drawn).toEqual(expected);
  });

  it("plays on in a pub with no table, keeps one that is in use, and restores a missing inn", async () => {
    const { gm, world, pub, night, turn, shown } = await evening();
    await gm.start(addPub, THE_TABLE, { name: "The Shed", x: 5, y: 5 });
    const shed = pubsIn(world).at(-1)._id;
    await gm.start(setRoutes, THE_TABLE, { pub: shed, routes: [{ to: pub("bearded-wench"), turns: 1 }] });
    await gm.start(leadCrew, THE_TABLE, { pub: shed });
    expect(shown(await turn("I", "II"))).toContain("Pubcrawl.NoTable.situations(The Shed)");
    expect((await gm.start(removePub, THE_TABLE, { pub: shed })).result).toMatch(/Occupied/);
    await gm.start(removePub, THE_TABLE, { pub: pub("accords") });
    expect(night().routes).toHaveLength(6);
    await gm.start(layOutInns, THE_TABLE, {});
    expect([pubsIn(world).length, night().routes.length]).toEqual([7, 9]);
  });
});
