/** The crossover table, cell by cell. The rows for Sobriety and Resolve are in `revels.test.ts`. */
import { describe, expect, it } from "vitest";
import { die } from "../common/hazards.ts";
import { askCheck, type Check } from "../common/intents.ts";
import type { Ref } from "../common/world.ts";
import { words } from "../../ledger/testing/words.ts";
import { roll } from "../dungeon-bitches/roll.ts";
import { attack } from "../old-school/attack.ts";
import { befall } from "../old-school/referee.ts";
import { bestow } from "../tarot/adventurers/bestow.ts";
import { procedureFor } from "../tarot/challenge/act.ts";
import { actionById } from "../tarot/challenge/actions.ts";
import { layInitiative } from "../tarot/challenge/initiative.ts";
import { beginChallenge } from "../tarot/challenge/roster.ts";
import { callNext } from "../tarot/challenge/rounds.ts";
import { ADA, mixedCrew, THE_TABLE, VEX, YVA, ZOMBIE } from "./testing/mixed-crew.ts";

type Throws = (number | string)[];

async function check(game: ReturnType<typeof mixedCrew>, who: Ref, against: Check["against"], throws: Throws) {
  game.next(...throws);
  const play = game.rehearse();
  const passed = await askCheck(play, who, { type: "check", against });
  return { passed, told: play.notes.map(({ text }) => words(text)).join(" "), play };
}

describe("a feat of strength, and a save", () => {
  // prettier-ignore
  it.each<[Check["against"], Ref, string, Throws, Throws]>([
    // asked     of   in her rules   just passes          just fails
    ["strength",  VEX, "Hard",       [3, 3],              [3, 2]],
    ["strength",  ADA, "str",   [10],                [11]],
    ["strength",  YVA, "Swords",     ["10 of Cups"],      ["9 of Cups"]],
    ["poison",    VEX, "Hard",       [3, 3],              [3, 2]],
    ["breath",    VEX, "Hard",       [3, 3],              [3, 2]],
    ["paralysis", VEX, "Hard",       [3, 3],              [3, 2]],
    ["magic",     VEX, "Queer",      [4, 4],              [4, 3]],
    ["poison",    ADA, "death",     [14],                [13]],
    ["breath",    ADA, "breath",     [17],                [16]],
    ["paralysis", ADA, "paralysis",  [16],                [15]],
    ["magic",     ADA, "spells",     [18],                [17]],
    ["poison",    YVA, "Swords",     ["10 of Cups"],      ["9 of Cups"]],
    ["paralysis", YVA, "Swords",     ["10 of Cups"],      ["9 of Cups"]],
    ["breath",    YVA, "Pentacles",  ["Page of Cups"],    ["10 of Cups"]],
    ["magic",     YVA, "Wands",      ["Queen of Cups"],   ["Knight of Cups"]],
  ])("%s, asked of %j, is %s", async (against, who, rule, passing, failing) => {
    const game = mixedCrew();
    const pass = await check(game, who, against, passing);
    expect([pass.passed, (await check(game, who, against, failing)).passed]).toEqual([true, false]);
    expect(pass.told).toMatch(new RegExp(rule, "i"));
  });
});

/** What reaches her next feat of strength, as the least roll or card that passes it. */
async function leastToPass(game: ReturnType<typeof mixedCrew>, who: Ref) {
  const cards = ["7", "8", "9", "10", "Page", "Knight", "Queen"].map((rank) => `${rank} of Cups`);
  const attempts = {
    Vex: [3, 4, 5, 6, 7, 8].map((total) => ({ at: total, throws: [Math.floor(total / 2), Math.ceil(total / 2)] })),
    Ada: Array.from({ length: 20 }, (_, index) => ({ at: index + 1, throws: [20 - index] })),
    Yva: cards.map((card, index) => ({ at: 7 + index, throws: [card] })),
  }[who.name];
  for (const { at, throws } of attempts) if ((await check(game, who, "strength", throws)).passed) return at;
  return NaN;
}

/** How much easier something makes her rolls, in the points of her own game. Favor is 3. */
async function worthOf(who: Ref, befalls: (game: ReturnType<typeof mixedCrew>) => Promise<unknown>) {
  const game = mixedCrew();
  const before = await leastToPass(game, who);
  await befalls(game);
  return before - (await leastToPass(game, who));
}

describe("+n or −n to rolls", () => {
  // prettier-ignore
  it.each([
    // n  Dungeon Bitch  delver  adventurer
    [ 1,   1,             1,      3],
    [ 3,   1,             3,      3],
    [ 4,   2,             4,      3],
    [-3,  -1,            -3,     -3],
    [-5,  -2,            -5,     -3],
  ])("%i is %i, %i and %i", async (value, ...expected) => {
    const modifier = { value, applies: "all", length: 600 } as const;
    const worth = (who: Ref) => worthOf(who, ({ gm }) => gm.start(befall, THE_TABLE, { to: [who.uuid], effect: "modifier", modifier }));
    expect([await worth(VEX), await worth(ADA), await worth(YVA)]).toEqual(expected);
  });
});

describe("disfavor, as when Exhausted", () => {
  // prettier-ignore
  it.each([
    [VEX, -1],
    [ADA, -2],
    [YVA, -3],
  ])("is, for %j, %i, and does not stack", async (who, expected) => {
    const exhaust = { to: [who.uuid], gift: "effect", effect: "exhaust" } as const;
    const worth = await worthOf(who, async ({ gm }) => {
      await gm.start(bestow, THE_TABLE, exhaust);
      await gm.start(bestow, THE_TABLE, exhaust);
    });
    expect(worth).toBe(expected);
  });
});

describe("an attack on her", () => {
  function strike(who: Ref, ...throws: Throws) {
    const game = mixedCrew();
    game.table.edit(ZOMBIE, { attacks: [{ ...game.sheet(ZOMBIE).attacks[0], damage: "1d12", brings: "" }] });
    game.next(...throws);
    return { ...game, card: game.gm.start(attack, ZOMBIE, { with: "fists", targets: [who.uuid] }) };
  }

  it("is Endure Pain for a Dungeon Bitch, with the converted damage at stake and no roll to hit", async () => {
    const { card, asked, endure, ann, hurt } = strike(VEX, 7);
    expect(asked(await card)).toEqual(["Roll.EndureThis(2, Clumsy blow)"]);
    await ann.choose(await endure(await card, 1, 1), "Roll.Apply");
    expect(hurt()).toBe(2);
  });

  it("is against AC for a delver", async () => {
    const [hit, miss] = [strike(ADA, 10, 7), strike(ADA, 9)];
    await hit.gm.choose(await hit.card, hit.gm.options(await hit.card)[0]);
    expect([hit.hp(ADA), miss.outcomes(await miss.card)]).toEqual([23, ["Attack.Misses(Ada)"]]);
  });

  it.each([
    ["Page of Cups", []],
    ["10 of Cups", [expect.stringMatching(/^Wound.HowFirst.*, 2\)$/)]],
  ])("is a Test of Fate with Pentacles for an adventurer: %s", async (drawn, wounds) => {
    const { card, next, ann, asked } = strike(YVA, 7);
    const at = await card;
    next(drawn);
    await ann.choose(at, "Fate.Draw");
    if (wounds.length) await ann.choose(at, "Fate.Stand");
    expect(asked(at)).toEqual(wounds);
  });
});

describe("her attack on a monster", () => {
  // prettier-ignore
  it.each([
    // Lash Out  then       its dice  hit points left
    [[3, 3],     "Dice",   [4],      26],
    [[5, 5],     "Dice",   [4, 5],   21],
    [[3, 3],     "Finish", [],       0],
    [[3, 3],     "Spare",  [],       30],
  ])("is Lash Out for a Dungeon Bitch: %j, %s", async (faces, option, damage, left) => {
    const { next, ann, hp } = mixedCrew();
    next(...faces);
    const card = await ann.start(roll, VEX, { move: "lash-out", target: ZOMBIE.uuid });
    await ann.choose(card, "She takes 1 Hurt");
    next(...damage);
    const label = `Crossover.Injure.${option}${damage.length ? `(${damage.length}, 6)` : ""}`;
    expect([await ann.choose(card, label), hp(ZOMBIE)]).toEqual(["done", left]);
  });

  it("is as written for a delver", async () => {
    const { next, ann, hp } = mixedCrew();
    next(15, 2);
    const card = await ann.start(attack, ADA, { targets: [ZOMBIE.uuid] });
    await ann.choose(card, ann.options(card)[0]);
    expect(hp(ZOMBIE)).toBe(28);
  });

  it("is d6 hit points a Wound for an adventurer", async () => {
    const { table, next, gm, ann, hp, told } = mixedCrew({ seed: 1 });
    await gm.start(beginChallenge, THE_TABLE, { guild: [YVA.uuid], foes: [ZOMBIE.uuid] });
    const held = (id: string, holder: string) => ({ id, reversed: false, place: "hand", holder, seenBy: [] });
    const cards = [held("cups-1", YVA.uuid), held("swords-10", YVA.uuid), held("major-5", "gm")];
    table.edit(THE_TABLE, { cards, "challenge.fool": false });
    await ann.start(layInitiative, YVA, { card: "cups-1" });
    await gm.start(layInitiative, ZOMBIE, { card: "major-5" });
    await gm.start(callNext, THE_TABLE, { after: 0 });
    next(5);
    const blow = { card: "swords-10", action: "attack", targets: [ZOMBIE.uuid] };
    const card = await ann.start(procedureFor(actionById("attack")), YVA, blow);
    expect(told(card)).toContain("Crossover.Rolled(Zombie, Crossover.One.wounds(1), 1, 6, 5)");
    expect(hp(ZOMBIE)).toBe(25);
  });
});

describe("hit-point damage", () => {
  // prettier-ignore
  it.each([
    // points  Hurt or Wounds
    [1,        1],
    [6,        1],
    [7,        2],
    [13,       3],
    [25,       3],
  ])("of %i is that many hit points, or %i", async (points, blows) => {
    const { gm, hp, hurt, told } = mixedCrew();
    const to = [VEX, ADA, YVA].map(({ uuid }) => uuid);
    const card = await gm.start(befall, THE_TABLE, { to, effect: "damage", roll: String(points) });
    expect([hurt(), hp(ADA)]).toEqual([blows, 30 - points]);
    expect(told(card)).toMatch(new RegExp(`Converted\\(Yva, \\S+hitPoints\\(${points}\\), \\S+wounds\\(${blows}\\)`));
    expect(gm.card(card).places[0].place.choice.next.data.amount).toBe(blows);
  });
});

describe("a Wound", () => {
  it("is 1 Hurt, d6 hit points, or a Wound as written", async () => {
    const { gm, next, hp, hurt, told, asked } = mixedCrew();
    next(2, 5);
    const to = [VEX, ADA, YVA].map(({ uuid }) => uuid);
    const card = await gm.start(bestow, THE_TABLE, { to, gift: "wounds", amount: 2 });
    expect([hurt(), hp(ADA), asked(card)]).toEqual([2, 23, [expect.stringMatching(/^Wound.HowFirst.*, 2\)$/)]]);
    expect(told(card)).toContain("Crossover.Rolled(Ada, Crossover.Many.wounds(2), 2, 6, 2 + 5)");
    expect(told(card)).not.toContain("Converted(Yva");
  });
});

describe("death", () => {
  // prettier-ignore
  it.each([
    // who  leaves                                              asks first
    [VEX,   { hurt: { value: 5 } },                             ["Warning.Breaks(Vex)"]],
    [ADA,   { hp: { value: 0 } },                               []],
    [YVA,   { conditions: { deathsDoor: true, dead: false } },  []],
  ])("leaves %j with %j", (who, state, warnings) => {
    const play = mixedCrew().rehearse();
    die(play, who, "She drowns.");
    expect(play.require(who.uuid).system).toMatchObject(state);
    expect(play.warnings.map(words)).toEqual(warnings);
  });
});
