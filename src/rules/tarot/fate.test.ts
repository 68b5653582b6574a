import { describe, expect, test as it } from "vitest";
import { CARDS } from "./cards.ts";
import { cardsOut, maySeeCard } from "./decks.ts";
import { callTest, test } from "./fate-tests.ts";
import { drawCard, shuffleDeck } from "./free-draws.ts";
import { ADA, BEA, guild, THE_TABLE } from "./testing/guild.ts";

const discarded = (ids: readonly string[]) =>
  ids.map((id) => ({ id, reversed: false, place: "discard", holder: "", seenBy: [] }));

describe("a Test of Fate", () => {
  it("offers a push after a failure, once, and the pushed result takes the first one's place", async () => {
    const { ann, stack, outcomes, out } = guild();
    stack("9 of Cups", "2 of Wands");
    const card = await ann.start(test, ADA, { suit: "swords" });
    expect([outcomes(card), ann.card(card).state]).toEqual([["Fate.Verdict.failure"], "settled"]);
    await ann.choose(card, "Fate.Push");
    expect([outcomes(card), ann.options(card), out()]).toEqual([["Fate.Verdict.success"], [], ["cups-9", "wands-2"]]);
    await ann.undo(card);
    await ann.choose(card, "Fate.Push");
    expect(out()).toEqual(["cups-9", "wands-2"]);
  });

  it("has favor once from any number of sources, and none if anything is against her", async () => {
    const { ann, stack, table, sheet } = guild();
    const total = async (card: string, input: object) => {
      stack(card);
      return ann.card(await ann.start(test, ADA, { suit: "swords", ...input })).parts[1].total;
    };
    expect(await total("5 of Cups", { motif: "Silent Friar", helper: BEA.uuid, resolve: true })).toBe(12);
    expect(sheet(ADA).resolve.value).toBe(3);
    table.edit(ADA, { effects: [{ id: "exhaust", source: "" }] });
    expect(await total("5 of Wands", {})).toBe(6);
    expect(await total("5 of Swords", { motif: "Silent Friar", favor: 1 })).toBe(9);
  });

  it("refuses Resolve or a motif that she does not have, and draws nothing", async () => {
    const { ann, table, out } = guild();
    table.edit(ADA, { "resolve.value": 0 });
    expect((await ann.start(test, ADA, { suit: "cups", resolve: true })).result).toMatch(/NoResolve/);
    expect((await ann.start(test, ADA, { suit: "cups", motif: "Pope" })).result).toMatch(/NoSuchMotif/);
    expect(out()).toEqual([]);
  });

  it("takes a card from a real deck by name", async () => {
    const { ann, outcomes, table } = guild();
    table.settings.realDeck = true;
    expect((await ann.start(test, ADA, { suit: "cups", card: "The Tower" })).result).toMatch(/WrongDeck/);
    const card = await ann.start(test, ADA, { suit: "cups", card: "3 of cups" });
    expect(await ann.choose(card, "Fate.Push", { card: "three of Cups" })).toMatch(/InUse/);
    await ann.choose(card, "Fate.Push", { card: "the fool" });
    expect(outcomes(card)).toEqual(["Fate.Verdict.great-failure"]);
  });

  it("for a group is taken by the best and the worst, and follows an Undo", async () => {
    const { gm, ann, bo, add, stack, outcomes } = guild();
    const middling = add("Cat", "adventurer", { attributes: { swords: 2 } });
    const to = [middling, BEA, ADA].map(({ uuid }) => uuid);
    const card = await gm.start(callTest, THE_TABLE, { to, suit: "swords", asGroup: true });
    expect(gm.card(card).places.map(({ chooser }) => chooser.name)).toEqual(["Ada", "Bea"]);
    stack("10 of Swords", "2 of Cups", "3 of Cups");
    await ann.choose(card, "Fate.Draw");
    await bo.choose(card, "Fate.Draw");
    await bo.choose(card, "Fate.Push");
    expect(outcomes(card).at(-1)).toBe("Fate.Group.tight");
    await bo.undo(card);
    await bo.choose(card, "Fate.Stand");
    expect(outcomes(card).at(-1)).toBe("Fate.Group.success");
  });
});

describe("the decks", () => {
  it("are both reshuffled by the Fool, and Undo lays the piles out again", async () => {
    const { ann, gm, stack, table, out } = guild();
    table.edit(THE_TABLE, { cards: discarded(["cups-2", "major-5"]) });
    stack("The Fool");
    const card = await ann.start(test, ADA, { suit: "swords" });
    expect(out()).toEqual([]);
    await gm.undo(card, 0);
    expect(out()).toEqual(["cups-2", "major-5"]);
  });

  it("with one card left, reshuffle only the other discards for her push", async () => {
    const { ann, table, out } = guild(1);
    table.edit(THE_TABLE, { cards: discarded(CARDS.minor.filter((id) => id !== "cups-2")) });
    const card = await ann.start(test, ADA, { suit: "swords" });
    table.dice.push(1);
    await ann.choose(card, "Fate.Push");
    expect(out()).toEqual(["cups-2", "swords-1"]);
  });

  it("never give two players the same card, even on the same die at the same moment", async () => {
    const { ann, bo, table, out } = guild(1);
    table.dice.push(5, 5, 5);
    await Promise.all([ann.start(test, ADA, { suit: "cups" }), bo.start(test, BEA, { suit: "cups" })]);
    expect(out()).toEqual(["swords-5", "swords-6"]);
  });

  it("make a draw wait for a GM", async () => {
    const { ann, gm, out } = guild(1);
    gm.leave();
    expect([(await ann.start(test, ADA, { suit: "cups" })).result, out()]).toEqual(["waiting", []]);
  });

  it("keep a privately drawn card face down on the pile", async () => {
    const { ann, bo, gm, stack, world } = guild();
    stack("4 of Cups");
    await ann.start(test, ADA, { suit: "cups" }, { mode: "blind" });
    expect([gm, ann, bo].map(({ viewer }) => maySeeCard(viewer, cardsOut(world)[0]))).toEqual([true, false, false]);
  });

  it("let anyone turn a minor, and only the GM a major or a reshuffle", async () => {
    const { ann, gm, stack, out } = guild();
    stack("4 of Cups");
    await ann.start(drawCard, THE_TABLE, { deck: "minor" });
    expect((await ann.start(drawCard, THE_TABLE, { deck: "major" })).result).toBe("Refused.GMOnly");
    expect((await ann.start(shuffleDeck, THE_TABLE, { deck: "minor" })).result).toBe("Refused.GMOnly");
    expect(out()).toEqual(["cups-4"]);
    await gm.start(shuffleDeck, THE_TABLE, { deck: "minor" });
    expect(out()).toEqual([]);
  });
});
