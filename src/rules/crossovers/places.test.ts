/** The notes under the crossover table, and the hazards as a mixed crew meets them. */
import { describe, expect, it } from "vitest";
import { words } from "../../ledger/testing/words.ts";
import { advanceClock, UNITS } from "../common/clock.ts";
import { die } from "../common/hazards.ts";
import { liftAffliction } from "../dungeon-bitches/afflictions.ts";
import { give } from "../dungeon-bitches/gm-moves.ts";
import { roll } from "../dungeon-bitches/roll.ts";
import { spendBond } from "../dungeon-bitches/spend-bond.ts";
import { shipped } from "../dungeon-bitches/testing/content.ts";
import { attack } from "../old-school/attack.ts";
import { befall } from "../old-school/referee.ts";
import { DOOM } from "../old-school/sickness.ts";
import { rerollAbilities } from "../seas/engines/reroll.ts";
import { helmAt } from "../seas/perils/maelstrom.ts";
import { entryCheck } from "../seas/perils/steering.ts";
import { touchWater } from "../seas/perils/zombies.ts";
import { PRIMROSE } from "../seas/testing/voyage.ts";
import { eat } from "../seas/using.ts";
import { bestow } from "../tarot/adventurers/bestow.ts";
import { ADA, CREW, mixedCrew, THE_TABLE, VEX, YVA, ZOMBIE, type MixedCrew } from "./testing/mixed-crew.ts";

const EVERYONE = CREW.map(({ uuid }) => uuid);
const STAND = "Fate.Stand";

function hoursToLive({ sheet, time }: MixedCrew, who) {
  const { afflictions, modifiers } = sheet(who);
  const doom = (afflictions ?? modifiers).find(({ key }) => key === DOOM);
  return doom && (doom.start - time()) / UNITS.hours;
}

async function touch(game: MixedCrew, who, ...throws: (number | string)[]) {
  const card = await game.gm.start(touchWater, PRIMROSE, { who: [who.uuid] });
  game.next(...throws);
  await game.ann.choose(card, game.ann.options(card)[0]);
  return card;
}

describe("the zombie sickness", () => {
  it("rolls a d20 for the hours of a Dungeon Bitch, and then Breaks her and raises a zombie", async () => {
    const game = mixedCrew({ sea: "zombie-sea", seed: 1 });
    expect(game.told(await touch(game, VEX, 1, 1, 9))).toContain("Crossover.Face(Vex, 9)");
    expect(hoursToLive(game, VEX)).toBe(9);
    expect(game.told(await game.sail())).toContain("Vex (Zombie)");
    expect(game.hurt()).toBe(5);
  });

  it("waits for an adventurer to push", async () => {
    const game = mixedCrew({ sea: "zombie-sea" });
    const card = await touch(game, YVA, "2 of Cups");
    game.next("9 of Cups");
    await game.ann.choose(card, "Fate.Push");
    expect(game.told(card)).toContain("Crossover.Test.Passed(Yva, Tarot.Suit.swords)");
    expect(hoursToLive(game, YVA)).toBeUndefined();
  });

  it("leaves her at Death's Door, with no zombie and no hand on the helm", async () => {
    const game = mixedCrew({ sea: "zombie-sea", seed: 1 });
    game.table.edit(PRIMROSE, { helm: YVA.uuid });
    const card = await touch(game, YVA, "2 of Cups");
    game.next(4);
    await game.ann.choose(card, STAND);
    expect(hoursToLive(game, YVA)).toBe(4);
    expect(game.told(await game.sail())).toContain("Crossover.Death.NoZombie(Yva)");
    expect(game.sheet(YVA).conditions).toMatchObject({ deathsDoor: true, dead: false });
    expect(helmAt(game.gm.tab.ledger.context, PRIMROSE).who).toBeUndefined();

    const again = game.rehearse();
    die(again, YVA, "She drowns.");
    expect([again.require(YVA.uuid).system.conditions.dead, again.warnings.map(words)]).toEqual([
      true,
      ["Vitals.Kills(Yva)"],
    ]);
  });

  it("cannot wait for a push while the ship sails", async () => {
    const game = mixedCrew({ sea: "zombie-sea", seed: 1 });
    game.table.edit(PRIMROSE, { "orders.fishing": true, "orders.fisher": YVA.uuid });
    game.next("2 of Cups", 20);
    expect([game.asked(await game.sail()), hoursToLive(game, YVA)]).toEqual([[], 20]);
  });

  it("never takes the Reanimated", async () => {
    const game = mixedCrew({ sea: "zombie-sea" });
    game.give(VEX, shipped("reanimated"));
    expect(game.told(await touch(game, VEX))).toContain("Crossover.Reanimated(Vex");
    expect(hoursToLive(game, VEX)).toBeUndefined();
  });

  it.each([
    [[1, 1], "Roll.Apply", 1],
    [[3, 3], "Take the Hurt for 1 Experience", 1],
    [[3, 3], "Shut it out", 0],
  ])("comes with a blow only if she takes its Hurt: %j, %s", async (faces, option, saves) => {
    const { gm, ann, next, endure, asked } = mixedCrew();
    next(3);
    const pain = await endure(await gm.start(attack, ZOMBIE, { with: "fists", targets: [VEX.uuid] }), ...faces);
    await ann.choose(pain, option);
    expect(asked(pain)).toHaveLength(saves);
  });
});

describe("an attack on a mixed crew", () => {
  it("may still go for a Dungeon Bitch when its roll has missed the delver", async () => {
    const { gm, next } = mixedCrew();
    next(2, 3);
    expect(gm.options(await gm.start(attack, ZOMBIE, { with: "fists", targets: EVERYONE }))).toEqual([
      "Crossover.Attack(Vex)",
      "Crossover.Attack(Yva)",
    ]);
  });

  it("by Lash Out shows the adventurer's cards on the roll", async () => {
    const { gm, ann, next } = mixedCrew();
    next(3, 3);
    const card = await ann.start(roll, VEX, { move: "lash-out", target: YVA.uuid });
    await ann.choose(card, "She takes 1 Hurt");
    next("King of Cups");
    await ann.choose(card, "Fate.Draw");
    expect(gm.card(card).parts.map(({ type }) => type)).toContain("cards");
  });
});

describe("a lotus", () => {
  it("reaches a Dungeon Bitch's moves, turns to its comedown by the clock, and can be lifted", async () => {
    const { gm, ann, next, load, totals, sheet, told } = mixedCrew();
    const hard = async () => {
      next(3, 3);
      return totals(await ann.start(roll, VEX, { stat: "hard" }))[0];
    };
    load("black-lotus");
    expect(told(await ann.start(eat, VEX, { item: "black-lotus" }))).toContain("Crossover.OnTwoDice(+5, +2)");
    expect(await hard()).toBe(9);
    await gm.start(advanceClock, THE_TABLE, { seconds: UNITS.days });
    expect(await hard()).toBe(5);
    const lifted = await ann.start(liftAffliction, VEX, { id: sheet(VEX).afflictions[1].id });
    expect([lifted.result, await hard()]).toEqual(["done", 7]);
    expect((await ann.start(liftAffliction, VEX, { id: "gone" })).result).toBe("Crossover.Lifted(Vex)");
  });

  it("rolls a d20 for the days of an adventurer's coma", async () => {
    const { ann, next, load, told } = mixedCrew();
    load("black-lotus", 2);
    await ann.start(eat, YVA, { item: "black-lotus" });
    next("2 of Cups");
    const card = await ann.start(eat, YVA, { item: "black-lotus" });
    next(6);
    await ann.choose(card, STAND);
    expect(told(card)).toContain("Lotus.Coma(Yva, Clock.Many.days(6))");
  });
});

describe("the maelstrom", () => {
  it.each([
    [VEX, 13, "Rule(11, 2, Stat.hard)"],
    [YVA, 14, "Rule(6, 2, Tarot.Suit.swords)"],
  ])("keeps its d20 for %j, whose Strength is %i", async (who, strength, rule) => {
    for (const [face, stage] of [
      [strength, "free"],
      [strength + 1, "caught"],
    ]) {
      const { table, ann, next, enter, ship, told } = mixedCrew();
      table.edit(PRIMROSE, { helm: who.uuid });
      await enter("maelstrom");
      next(face);
      expect(told(await ann.start(entryCheck, who, {}))).toContain(rule);
      expect(ship().maelstrom.stage).toBe(stage);
    }
  });

  it.each([
    [VEX, 11],
    [ADA, 8],
    [YVA, 12],
  ])("takes 2 from the Strength of %j when she is Exhausted", async (who, left) => {
    const { table, gm } = mixedCrew();
    table.edit(PRIMROSE, { helm: who.uuid });
    await gm.start(bestow, THE_TABLE, { to: [who.uuid], gift: "effect", effect: "exhaust" });
    expect(helmAt(gm.tab.ledger.context, PRIMROSE).strength).toBe(left);
  });
});

describe("the Engines", () => {
  it.each([
    ["high", 4, 16],
    ["low", 1, 27],
  ])("at %s Suffering scale harm once, after converting it", async (suffering, blows, left) => {
    const points = mixedCrew({ levers: { suffering } });
    const card = await points.gm.start(befall, THE_TABLE, { to: EVERYONE, effect: "damage", roll: "7" });
    const wounds = points.gm.card(card).places[0].place.choice.next.data.amount;
    expect([points.hurt(), points.hp(ADA), wounds]).toEqual([blows, left, blows]);

    const hurt = mixedCrew({ levers: { suffering } });
    hurt.next(3, 4);
    await hurt.gm.start(give, THE_TABLE, { to: [ADA.uuid], gift: "hurt", amount: 2 });
    expect(hurt.hp(ADA)).toBe(left);
  });

  it.each([
    [[1, 1], "Roll.Apply", 2],
    [[3, 3], "Take the Hurt for 1 Experience", 1],
  ])("double a blow that gets through, and never a price: %j", async (faces, option, taken) => {
    const { gm, ann, next, endure, hurt } = mixedCrew({ levers: { suffering: "high" } });
    next(3);
    await ann.choose(
      await endure(await gm.start(attack, ZOMBIE, { with: "fists", targets: [VEX.uuid] }), ...faces),
      option,
    );
    expect(hurt()).toBe(taken);
  });

  it("at low Growth carry everyone's half point", async () => {
    const { gm, sheet } = mixedCrew({ levers: { growth: "low" } });
    const award = async () => {
      await gm.start(bestow, THE_TABLE, { to: EVERYONE, gift: "xp", amount: 3 });
      return [sheet(VEX).experience, sheet(ADA).xp, sheet(YVA).xp];
    };
    expect([await award(), await award()]).toEqual([
      [1, 1.5, 1],
      [3, 3, 3],
    ]);
  });

  it("offer Human Potential to delvers only", async () => {
    const { ann } = mixedCrew({ levers: { potential: "high" }, seed: 1 });
    const results = [];
    for (const who of CREW) results.push((await ann.start(rerollAbilities, who, {})).result === "done");
    expect(results).toEqual([false, true, false]);
  });
});

describe("healing at sea", () => {
  function wounded(sea: string) {
    const game = mixedCrew({ sea, seed: 1 });
    game.table.edit(VEX, { "hurt.value": 3 });
    game.table.edit(ADA, { "hp.value": 10 });
    game.table.edit(YVA, { "conditions.injured": true, "conditions.staggered": true });
    const wounds = () => Object.values(game.sheet(YVA).conditions).filter(Boolean).length;
    return { ...game, state: () => [game.hurt(), game.hp(ADA), wounds()] };
  }

  it.each([
    ["open-water", [2, 14, 1]],
    ["precambrian-nursery", [1, 18, 0]],
  ])("is converted, and on %s leaves %j", async (sea, expected) => {
    const { gm, state } = wounded(sea);
    await gm.start(befall, THE_TABLE, { to: EVERYONE, effect: "healing", roll: "4" });
    expect(state()).toEqual(expected);
  });

  it("by a day's rest clears no Hurt or Wounds", async () => {
    const { sail, state } = wounded("precambrian-nursery");
    await sail();
    await sail();
    const [hurt, hp, wounds] = state();
    expect([hurt, hp > 10, wounds]).toEqual([3, true, 2]);
  });
});

describe("a Bond", () => {
  it.each([ADA, YVA, ZOMBIE, PRIMROSE])("may be held on %j, who takes no Experience from an offer", async (other) => {
    const { gm, ann, sheet } = mixedCrew();
    await gm.start(give, THE_TABLE, { to: [VEX.uuid], gift: "bond", on: other.uuid, amount: 2 });
    const before = structuredClone(sheet(other));
    const card = await ann.start(spendBond, VEX, { on: other.uuid, use: "offer" });
    await gm.choose(card, words(gm.card(card).places[0].place.choice.options[0].label));
    expect([sheet(VEX).bonds, sheet(other)]).toEqual([[{ ...other, count: 1 }], before]);
    expect(gm.notes(card).at(-1)).toContain("Crossover.NoExperience");
  });
});
