import { expect, it } from "vitest";
import { advanceClock } from "../../common/clock.ts";
import { camp } from "../crawl/camp.ts";
import { crawlers } from "../crawl/testing/crawlers.ts";
import { ADA, BEA, shipped, THE_TABLE } from "../testing/guild.ts";
import { markBond } from "./bonds.ts";

function quickGuild() {
  const kit = crawlers();
  Object.assign(kit.table.settings, { quickBonds: true, realDeck: true });
  kit.table.edit(ADA, { "resolve.value": 1 });
  return {
    ...kit,
    resolve: () => kit.sheet(ADA).resolve.value,
    charge: () => kit.ann.start(markBond, ADA, { mate: BEA.uuid, charged: true }),
  };
}

it("restores 1 Resolve for each charge, and holds nothing", async () => {
  const { ann, charge, resolve, sheet } = quickGuild();
  await charge();
  const second = await charge();
  expect([resolve(), sheet(ADA).bonds]).toEqual([3, []]);
  await ann.undo(second);
  expect(resolve()).toBe(2);
});

it("charges at camp only by Fellowship, and lets Resolve buy healing", async () => {
  const { gm, ann, table, give, charge, resolve, conditions, everything } = quickGuild();
  table.edit(ADA, { "conditions.stressed": true, "conditions.injured": true });
  give(ADA, shipped("rations"));
  const before = everything();
  const card = await gm.start(camp, THE_TABLE, {});
  expect((await charge()).result).toBe("QuickBonds.InCamp");
  await ann.choose(card, "Camp.Action.fellowship");
  expect(resolve()).toBe(2);
  await gm.choose(card, "Camp.Next.actions");
  await gm.choose(card, "Camp.Next.meal", { card: "VI" });
  expect((await charge()).result).toBe("QuickBonds.InCamp");
  for (const id of ["stressed", "injured"]) {
    expect(ann.options(card)).toEqual([`Camp.Clear(Adventurer.Condition.${id})`, "QuickBonds.Keep"]);
    await ann.choose(card, ann.options(card)[0]);
  }
  expect([resolve(), conditions(ADA), ann.options(card)]).toEqual([0, [], []]);
  await gm.choose(card, "Camp.Next.recovery");
  expect(await ann.undo(await charge())).toBe("done");
  expect(await gm.undo(card, 0)).toBe("done");
  expect(everything()).toEqual(before);
});

it("charges again once the clock has left an abandoned camp behind", async () => {
  const { gm, charge } = quickGuild();
  await gm.start(camp, THE_TABLE, {});
  await gm.start(advanceClock, THE_TABLE, { seconds: 600 });
  expect((await charge()).result).toBe("done");
});
