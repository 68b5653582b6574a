import { expect, test } from "vitest";
import { SPANS } from "../common/clock.ts";
import { armourClassOf } from "./fighter.ts";
import { MONSTER } from "./monster.ts";
import { cast, memorise, SPELL, study } from "./spells.ts";
import { JACK } from "./testing/classes.ts";
import { made } from "./testing/content.ts";
import { ADA, BEA, expedition, GOBLIN } from "./testing/expedition.ts";

function caster(spell: object, level = 1) {
  const game = expedition();
  game.give(ADA, JACK, made(SPELL, "Hex", { memorised: 1, ...spell }), made(SPELL, "Other"));
  game.table.edit(ADA, { level });
  const hex = (faces: number[], ...targets: { uuid: string }[]) => {
    game.dice(...faces);
    return game.ann.start(cast, ADA, { spell: "hex", targets: targets.map(({ uuid }) => uuid) });
  };
  const learn = async (spell: string, by: number) => (await game.ann.start(memorise, ADA, { spell, by })).result;
  return { ...game, hex, learn };
}

test("she memorises no more than her slots, and may swap what she has not cast", async () => {
  const { learn, item } = caster({});
  expect(await learn("other", 1)).toMatch(/^Spell.Refused.NoSlot/);
  expect([await learn("hex", -1), await learn("other", 1)]).toEqual(["done", "done"]);
  expect([item(ADA, "hex").memorised, item(ADA, "other").memorised]).toEqual([0, 1]);
});

test("a spell is cast once, and its slot stays spent until she rests", async () => {
  const { hex, learn, ann } = caster({});
  expect((await hex([])).result).toBe("done");
  expect((await hex([])).result).toMatch(/^Spell.Refused.NotReady/);
  expect(await learn("hex", -1)).toMatch(/^Spell.Refused.NotReady/);
  await ann.start(study, ADA, {});
  expect((await hex([])).result).toBe("done");
});

test("damage is rolled once for each level; monsters save together, delvers for themselves, and a save halves", async () => {
  const { hex, ann, bo, gm, dice, hp, add, item } = caster(
    { effect: "damage", roll: "1d4+1", perLevel: true, save: "spells", onSave: "half" },
    2,
  );
  const ogre = add("Ogre", MONSTER, { hitDice: "4", hp: { value: 20, max: 20 } });
  const card = await hex([1, 4], GOBLIN, ogre, BEA);
  dice(16, 13);
  await ann.choose(card, "Working.SaveAndApply");
  expect([hp(GOBLIN), hp(ogre), hp(BEA)]).toEqual([2, 13, 10]);
  dice(17);
  await bo.choose(card, "Working.RollSave");
  expect(hp(BEA)).toBe(3);
  await gm.undo(card, 0);
  expect([hp(GOBLIN), hp(ogre), hp(BEA), item(ADA, "hex").spent]).toEqual([5, 20, 10, 0]);
});

test("a save that stops the spell leaves her untouched", async () => {
  const { hex, bo, dice, hp } = caster({ effect: "damage", roll: "4", save: "wands" });
  const card = await hex([], BEA);
  dice(15);
  await bo.choose(card, "Working.RollSave");
  expect([hp(BEA), bo.card(card).state]).toEqual([10, "settled"]);
});

test("healing stops at her most, can be aimed afterwards, and does not raise the dead", async () => {
  const { hex, ann, table, hp } = caster({ effect: "healing", roll: "1d6+1" });
  table.edit(BEA, { "hp.value": 7 });
  table.edit(GOBLIN, { "hp.value": 0 });
  const card = await hex([5]);
  for (const { uuid } of [BEA, GOBLIN]) await ann.choose(card, "Working.ApplyTo", { target: uuid });
  expect([hp(BEA), hp(GOBLIN)]).toEqual([10, 0]);
});

test("a ward improves her armour for its turns", async () => {
  const { hex, ann, table } = caster({ effect: "modifier", modifier: { value: 2, applies: "armour", turns: 3 } });
  await ann.choose(await hex([], ADA), "Working.Apply");
  expect([2, 3].map((turns) => armourClassOf(table.doc(ADA), turns * SPANS.turn).ac)).toEqual([7, 9]);
});

test("a spell whose dice cannot be rolled is not spent", async () => {
  const { hex, item } = caster({ effect: "damage", roll: "lots" });
  expect([(await hex([], GOBLIN)).result, item(ADA, "hex").spent]).toEqual(["Refused.BadFormula(lots, 100)", 0]);
});
