import { describe, expect, it } from "vitest";
import { totalOf } from "../common/parts.ts";
import { STATS } from "../dungeon-bitches/character.ts";
import { roll } from "../dungeon-bitches/roll.ts";
import { made } from "../common/testing/content.ts";
import { ABILITIES } from "../old-school/abilities.ts";
import { armsOf } from "../old-school/arms.ts";
import { trialFor } from "../old-school/attempt.ts";
import { houseRules } from "../old-school/house-rules.ts";
import { WEAPON } from "../old-school/items.ts";
import { PARTY } from "../old-school/party.ts";
import { restTheNight } from "../old-school/travel/rest.ts";
import { joinCrew, leaveCrew } from "../pubcrawl/crew.ts";
import { brace } from "../pubcrawl/drinks.ts";
import { setSobriety } from "../pubcrawl/sobriety.ts";
import { evening } from "../pubcrawl/testing/evening.ts";
import { voyage } from "../seas/testing/voyage.ts";
import { ADA } from "../tarot/testing/guild.ts";
import { GUTTER, mixedNight } from "./testing/mixed-night.ts";

const FAILING_DICE = { kit: [1, 1], dot: [1] };

/** She has a drink in this state, and fails her test. Then this card is drawn. */
async function failing(name: "kit" | "dot", state, card: string) {
  const game = await mixedNight();
  const who = game[name];
  await game.make(who, state);
  await game.order(who);
  const before = structuredClone(game.sheet(who));
  return { ...game, who, before, at: await game.turn(GUTTER, ...FAILING_DICE[name], card) };
}

describe("a Sobriety test", () => {
  it.each([
    ["kit", [3, 3], "sober", "dungeon-bitches"],
    ["kit", [3, 2, "2 of Cups"], "tipsy", "dungeon-bitches"],
    ["dot", [14], "sober", "old-school"],
    ["dot", [13, "2 of Cups"], "tipsy", "old-school"],
    ["Ada", ["10 of Cups"], "sober", "tarot"],
  ])("leaves %s, on %j, %s, and names the rule", async (name, draws, after, rule) => {
    const game = await mixedNight();
    const who = game[name] ?? ADA;
    await game.order(who);
    const at = await game.turn(GUTTER, ...draws);
    expect(game.state(who)).toBe(after);
    expect(game.shown(at)).toContain(`Revel.Test(${who.name}, Revel.Rule.${rule})`);
    expect(game.shown(at).includes(`Revel.Card(${who.name})`)).toBe(after === "tipsy");
    expect(game.out().includes("cups-2")).toBe(after === "tipsy");
  });

  it("names no rule in a crew of adventurers", async () => {
    const { order, turn, shown } = await evening();
    await order(ADA);
    expect(shown(await turn(GUTTER, "10 of Cups"))).toContain("Sobriety.Test(Ada)");
  });

  it("spends no +1 forward, and a miss gives no Experience", async () => {
    const { table, kit, order, turn, totals, sheet } = await mixedNight();
    table.edit(kit, { forward: [{ id: "luck", value: 1, reason: "luck", from: "" }] });
    await order(kit);
    expect(totals(await turn(GUTTER, 1, 1, "2 of Cups"))).toEqual([3]);
    expect([sheet(kit).forward.length, sheet(kit).experience]).toEqual([1, 0]);
  });

  it("is not asked of the dead or the Broken, who cannot join either", async () => {
    const { table, kit, dot, order, turn, gm, pub } = await mixedNight();
    for (const who of [kit, dot]) await order(who);
    table.edit(kit, { "hurt.value": 5 });
    table.edit(dot, { "hp.value": 0 });
    const unaffected = gm.notes(await turn(GUTTER)).filter((note) => note.startsWith("Note.Unaffected"));
    expect(unaffected).toEqual(["Note.Unaffected(Kit)", "Note.Unaffected(Dot)"]);
    await gm.start(leaveCrew, dot, {});
    expect((await gm.start(joinCrew, dot, { pub: pub("bearded-wench") })).result).toBe("Pubcrawl.Refused.Out(Dot)");
  });

  it.each([
    ["kit", "dungeon-bitches", [], ({ hurt }) => hurt.value, 1],
    ["dot", "old-school", [4], ({ hp }) => 10 - hp.value, 4],
  ])("lets %s take the Wound in her own rules", async (name, rules, dice, harm, amount) => {
    const { ann, at, sheet, who, deal } = await failing(name, "drunk", "2 of Wands");
    deal(...dice);
    await ann.choose(at, `Revel.Wound.${rules}`);
    expect(harm(sheet(who))).toBe(amount);
  });
});

describe("favor and disfavor", () => {
  it("for excess is −3 for an adventurer, −1 for a Dungeon Bitch and −2 for a delver", async () => {
    const { crew, order, turn, totals } = await mixedNight();
    for (const who of [...crew, ...crew]) await order(who);
    expect(totals(await turn(GUTTER, "King of Cups", 6, 6, 20))).toEqual([14 + 4 - 3, 12 + 1 - 1, 20 - 2]);
  });

  it.each([
    [{ state: "tipsy" }, { hard: 0, soft: 0, subtle: 0, queer: 1 }],
    [{ state: "drunk" }, { hard: -1, soft: -1, subtle: -1, queer: 0 }],
    [{ state: "blackout" }, { hard: -1, soft: -1, subtle: -1, queer: -1 }],
    [{ hungover: true }, { hard: -1, soft: -1, subtle: -1, queer: -1 }],
  ])("with %j reach a Dungeon Bitch's own rolls", async (state, shifts) => {
    const { ann, kit, deal, totals, sheet } = await mixedNight();
    await ann.start(setSobriety, kit, state);
    for (const stat of STATS) {
      deal(4, 4);
      expect(totals(await ann.start(roll, kit, { stat })), stat).toEqual([8 + sheet(kit).stats[stat] + shifts[stat]]);
    }
  });

  const all = (value) => Object.fromEntries(ABILITIES.map((ability) => [ability, value]));
  it.each([
    [{ state: "tipsy" }, { ...all(0), wis: 2, cha: 2 }],
    [{ state: "drunk" }, { ...all(-2), wis: 0, cha: 0 }],
    [{ state: "blackout" }, all(-2)],
    [{ hungover: true }, all(-2)],
  ])("with %j reach a delver's checks, saves, skills and attacks, and not her damage", async (state, shifts) => {
    const { ann, dot, table, world, give } = await mixedNight();
    give(dot, made(WEAPON, "Bow", { melee: false, missile: true }));
    await ann.start(setSobriety, dot, state);
    const doc = table.doc(dot);
    const on = (kind, id) => totalOf(trialFor(world, doc, { kind, id, modifier: 0, reason: "" }).modifiers);
    const arms = (weapon) =>
      armsOf(doc, world.time, { with: weapon, range: "medium", backstab: false }, houseRules({ setting() {} }));
    const { str, con, dex, int, wis } = shifts;

    expect(Object.fromEntries(ABILITIES.map((id) => [id, on("ability", id)]))).toEqual(shifts);
    const saves = ["death", "paralysis", "breath", "wands", "spells"].map((id) => on("save", id));
    expect(saves).toEqual([con, str, dex, wis, wis]);
    expect([on("skill", "openDoors"), on("skill", "listen")]).toEqual([str, int]);
    expect([totalOf(arms(undefined).toHit), totalOf(arms("bow").toHit), arms(undefined).toDamage]).toEqual([
      str,
      dex,
      [],
    ]);
  });

  it.each([
    ["kit", "−1, Stat.subtle", "afflictions"],
    ["dot", "−2, Ability.Name.dex", "modifiers"],
  ])("on Pentacles lasts %s one Turn, and is told in her terms", async (name, effect, list) => {
    const { gm, at, who, sheet, turn } = await failing(name, "tipsy", "2 of Pentacles, reversed");
    expect(gm.notes(at).at(-1)).toBe(`Sobriety.Note.Fumbles(${who.name}, Leaning.On(${effect}))`);
    expect(sheet(who)[list]).toHaveLength(2);
    await turn("XV");
    expect(sheet(who)[list].map(({ key }) => key)).toEqual(["PRIMROSE.Sobriety.State.tipsy"]);
  });
});

describe.each(["kit", "dot"])("Resolve, for %s,", (name) => {
  it.each([
    ["lost", "2 of Swords, reversed", "Belches"],
    ["gained", "2 of Wands, reversed", "Glows"],
  ])("is nothing when %s", async (_, card, note) => {
    const { ann, at, who, sheet, before } = await failing(name, "tipsy", card);
    expect([ann.notes(at).at(-1), ann.options(at)]).toEqual([`Sobriety.Note.${note}(${who.name})`, []]);
    expect(sheet(who)).toEqual(before);
  });

  it("cannot be spent", async () => {
    const game = await mixedNight();
    expect((await game.ann.start(brace, game[name], { braced: true })).result).toMatch("NoResolve");
  });
});

describe("a drink", () => {
  it("costs a delver the world's standard coin, with change, or is refused", async () => {
    const { table, dot, order, sheet } = await mixedNight();
    await order(dot, "quench");
    expect(sheet(dot).coins).toMatchObject({ sp: 17 });
    table.settings.silverStandard = false;
    expect((await order(dot, "quench")).result).toMatch(/TooDear\(Dot, Quench, Money.Sum.gp\(3\), Money.Sum.gp\(1\) &/);
    table.edit(dot, { "coins.pp": 1, "coins.sp": 0 });
    await order(dot, "quench");
    expect(sheet(dot).coins).toMatchObject({ pp: 0, gp: 2 });
  });

  it("goes on a Dungeon Bitch's slate", async () => {
    const { kit, order, mate, gm } = await mixedNight();
    await order(kit);
    expect(mate(kit).gulps).toBe(2);
    expect(JSON.stringify(gm.history(kit))).toContain("OnTheSlate");
  });
});

describe("a full night's rest", () => {
  it("sobers a party that camps", async () => {
    const { add, gm, dot, make, state, isHungover } = await mixedNight(1);
    await make(dot, "drunk");
    await gm.start(restTheNight, add("Band", PARTY, { members: [{ id: dot.uuid, ...dot }] }), {});
    expect([state(dot), isHungover(dot)]).toEqual(["sober", true]);
  });

  it("is the night watch at sea", async () => {
    const { gm, sail, sheet } = voyage({ seed: 1 });
    const states = () => sheet(ADA).modifiers.map(({ key }) => key.split(".").at(-1));
    await gm.start(setSobriety, ADA, { state: "drunk" });
    for (const after of [["drunk"], ["hungover"], ["hungover"], []]) {
      await sail();
      expect(states()).toEqual(after);
    }
  });
});
