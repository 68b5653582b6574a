import { expect, test as it } from "vitest";
import { fight } from "../testing/fight.ts";
import { ADA, BEA, GHOUL, shipped, THE_TABLE } from "../testing/guild.ts";
import { setZone, track } from "./positions.ts";
import { endChallenge } from "./roster.ts";

it.each([
  ["sword", 2],
  ["flail", 1],
])("a tie by a %s against a shield leaves Defense %i", async (weapon, defense) => {
  const { open, act, arm, left } = await fight();
  arm(BEA, weapon);
  arm(GHOUL, "light-shield");
  await open();
  await act(BEA, "swords-10", "attack", GHOUL);
  expect(left(GHOUL)).toEqual([3, defense]);
});

it("an attack has favor on someone with no melee weapon, and its Wound is hers to choose", async () => {
  const { open, act, arm, totals, ann, sheet } = await fight();
  arm(ADA, "bow");
  await open();
  const blow = await act(GHOUL, "major-2", "attack", ADA);
  await ann.choose(blow, "Adventurer.Condition.staggered");
  expect([totals(blow), sheet(ADA).conditions.staggered]).toEqual([[5, 1], true]);
});

it.each([
  ["swords-9", 1],
  ["swords-10", 0],
])("a hammer's %s against Initiative 5 leaves Defense %i", async (card, defense) => {
  const { open, act, arm, left } = await fight();
  arm(BEA, "hammer");
  await open("cups-1", "major-5");
  await act(BEA, card, "attack", GHOUL);
  expect(left(GHOUL)).toEqual([3, defense]);
});

it.each([
  ["mace", "major-9", [3, 1], true],
  ["mace", "major-12", [3, 2], true],
  ["flail", "major-12", [3, 1], true],
  ["sword", "major-9", [3, 0], true],
  ["polearm", "major-9", [3, 1], false],
  ["polearm", "major-13", [3, 2], true],
])("a Riposte of 12 with a %s, against %s, leaves the attacker %j", async (weapon, card, after, isWounded) => {
  const { open, act, arm, left, ann, out } = await fight();
  arm(ADA, weapon);
  await open();
  await act(ADA, "cups-8", "riposte");
  const blow = await act(GHOUL, card, "attack", ADA);
  expect([left(GHOUL), ann.options(blow).length > 0, out("faceDown")]).toEqual([after, isWounded, []]);
});

it("an axe that fells one foe carries its value to another in the zone", async () => {
  const { open, act, arm, left, foes, ann, gm, table } = await fight({
    Rat: { health: { value: 1, max: 1 } },
    Bat: {},
  });
  const [, rat, bat] = foes;
  arm(ADA, "axe");
  await gm.start(track, THE_TABLE, { what: "zones", isOn: true });
  for (const [who, zone] of [
    [rat, "Stairs"],
    [GHOUL, "stairs"],
    [bat, "Roof"],
  ])
    await gm.start(setZone, who, { zone });
  await open();
  const blow = await act(ADA, "cups-6", "attack", rat);
  expect(ann.options(blow)).toEqual(["Ghoul", "Challenge.Cleave.Stop"]);
  await ann.choose(blow, "Ghoul");
  expect([left(rat), left(GHOUL), ann.options(blow), table.faults]).toEqual([[0, 0], [3, 1], [], []]);
});

it("a dagger pierces the Rooted, and once thrown is out of hand until the end", async () => {
  const { open, act, arm, left, afflict, item, gm } = await fight();
  arm(BEA, "dagger");
  await open();
  await act(BEA, "swords-10", "attack", GHOUL);
  afflict(GHOUL, "root");
  await act(BEA, "swords-11", "attack", GHOUL, { way: "dagger thrown" });
  expect([left(GHOUL), item(BEA, "dagger").at]).toEqual([[2, 1], "pack"]);
  await gm.start(endChallenge, THE_TABLE, {});
  expect(item(BEA, "dagger").at).toBe("hand");
});

it("a bow spends arrows, adds an Aim, provokes no Riposte, and gets back its misses", async () => {
  const { open, act, arm, give, totals, item, gm, afflict, out } = await fight();
  arm(BEA, "bow");
  give(BEA, shipped("arrows", { quantity: 2 }));
  await open();
  await act(GHOUL, "major-14", "riposte");
  await act(BEA, "swords-6", "aim");
  expect(totals(await act(BEA, "swords-4", "attack", GHOUL))).toEqual([10, 10]);
  afflict(BEA, "blind");
  expect((await act(BEA, "swords-11", "attack", GHOUL)).result).toMatch(/BlindShot/);
  afflict(BEA);
  afflict(GHOUL, "trip");
  expect([totals(await act(BEA, "swords-11", "attack", GHOUL)), out("faceDown")]).toEqual([[8, 10], ["major-14"]]);
  expect((await act(BEA, "swords-12", "attack", GHOUL)).result).toMatch(/NoAmmunition/);
  await gm.start(endChallenge, THE_TABLE, {});
  expect(item(BEA, "arrows").quantity).toBe(1);
});

it("a crossbow pierces, and must be reloaded", async () => {
  const { open, act, arm, give, left } = await fight();
  arm(BEA, "crossbow");
  give(BEA, shipped("bolts"));
  await open();
  await act(BEA, "swords-10", "attack", GHOUL);
  expect((await act(BEA, "swords-11", "attack", GHOUL)).result).toMatch(/Unloaded/);
  await act(BEA, "cups-2", "reload");
  await act(BEA, "swords-11", "attack", GHOUL);
  expect(left(GHOUL)).toEqual([1, 2]);
});
