import { describe, expect, it } from "vitest";
import { made } from "../common/testing/content.ts";
import { SUITS } from "../tarot/cards.ts";
import { favorsOn, netFavor } from "../tarot/favor.ts";
import { GEAR } from "../tarot/items.ts";
import { ADA, BEA, THE_TABLE } from "../tarot/testing/guild.ts";
import { joinCrew, leaveCrew } from "./crew.ts";
import { brace, drinkWater } from "./drinks.ts";
import { endNight, sleepItOff } from "./hours.ts";
import { evening } from "./testing/evening.ts";
import { headFor } from "./travel.ts";

const GUTTER = "VIII";

/** Ada, in this state, fails a test on this card and lets it stand. */
async function failing(state, card: string, prepare = (_game) => {}, ...later) {
  const game = await evening();
  await game.make(ADA, state);
  await game.order(ADA);
  prepare(game);
  const at = await game.turn(GUTTER, card);
  game.deal(...later);
  await game.ann.choose(at, "Fate.Stand");
  return { ...game, at };
}

const favors = ({ table }) => SUITS.map((suit) => netFavor(favorsOn(table.doc(ADA), table.server.state.time, suit)));

describe("the Sobriety table", () => {
  const cells = SUITS.flatMap((suit) => [`2 of ${suit}`, `2 of ${suit}, reversed`]);

  it.each(cells)("makes the Sober Tipsy on the %s", async (card) => {
    expect((await failing("sober", card)).state(ADA)).toBe("tipsy");
  });

  it.each(SUITS)("makes the Tipsy Drunk on upright %s", async (suit) => {
    expect((await failing("tipsy", `2 of ${suit}`)).state(ADA)).toBe("drunk");
  });

  it("has the Tipsy belch or lose Resolve on reversed Swords, and belch if she has none", async () => {
    const { ann, at, sheet, state } = await failing("tipsy", "2 of Swords, reversed");
    await ann.choose(at, "Sobriety.Option.belch");
    expect([ann.notes(at).at(-1), sheet(ADA).resolve.value]).toEqual(["Sobriety.Note.Belches(Ada)", 4]);
    await ann.undo(at);
    await ann.choose(at, "Sobriety.Option.resolve");
    expect([sheet(ADA).resolve.value, state(ADA)]).toEqual([3, "tipsy"]);

    const spent = await failing("tipsy", "2 of Swords, reversed", ({ table }) =>
      table.edit(ADA, { "resolve.value": 0 }),
    );
    expect([spent.ann.notes(spent.at).at(-1), spent.ann.options(spent.at)]).toEqual(["Sobriety.Note.Belches(Ada)", []]);
  });

  it("gives the Tipsy disfavor on Pentacles for one Turn on reversed Pentacles", async () => {
    const game = await failing("tipsy", "2 of Pentacles, reversed");
    expect(favors(game)).toEqual([0, -1, 0, 1]);
    await game.turn("XV");
    expect(favors(game)).toEqual([0, 0, 0, 1]);
  });

  it.each([
    [2, { arrows: 20, lute: 1 }],
    [3, { anvil: 1, arrows: 8, lute: 1 }],
    [5, { anvil: 1, arrows: 20 }],
    [6, { anvil: 1, arrows: 20, lute: 1 }],
  ])("empties pack slot %i of the Tipsy on reversed Cups", async (value, left) => {
    const gear = [
      made(GEAR, "Lute", { at: "pack" }),
      made(GEAR, "Axe", { at: "belt" }),
      made(GEAR, "Arrows", { at: "pack", quantity: 20, bundle: 12 }),
      made(GEAR, "Anvil", { at: "pack", slots: 2 }),
    ];
    const { table, state } = await failing("tipsy", `${value} of Cups, reversed`, ({ give }) => give(ADA, ...gear));
    const has = Object.fromEntries(table.doc(ADA).items.map(({ _id, system }) => [_id, system.quantity]));
    expect([has, state(ADA)]).toEqual([{ axe: 1, ...left }, "tipsy"]);
  });

  it("gives the Tipsy 1 Resolve on reversed Wands", async () => {
    const { sheet, state } = await failing("tipsy", "2 of Wands, reversed", ({ table }) =>
      table.edit(ADA, { "resolve.value": 1 }),
    );
    expect([sheet(ADA).resolve.value, state(ADA)]).toEqual([2, "tipsy"]);
  });

  it.each(cells.slice(0, 6))("puts the Drunk in Blackout on the %s", async (card) => {
    expect((await failing("drunk", card, undefined, "King of Cups")).state(ADA)).toBe("blackout");
  });

  it.each([
    ["2 of Wands", 1, "tipsy"],
    ["2 of Wands, reversed", 2, "drunk"],
  ])("lets the Drunk vomit on the %s, and a d4 of %i leaves her %s", async (card, face, after) => {
    const { ann, at, deal, state } = await failing("drunk", card);
    deal(face);
    await ann.choose(at, "Sobriety.Option.vomit");
    expect(state(ADA)).toBe(after);
  });

  it("lets the Drunk take a Wound instead", async () => {
    const { ann, at, sheet, state } = await failing("drunk", "2 of Wands");
    await ann.choose(at, "Sobriety.Option.wound");
    await ann.choose(at, "Adventurer.Condition.staggered");
    expect([sheet(ADA).conditions.staggered, state(ADA)]).toEqual([true, "drunk"]);
  });

  it.each([
    ["sober", "tipsy"],
    ["tipsy", "drunk"],
    ["drunk", "blackout"],
  ])("moves the %s on to %s on the Fool", async (before, after) => {
    expect((await failing(before, "The Fool, reversed", undefined, "King of Cups")).state(ADA)).toBe(after);
  });

  it("reads the pushed card, and counts a great failure as a plain one", async () => {
    const { make, order, turn, stack, ann, state } = await evening();
    await make(ADA, "tipsy");
    await order(ADA);
    const at = await turn(GUTTER, "2 of Cups, reversed");
    stack("3 of Cups");
    await ann.choose(at, "Fate.Push");
    expect(state(ADA)).toBe("drunk");
  });

  it.each([
    ["sober", [0, 0, 0, 0]],
    ["tipsy", [0, 0, 0, 1]],
    ["drunk", [-1, -1, -1, 0]],
    ["blackout", [-1, -1, -1, -1]],
  ])("sways every test of the %s", async (state, expected) => {
    const game = await evening();
    await game.make(ADA, state);
    expect(favors(game)).toEqual(expected);
  });
});

describe("a Sobriety test", () => {
  const totals = ({ gm }, at) => gm.card(at).parts.flatMap(({ total }) => total ?? []);

  it("is for those who drank, with disfavor for a second drink, and favor for Resolve", async () => {
    const game = await evening();
    const { order, turn, ann, sheet, state } = game;
    await order(ADA);
    expect(totals(game, await turn(GUTTER, "King of Cups"))).toEqual([18]);
    await order(ADA, "bisque-chaser");
    expect(totals(game, await turn(GUTTER, "King of Cups"))).toEqual([15]);
    expect(totals(game, await turn(GUTTER))).toEqual([]);
    await order(ADA, "bisque-chaser");
    await ann.start(brace, ADA, { braced: true });
    expect(totals(game, await turn(GUTTER, "King of Cups"))).toEqual([21]);
    expect([sheet(ADA).resolve.value, game.mate(ADA).braced, state(ADA)]).toEqual([3, false, "sober"]);
  });

  it("comes every Turn only if the world says so", async () => {
    const game = await evening();
    await game.order(ADA);
    expect(totals(game, await game.turn("XV"))).toEqual([]);
    game.table.settings.sobrietyTests = "everyTurn";
    expect(totals(game, await game.turn("XV", "King of Cups"))).toEqual([18]);
    expect(totals(game, await game.turn(GUTTER, "King of Cups"))).toEqual([18]);
  });
});

describe("sobering up", () => {
  it("takes one step at each Gutter for water alone, and ends Hungover after Drunk", async () => {
    const game = await evening();
    const { make, turn, ann, bo, state, isHungover } = game;
    await make(ADA, "drunk");
    await make(BEA, "tipsy");
    await ann.start(drinkWater, ADA, {});
    await bo.start(drinkWater, BEA, {});
    await turn("XV");
    await turn("XV");
    expect(state(ADA)).toBe("drunk");
    await turn(GUTTER);
    expect([state(ADA), state(BEA), isHungover(BEA)]).toEqual(["tipsy", "sober", false]);
    await turn(GUTTER);
    expect([state(ADA), isHungover(ADA), favors(game)]).toEqual(["sober", true, [-1, -1, -1, -1]]);
  });

  it("is cancelled by alcohol, and does nothing in Blackout", async () => {
    const { make, turn, order, ann, bo, state } = await evening();
    await make(ADA, "tipsy");
    await make(BEA, "blackout");
    await ann.start(drinkWater, ADA, {});
    await bo.start(drinkWater, BEA, {});
    await turn("XV", "2 of Cups");
    await order(ADA, "bisque-chaser");
    await turn("XV", "2 of Cups");
    await turn(GUTTER, "2 of Cups");
    expect([state(ADA), state(BEA)]).toEqual(["tipsy", "blackout"]);
  });

  it("takes a night's rest to be Sober, and another to lose the hangover", async () => {
    const { make, gm, state, isHungover } = await evening();
    await make(ADA, "blackout");
    await make(BEA, "tipsy");
    await gm.start(endNight, THE_TABLE, {});
    await gm.start(sleepItOff, THE_TABLE, {});
    expect([state(ADA), isHungover(ADA), state(BEA), isHungover(BEA)]).toEqual(["sober", true, "sober", false]);
    await gm.start(sleepItOff, THE_TABLE, {});
    expect(isHungover(ADA)).toBe(false);
  });
});

describe("Blackout", () => {
  it.each([
    ["2 of Swords", "gm"],
    ["The Fool", "gm"],
    ["2 of Pentacles", BEA.uuid],
    ["2 of Cups", ""],
    ["2 of Wands", ""],
  ])("takes no test, and on the %s hands her to '%s'", async (card, playedBy) => {
    const { make, order, turn, mate, outcomes } = await evening();
    await make(ADA, "blackout");
    await order(ADA);
    await turn("XV", card.includes("Swords") ? "2 of Cups" : "2 of Swords");
    expect([outcomes(await turn(GUTTER, card)), mate(ADA).playedBy]).toEqual([[], playedBy]);
  });

  it("lets her own player pick among several others", async () => {
    const { add, gm, ann, pub, make, turn, mate } = await evening();
    const cat = add("Cat", "adventurer");
    await gm.start(joinCrew, cat, { pub: pub("bearded-wench") });
    await make(ADA, "blackout");
    await ann.choose(await turn("XV", "2 of Pentacles"), "Blackout.Other(Cat)");
    expect(mate(ADA).playedBy).toBe(cat.uuid);
  });

  it("has the GM draw her fate when she is left alone, or leaves", async () => {
    const { gm, bo, pub, make, turn, mate } = await evening();
    await make(ADA, "blackout");
    await bo.start(headFor, BEA, { pub: pub("malicious-mallard") });
    const choices = ["Hangover.By.major", "Hangover.By.die"];
    expect([gm.options(await turn("XV")), mate(ADA)]).toEqual([choices, undefined]);
    await make(BEA, "blackout");
    expect(gm.options(await bo.start(leaveCrew, BEA, {}))).toEqual(choices);
    expect((await bo.start(joinCrew, BEA, { pub: pub("bearded-wench") })).result).toMatch(/Refused.Lost/);
  });
});
