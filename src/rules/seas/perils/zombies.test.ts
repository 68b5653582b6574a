import { expect, it } from "vitest";
import { UNITS } from "../../common/clock.ts";
import { ADA, BEA, GOBLIN } from "../../old-school/testing/expedition.ts";
import { DOOM, QUEASY } from "../../old-school/sickness.ts";
import { duesOf, offerDue } from "../dues.ts";
import { DAWN, PRIMROSE, voyage } from "../testing/voyage.ts";
import { offerRising } from "./rising.ts";
import { cureSickness, touchWater } from "./zombies.ts";

const names = (game) => game.gm.tab.store.actors().map(({ name }) => name);

async function splash(game, face: number, who = ADA) {
  game.dice(face);
  const at = await game.gm.start(touchWater, PRIMROSE, { who: [who.uuid] });
  await game.ann.choose(at, "Working.RollSave");
  return at;
}

it("makes whoever saves ill for an hour", async () => {
  const game = voyage({ sea: "zombie-sea" });
  await splash(game, 14);
  expect(game.sheet(ADA).modifiers).toMatchObject([{ key: QUEASY, value: 0, start: DAWN, length: UNITS.hours }]);
});

it("gives whoever fails as many hours as the d20 showed, once, and Undo keeps the die", async () => {
  const game = voyage({ sea: "zombie-sea" });
  const at = await splash(game, 13);
  const doomed = [{ key: DOOM, start: DAWN + 13 * UNITS.hours }];
  expect(game.sheet(ADA).modifiers).toMatchObject(doomed);
  const again = await game.gm.start(touchWater, PRIMROSE, { who: [ADA.uuid] });
  expect([game.ann.options(again), game.ann.notes(again)]).toEqual([[], ["Sickness.Already(Ada)"]]);
  await game.ann.undo(at);
  expect(game.sheet(ADA).modifiers).toEqual([]);
  await game.ann.choose(at, "Working.RollSave");
  expect(game.sheet(ADA).modifiers).toMatchObject(doomed);
});

it("kills and raises her in the watch when her time is up, on any sea, and Undo brings her back", async () => {
  const game = voyage({ sea: "zombie-sea" });
  await splash(game, 13);
  await game.enter("ink");
  const at = await game.sail(6);
  expect([game.time(), game.hp(ADA), game.sheet(ADA).modifiers]).toEqual([DAWN + UNITS.days, 0, []]);
  const risen = game.gm.tab.store.actors().find(({ name }) => name === "Ada (Zombie)");
  expect(risen.system).toMatchObject({
    hp: { value: 10 },
    undead: true,
    unique: true,
    attacks: [{ brings: "sickness" }],
  });
  await game.gm.undo(at);
  expect([game.hp(ADA), game.sheet(ADA).modifiers.length]).toEqual([10, 1]);
  expect(names(game)).not.toContain("Ada (Zombie)");
});

it("only offers her death when something else moves the clock, and not once she is cured", async () => {
  const game = voyage({ sea: "zombie-sea" });
  await splash(game, 2);
  const dues = () => duesOf(game.gm.tab.ledger.context, game.table.doc(PRIMROSE));
  game.setTime(DAWN + 2 * UNITS.hours - 1);
  expect(dues()).toEqual([]);
  game.setTime(DAWN + 2 * UNITS.hours);
  const offer = await game.gm.start(offerDue, PRIMROSE, { due: dues()[0].id });
  expect(game.hp(ADA)).toBe(10);
  const cure = await game.gm.start(cureSickness, PRIMROSE, { who: ADA.uuid });
  const [apply] = game.gm.options(offer);
  expect(await game.gm.choose(offer, apply)).not.toBe("done");
  await game.gm.undo(cure);
  await game.gm.choose(offer, apply);
  expect([game.hp(ADA), dues()]).toEqual([0, []]);
});

it("raises a victim who is in no crew", async () => {
  const game = voyage({ sea: "zombie-sea" });
  game.dice(1);
  await game.gm.start(touchWater, PRIMROSE, { who: [GOBLIN.uuid] });
  expect((await game.gm.start(offerRising, GOBLIN, {})).result).not.toBe("done");
  game.setTime(DAWN + UNITS.hours);
  const at = await game.gm.start(offerRising, GOBLIN, {});
  await game.gm.choose(at, game.gm.options(at)[0]);
  expect([game.hp(GOBLIN), names(game).at(-1)]).toEqual([0, "Goblin (Zombie)"]);
});

it("makes fishing contact, with nothing to eat, and stops the passage for a failed save", async () => {
  const game = voyage({ sea: "zombie-sea", ship: { orders: { fishing: true, fisher: BEA.uuid } } });
  game.dice(5, 2);
  const at = await game.sail(4);
  const dusk = DAWN + 12 * UNITS.hours;
  expect([game.time(), game.ship().meals, game.hold()]).toEqual([dusk, 98, {}]);
  expect(game.sheet(BEA).modifiers).toMatchObject([{ key: DOOM, start: dusk + 5 * UNITS.hours }]);
  await game.gm.undo(at);
  expect(game.sheet(BEA).modifiers).toEqual([]);
});

it("takes unnamed hands too, who save as normal humans", async () => {
  const game = voyage({ sea: "zombie-sea", ship: { hands: { count: 3 } } });
  expect((await game.gm.start(touchWater, PRIMROSE, { who: [], hands: 4 })).result).toContain(
    "Sickness.Refused.Hands(3)",
  );
  game.dice(14, 13, 4, 2);
  await game.gm.start(touchWater, PRIMROSE, { who: [], hands: 3 });
  expect(game.ship().sickHands.map(({ dies }) => (dies - DAWN) / UNITS.hours)).toEqual([13, 4]);
  const at = await game.sail();
  expect([game.ship().hands.count, game.ship().sickHands.length, names(game).at(-1)]).toEqual([2, 1, "Zombie"]);
  await game.gm.undo(at);
  await game.gm.start(cureSickness, PRIMROSE, { who: game.ship().sickHands[0].id });
  expect([game.ship().hands.count, game.ship().sickHands.length]).toEqual([3, 1]);
});

it("brings 3d6 zombies on 1 in 6, by day and by night", async () => {
  const game = voyage({ sea: "zombie-sea" });
  game.dice(1, 1, 2, 3, 1, 6, 6, 6, 2, 6);
  await game.sail(4);
  await game.sail(4);
  await game.sail(2);
  expect(game.log().filter((line) => line.startsWith("Sea.Check.Appear"))).toEqual([
    expect.stringMatching(/\b6\b/),
    expect.stringContaining("18"),
  ]);
  expect([names(game).filter((name) => name === "Zombie").length, game.time()]).toEqual([1, DAWN + 2 * UNITS.days]);
});
