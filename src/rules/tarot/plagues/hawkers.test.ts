import { describe, expect, it } from "vitest";
import { camp } from "../crawl/camp.ts";
import { crawlOn } from "../crawl/crawling.ts";
import { crowdIn } from "../crawl/state.ts";
import { crawlers, lit } from "../crawl/testing/crawlers.ts";
import { callTest, test } from "../fate-tests.ts";
import { ADA, BEA, GHOUL, THE_TABLE } from "../testing/guild.ts";
import { bringHawkers, dismissHawkers, hearOffer } from "./hawkers.ts";
import { shippedRows } from "./testing/mishaps.ts";

function market() {
  const kit = crawlers();
  const { table, gm, ann, world, stack } = kit;
  table.rollTables.meatgrinder = shippedRows("meatgrinders/meatgrinder");
  return {
    ...kit,
    count: () => crowdIn(world)?.count,
    heard: (card) => kit.reads(ann, card).filter((text) => text.startsWith("Hawker.Shouts")),
    bring(input = {}) {
      stack("3 of Cups", 1);
      return gm.start(bringHawkers, THE_TABLE, input);
    },
    watch(...dice) {
      stack(...dice);
      return gm.start(crawlOn, THE_TABLE, {});
    },
  };
}

describe("the Skull Hawkers", () => {
  it("come from the sample Meatgrinder, 10 and the top discard strong, until Undo", async () => {
    const { gm, ann, stack, watch, count, heard, everything } = market();
    stack("King of Swords");
    await ann.start(test, ADA, { suit: "swords" });
    const before = everything();
    const card = await watch("XV", 2);
    expect([count(), heard(card)]).toEqual([24, [expect.stringContaining("FOUR COINS!")]]);
    await gm.undo(card);
    expect(everything()).toEqual(before);
  });

  it("come when the GM likes, one crowd at a time, and shout until she sends them away", async () => {
    const { gm, ann, bring, stack, count, heard } = market();
    expect((await ann.start(bringHawkers, THE_TABLE, {})).result).toContain("GMOnly");
    expect((await bring({ denizen: GHOUL.uuid })).result).toContain("NoCrowd(Ghoul)");
    expect(heard(await bring())).toEqual([expect.stringContaining("NICE SKULL!")]);
    expect((await gm.start(bringHawkers, THE_TABLE, {})).result).toContain("Refused.Here");
    stack(3);
    expect(heard(await ann.start(hearOffer, THE_TABLE, {}))).toEqual([expect.stringContaining("BUY ONE SKULL")]);
    expect((await ann.start(dismissHawkers, THE_TABLE, {})).result).toContain("GMOnly");
    const gone = await gm.start(dismissHawkers, THE_TABLE, {});
    expect((await ann.start(hearOffer, THE_TABLE, {})).result).toContain("Refused.Gone");
    await gm.undo(gone);
    expect(count()).toBe(13);
  });

  it("double each draw, but two gutterings are one", async () => {
    const { gm, give, item, bring, watch, crossed, heard } = market();
    give(ADA, lit("torch", 3));
    await bring();
    expect(heard(await watch("VIII", "XIX", 4))).toEqual([expect.stringContaining("ONE CAREFUL OWNER!")]);
    await watch("I", "II", 1);
    expect([crossed(), item(ADA, "torch").flickers.value]).toEqual([[8, 19], 2]);
    await gm.start(dismissHawkers, THE_TABLE, {});
    expect([heard(await watch("IX")), crossed()]).toEqual([[], [8, 19, 9]]);
  });

  it("fail a quiet test with no card, push or Resolve, and leave any other alone", async () => {
    const { gm, ann, bring, stack, outcomes, out, sheet } = market();
    await bring();
    const card = await ann.start(test, ADA, { suit: "swords", quiet: true, resolve: true });
    expect([outcomes(card), ann.options(card)]).toEqual([["Fate.Drowned(Ada)"], []]);
    expect([out(), sheet(ADA).resolve.value]).toEqual([["cups-3"], 4]);
    stack("King of Cups");
    expect(outcomes(await ann.start(test, ADA, { suit: "swords" }))).toEqual(["Fate.Verdict.success"]);
    await gm.start(dismissHawkers, THE_TABLE, {});
    stack("Queen of Cups");
    expect(outcomes(await ann.start(test, ADA, { suit: "swords", quiet: true }))).toEqual(["Fate.Verdict.success"]);
  });

  it("fail a group's stealth, and quiet work at camp", async () => {
    const { gm, ann, bo, bring, outcomes } = market();
    await bring();
    const call = await gm.start(callTest, THE_TABLE, {
      to: [ADA.uuid, BEA.uuid],
      suit: "cups",
      asGroup: true,
      quiet: true,
    });
    for (const player of [ann, bo]) await player.choose(call, "Fate.Draw");
    expect(outcomes(call).at(-1)).toBe("Fate.Group.failure");

    const card = await gm.start(camp, THE_TABLE, {});
    await ann.choose(card, "Camp.Action.scout");
    await bo.choose(card, "Camp.Action.rest");
    expect(gm.notes(card)).toEqual([expect.stringContaining("Camp.Note.Drowned(Ada"), "Camp.Told.rest(Bea)"]);
    expect(ann.options(card)).toEqual([]);
  });
});
