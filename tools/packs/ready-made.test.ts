/** The starter adventure's characters, held to the rules by which each game's builder makes one. */
import { readdirSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { contentOf, filledIn } from "../../src/rules/common/testing/content.ts";
import { readCatalogue } from "../../src/rules/dungeon-bitches/catalogue.ts";
import { designProblems, startingStats } from "../../src/rules/dungeon-bitches/design.ts";
import { lookUp } from "../../src/rules/old-school/abilities.ts";
import { classOf, rowAt } from "../../src/rules/old-school/class.ts";
import { mayWear, mayWield } from "../../src/rules/old-school/items.ts";
import { slotBurdens } from "../../src/rules/old-school/load/slots.ts";
import { classLock, spellSlots } from "../../src/rules/old-school/outfit/design.ts";
import { slotsOf } from "../../src/rules/tarot/adventurers/slots.ts";
import { CHECKOUT } from "../common/files.ts";
import { readYaml } from "./sources.ts";

const FOLDER = "packs/adventure/starter-adventure/iron-door/actors";

function cast(type: string, subject: string) {
  const { shipped, CONTENT } = contentOf(subject);
  const held = (entry) => {
    if (entry.type) return { ...entry, system: filledIn(entry.type, entry.system) };
    return shipped((entry.from ?? entry).split("/")[1], entry.system);
  };
  const actors = readdirSync(path.join(CHECKOUT, FOLDER))
    .map((file) => readYaml(CHECKOUT, `${FOLDER}/${file}`))
    .filter((actor) => actor.type === type)
    .map((actor) => ({
      ...actor,
      system: filledIn(type, actor.system),
      items: actor.items.filter((entry) => entry !== "basic-moves").map(held),
    }));
  expect(actors).toHaveLength(4);
  return { actors, CONTENT };
}

const ofType = ({ items }, type: string) => items.filter((item) => item.type === type).map(({ system }) => system);

it("has Dungeon Bitches whom the builder would accept", async () => {
  const { actors, CONTENT } = cast("bitch", "dungeon-bitches");
  const catalogue = await readCatalogue({ catalogue: async () => CONTENT });
  for (const actor of actors) {
    const { stats, answers } = actor.system;
    const role = actor.items.find(({ type }) => type === "bitchClass");
    const raised = Object.keys(stats).find((stat) => stats[stat] !== role.system.stats[stat]);
    const moves = (kind: string) => ofType(actor, "move").flatMap((move) => (move.kind === kind ? move.slug : []));
    const spells = ofType(actor, "bitchSpell").map(({ slug }) => slug);
    const design = { class: role.system.slug, answers: answers.map(({ answer }) => answer), raised, spells };
    expect(designProblems({ ...design, moves: moves("class") }, catalogue), actor.name).toEqual([]);
    expect(stats).toEqual(startingStats(role, raised));
    expect(answers.map(({ question }) => question)).toEqual(role.system.questions);
    expect(moves("sex")).toEqual([role.system.sexMove]);
  }
});

it("has delvers with possible hit points, and gear and spells that their classes allow", () => {
  for (const actor of cast("delver", "old-school").actors) {
    const [role, { abilities, level, xp, hp }] = [classOf(actor), actor.system];
    const [dice, sides] = rowAt(role, level).hitDice.split("d").map(Number);
    expect(classLock(role, abilities)).toBeUndefined();
    expect(xp).toBe(rowAt(role, level).xp);
    expect(hp.max, actor.name).toBeLessThanOrEqual(dice * (sides + lookUp("modifier", abilities.con)));
    expect(ofType(actor, "delverWeapon").filter((weapon) => !mayWield(role, weapon))).toEqual([]);
    expect(ofType(actor, "delverArmour").filter((armour) => !mayWear(role, armour))).toEqual([]);
    expect(ofType(actor, "delverSpell")).toHaveLength(spellSlots(role, level, 1));
    expect(
      slotBurdens(actor).reduce((sum, { amount }) => sum + amount, 0),
      actor.name,
    ).toBeLessThanOrEqual(12);
  }
});

it("has an adventurer of each Path, with a starting kit that fits her slots", () => {
  const paths = cast("adventurer", "tarot").actors.map((actor) => {
    const { attributes } = actor.system;
    const tier = (name: string) => ofType(actor, "wormGear").filter((gear) => gear.tier === name).length;
    const [talent, kinTalent] = ofType(actor, "talent");
    expect(Object.values(attributes).sort()).toEqual([1, 2, 3, 4]);
    expect([tier("luxurious"), tier("common")], actor.name).toEqual([1, 5]);
    expect(Object.values(slotsOf(actor)).filter(({ used, max }) => used > max)).toEqual([]);
    expect([attributes[talent.path], kinTalent.path]).toEqual([4, ""]);
    return talent.path;
  });
  expect(new Set(paths).size).toBe(4);
});
