import { describe, expect, it } from "vitest";
import { test } from "../fate-tests.ts";
import { fight } from "../testing/fight.ts";
import { ADA, BEA, guild, shipped } from "../testing/guild.ts";
import { bringPlague } from "./visitation.ts";

const BITE = "Plague.Bite.Yes";

async function swarmed(kit) {
  await kit.gm.start(bringPlague, ADA, { plague: "afflictions/wild-swarm" });
  return { ...kit, offers: (card) => kit.gm.options(card).filter((label) => label === BITE).length };
}

describe("the wild swarm", () => {
  it("offers the GM 1 Wound for anyone's court card, which can be undone", async () => {
    const { gm, ann, bo, stack, sheet } = await swarmed(guild());
    stack("Queen of Cups");
    const card = await bo.start(test, BEA, { suit: "cups" });
    expect([ann.options(card), bo.options(card)]).toEqual([[], []]);
    await gm.choose(card, BITE);
    await ann.choose(card, "Adventurer.Condition.staggered");
    expect([sheet(ADA).conditions.staggered, ann.options(card)]).toEqual([true, []]);
    await gm.undo(card, 1);
    await gm.choose(card, "Plague.Bite.No");
    expect([sheet(ADA).conditions.staggered, ann.options(card)]).toEqual([false, []]);
  });

  it.each([
    ["10 of Cups", "2 of Cups", 0],
    ["10 of Cups", "King of Cups", 1],
    ["Page of Cups", "King of Cups", 1],
  ])("in a test of %s pushed with %s, stirs %i times", async (first, second, count) => {
    const { bo, stack, offers } = await swarmed(guild());
    stack(first, second);
    const card = await bo.start(test, BEA, { suit: "swords" });
    await bo.choose(card, "Fate.Push");
    expect(offers(card)).toBe(count);
  });

  it("sleeps through a test that the GM cannot see", async () => {
    const { bo, stack } = await swarmed(guild());
    stack("King of Cups");
    expect(bo.card(await bo.start(test, BEA, { suit: "cups" }, { mode: "self" })).places).toEqual([]);
  });

  it("stirs once a round, and again if that card is taken back", async () => {
    const { gm, bo, open, act, newRound, stack, offers } = await swarmed(await fight());
    await open();
    await gm.undo(await act(ADA, "swords-11", "trivial"));
    expect(offers(await act(ADA, "swords-12", "trivial"))).toBe(1);
    stack("King of Wands");
    expect(offers(await bo.start(test, BEA, { suit: "wands" }))).toBe(0);
    expect(offers(await newRound())).toBe(0);
    await open();
    expect(offers(await act(ADA, "swords-13", "trivial"))).toBe(1);
  });

  it("answers an Initiative, or an action that posts no card, as the round ends", async () => {
    const { open, act, newRound, give, offers } = await swarmed(await fight());
    await open("cups-11", "major-20");
    expect(offers(await newRound())).toBe(1);
    await open("cups-1", "major-10", "cups-2");
    expect(offers(await newRound())).toBe(0);
    give(ADA, shipped("sword", { at: "belt" }));
    await open("cups-1", "major-10", "cups-2");
    await act(ADA, "swords-12", "pullFromBelt");
    expect(offers(await newRound())).toBe(1);
  });
});
