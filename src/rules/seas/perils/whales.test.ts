import { expect, it } from "vitest";
import { UNITS } from "../../common/clock.ts";
import { summonedAs } from "../library.ts";
import { packed } from "../testing/content.ts";
import { DAWN, PRIMROSE, voyage } from "../testing/voyage.ts";
import { sailWatch } from "../voyage.ts";
import { disturbCarcass, makeAmends } from "./whales.ts";

const GHOST = { uuid: summonedAs(packed("sea-actors/whale-ghost")), name: "Whale Ghost" };
const stores = (game) => [game.ship().meals, game.ship().timber, game.ship().ammunition];
const haunted = (sea: string) => voyage({ sea, ship: { haunting: { isOn: true } } });
const daysGone = (game) => (game.time() - DAWN) / UNITS.days;

it("finds nothing unless the crew looks", async () => {
  const game = voyage({ sea: "whale-cemetery" });
  await game.sail(14);
  expect([daysGone(game), game.ship().tallies]).toEqual([7, []]);
});

it("finds a carcass on 1 in 6, then 2 in 6, and starts again after a find", async () => {
  const game = voyage({ sea: "whale-cemetery", ship: { orders: { searching: true } } });
  game.dice(2, 3, 3, 2);
  const at = await game.sail(14);
  expect([daysGone(game), game.bo.options(at)]).toEqual([2.5, ["Whales.Take", "Whales.Leave"]]);
  expect(game.bo.notes(at).join()).not.toContain("Sea.Check");
  await game.bo.choose(at, "Whales.Leave");
  await game.sail(3);
  expect([daysGone(game), game.hold(), game.ship().haunting.isOn]).toEqual([4, {}, false]);
});

it("gives ambergris and a haunting for cutting it out, and Undo takes back both", async () => {
  const game = voyage({ sea: "whale-cemetery", ship: { orders: { searching: true }, timber: 11, ammunition: 0 } });
  game.dice(1, 7);
  const at = await game.sail();
  const before = game.ship();
  await game.ann.choose(at, "Whales.Take");
  expect([game.hold(), stores(game), game.ship().haunting.isOn]).toEqual([{ ambergris: 1 }, [88, 9, 0], true]);
  expect(game.log().at(-1)).toMatch(/^Sea.TableResult\(The Crew Grow Restless, 7, \w/);
  await game.ann.undo(at);
  expect([game.hold(), game.ship()]).toEqual([{}, before]);
  await game.enter("ink");
  expect(await game.ann.choose(at, "Whales.Take")).toContain("Whales.Refused.Elsewhere");
});

it("takes its tenth for every carcass", async () => {
  const game = voyage({ sea: "whale-cemetery" });
  game.dice(1, 1);
  await game.bo.start(disturbCarcass, PRIMROSE, {});
  const at = await game.bo.start(disturbCarcass, PRIMROSE, {});
  expect(stores(game)).toEqual([81, 8, 8]);
  await game.gm.undo(at);
  expect([stores(game), game.ship().haunting.isOn]).toEqual([[90, 9, 9], true]);
});

it("sends the ghost on any sea, on a growing daily chance that an attack resets", async () => {
  const game = haunted("ink");
  game.dice(2, 2, 2);
  const at = await game.sail(14);
  expect([daysGone(game), game.sheet(GHOST)]).toMatchObject([1.5, { hp: { value: 60 }, unique: true }]);
  await game.sail(3);
  expect([daysGone(game), game.ship().tallies]).toMatchObject([3, [{ count: 1 }]]);
  expect(game.ann.notes(at).join()).not.toContain("Sea.Check");
});

it("undoes the ghost's coming", async () => {
  const game = haunted("ink");
  const before = game.ship();
  game.dice(1);
  await game.gm.undo(await game.sail());
  expect([game.ship(), game.sheet(GHOST), game.time()]).toEqual([before, undefined, DAWN]);
});

it("ends the attacks but not the haunting with the ghost, until a new haunting raises it whole", async () => {
  const game = haunted("whale-cemetery");
  game.dice(1, 1);
  await game.sail();
  game.table.edit(GHOST, { "hp.value": 0 });
  expect((await game.sail(14)).result).toBe("done");
  expect([daysGone(game), game.ship().haunting]).toEqual([7.5, { isOn: true, isGhostSlain: true }]);
  await game.gm.choose(await game.ann.start(makeAmends, PRIMROSE, { how: "A wake" }), "Whales.Enough");
  await game.bo.start(disturbCarcass, PRIMROSE, {});
  expect([game.hp(GHOST), game.ship().haunting]).toEqual([60, { isOn: true, isGhostSlain: false }]);
});

it("takes amends only in the cemetery, and only as the GM judges", async () => {
  const game = haunted("ink");
  const offer = () => game.ann.start(makeAmends, PRIMROSE, { how: "We give it back" });
  expect((await offer()).result).toContain("Whales.Refused.Elsewhere");
  game.dice(6);
  await game.sail();
  await game.enter("whale-cemetery");
  await game.gm.choose(await offer(), "Whales.Short");
  const at = await offer();
  expect([game.ann.options(at), game.ship().haunting.isOn]).toEqual([[], true]);
  await game.gm.choose(at, "Whales.Enough");
  expect([game.ship().haunting.isOn, game.ship().tallies, (await offer()).result]).toEqual([
    false,
    [],
    "Whales.Refused.NotHaunted(Primrose)",
  ]);
  await game.gm.undo(at);
  expect([game.ship().haunting.isOn, game.ship().tallies.length]).toEqual([true, 1]);
});

it("comes every 2.77 days on average, as a cumulative 1 in 6 does", async () => {
  const game = voyage({ sea: "ink", seed: 8, ship: { haunting: { isOn: true } } });
  let days = 0;
  for (let run = 0; run < 600; run++) {
    const play = game.rehearse();
    while (!(await sailWatch(play, PRIMROSE)).halts.length);
    days += Math.ceil((play.draft.time - DAWN) / UNITS.days);
  }
  const exact = 1 + 5 / 6 + 20 / 36 + 60 / 216 + 120 / 1296 + 120 / 7776;
  expect(Math.abs(days / 600 - exact)).toBeLessThan(0.17);
}, 30_000);
