import { describe, expect, it } from "vitest";
import { attack } from "../../old-school/attack.ts";
import { ARMOUR, WEAPON } from "../../old-school/items.ts";
import { MONSTER } from "../../old-school/monster.ts";
import { befall } from "../../old-school/referee.ts";
import { DOOM, QUEASY } from "../../old-school/sickness.ts";
import { cast, SPELL } from "../../old-school/spells.ts";
import { made, shipped } from "../../old-school/testing/content.ts";
import { ADA, BEA } from "../../old-school/testing/expedition.ts";
import { ACTORS, packed } from "../testing/content.ts";
import { voyage } from "../testing/voyage.ts";

/** Each goes by a name of its own, since nothing may depend on one. */
function meet(slug: string) {
  const game = voyage();
  const it = game.add("Thing", MONSTER, ACTORS[packed(`sea-actors/${slug}`)].system);
  const strike = (id: string, ...targets) =>
    game.gm.start(attack, it, { with: id, targets: targets.map(({ uuid }) => uuid) });
  const harm = (terms: object) => game.gm.start(befall, it, { to: [it.uuid], effect: "damage", roll: "7", ...terms });
  return { ...game, it, strike, harm };
}

describe("the zombie", () => {
  it("strikes twice at +0 for d4, and each hit forces a save against the sickness", async () => {
    const game = meet("zombie");
    game.dice(10, 3, 10, 4, 14, 6);
    const at = await game.strike("fists", ADA, BEA);
    await game.gm.choose(at, game.gm.options(at)[0]);
    await game.ann.choose(at, "Working.RollSave");
    await game.bo.choose(at, "Working.RollSave");
    const state = () => [ADA, BEA].map((who) => [game.hp(who), ...game.sheet(who).modifiers.map(({ key }) => key)]);
    expect(state()).toEqual([
      [7, QUEASY],
      [6, DOOM],
    ]);
    await game.gm.undo(at, 0);
    expect(state()).toEqual([[10], [10]]);
    game.dice(9, 9);
    expect(game.outcomes(await game.strike("fists", ADA))).toEqual(["Attack.Misses(Ada)", "Attack.Misses(Ada)"]);
  });

  it.each(["poison", "pain", "cold", "drowning"])("is immune to %s, magical or not", async (nature) => {
    const game = meet("zombie");
    const at = await game.harm({ nature, magical: true, save: "death" });
    expect([game.hp(game.it), game.gm.notes(at)]).toEqual([10, [expect.stringContaining(`Immunity.${nature}`)]]);
    await game.harm({});
    expect(game.hp(game.it)).toBe(3);
  });

  it("cannot sicken the undead", async () => {
    const game = meet("zombie");
    game.dice(20, 1, 1);
    const at = await game.strike("fists", game.it);
    await game.gm.choose(at, game.gm.options(at)[0]);
    expect(game.gm.notes(at)).toContain("Sickness.Immune(Thing)");
  });
});

describe("the whale ghost", () => {
  it("bites at +5 for 2d20, against enchanted armour alone", async () => {
    const game = meet("whale-ghost");
    game.table.edit(ADA, { "abilities.dex": 18 });
    game.give(ADA, made(ARMOUR, "Plate", { kind: "plate", protection: 6, equipped: true }));
    game.dice(4, 5, 2, 3, 6, 7, 1, 1);
    expect(game.outcomes(await game.strike("bite", ADA))[0]).toContain("Misses");
    const at = await game.strike("bite", ADA);
    await game.gm.choose(at, game.gm.options(at)[0]);
    expect(game.hp(ADA)).toBe(5);
    game.give(ADA, made(ARMOUR, "Ward", { kind: "shield", protection: 1, bonus: 1, equipped: true }));
    expect(game.outcomes(await game.strike("bite", ADA))[0]).toContain("Misses");
    expect(game.outcomes(await game.strike("bite", ADA))[0]).toContain("Hits");
  });

  it.each([
    ["a plain sword", made(WEAPON, "Sword", { damage: "1d8" }), 0],
    ["an enchanted sword", made(WEAPON, "Sword", { damage: "1d8", bonus: 1 }), 3],
    ["holy water", shipped("holy-water"), 6],
  ])("takes from a 6 with %s what it should", async (_, weapon, lost) => {
    const game = meet("whale-ghost");
    game.give(ADA, weapon);
    game.dice(19, 6);
    const at = await game.ann.start(attack, ADA, { with: weapon._id, targets: [game.it.uuid] });
    await game.ann.choose(at, game.ann.options(at)[0]);
    expect(game.hp(game.it)).toBe(60 - lost);
    await game.ann.undo(at);
    expect(game.hp(game.it)).toBe(60);
  });

  it.each([
    ["physical", 55],
    ["spirit", 49],
  ])("is left by a %s spell of 11 with %i", async (nature, left) => {
    const game = meet("whale-ghost");
    game.give(ADA, made(SPELL, "Blast", { effect: "damage", roll: "11", memorised: 1, nature }));
    await game.ann.choose(
      await game.ann.start(cast, ADA, { spell: "blast", targets: [game.it.uuid] }),
      "Working.Apply",
    );
    expect(game.hp(game.it)).toBe(left);
  });

  it("sings, and each hearer chooses d8 damage or deafness for good", async () => {
    const game = meet("whale-ghost");
    const at = await game.strike("song", ADA, BEA);
    game.dice(7);
    await game.ann.choose(at, "Dilemma.Damage(1d8)");
    await game.bo.choose(at, "Dilemma.Effect(Deafness)");
    expect([game.hp(ADA), game.hp(BEA), game.sheet(BEA).modifiers]).toMatchObject([
      3,
      10,
      [{ source: "Deafness", length: 0 }],
    ]);
    const again = await game.strike("song", ADA, BEA);
    expect([game.ann.options(again).length, game.bo.options(again)]).toEqual([2, []]);
    await game.gm.undo(at, 0);
    expect([game.hp(ADA), game.sheet(BEA).modifiers]).toEqual([10, []]);
  });

  it("sings to whomever the GM picks, with no tokens", async () => {
    const game = meet("whale-ghost");
    const at = await game.strike("song");
    await game.gm.choose(at, "Working.ApplyTo", { target: BEA.uuid });
    expect([game.ann.options(at), game.bo.options(at)]).toEqual([
      [],
      ["Dilemma.Damage(1d8)", "Dilemma.Effect(Deafness)"],
    ]);
  });

  it("plays poltergeist, which a save against breath avoids", async () => {
    const game = meet("whale-ghost");
    game.dice(4, 17, 16);
    const at = await game.strike("poltergeist", ADA, BEA);
    await game.ann.choose(at, "Working.RollSave");
    await game.bo.choose(at, "Working.RollSave");
    expect([game.hp(ADA), game.hp(BEA)]).toEqual([10, 6]);
  });
});
