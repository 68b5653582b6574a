import { describe, expect, test } from "vitest";
import { bestArmourHit } from "./arms.ts";
import { attack } from "./attack.ts";
import { armourClassOf } from "./fighter.ts";
import { ARMOUR, GEAR, WEAPON } from "./items.ts";
import { MONSTER } from "./monster.ts";
import { JACK } from "./testing/classes.ts";
import { made } from "./testing/content.ts";
import { ADA, BAND, BEA, expedition, GOBLIN } from "./testing/expedition.ts";

const SWORD = made(WEAPON, "Sword", { damage: "1d8" });
const BOW = made(WEAPON, "Bow", { melee: false, missile: true, ammunition: "arrows" });

function armed(edits: object = {}) {
  const game = expedition();
  game.give(ADA, SWORD, BOW);
  game.table.edit(ADA, edits);
  const swing = (faces: number[], input: object = {}) => {
    game.dice(...faces);
    return game.ann.start(attack, ADA, { with: "sword", targets: [GOBLIN.uuid], ...input });
  };
  return { ...game, swing };
}

describe("hitting", () => {
  test.each([false, true])("needs THAC0 less AC, with ascending armour %s", async (ascendingArmour) => {
    const { swing, outcomes, table } = armed();
    table.settings.ascendingArmour = ascendingArmour;
    expect(outcomes(await swing([13]))).toEqual(["Attack.Misses(Goblin)"]);
    expect(outcomes(await swing([14, 1]))).toEqual(["Attack.Hits(Goblin)"]);
  });

  test("a natural 20 hits and a 1 misses, and only the matrix holds the needed roll within 2 to 20", () => {
    const best = (face: number, value: number, ascendingArmour: boolean) =>
      bestArmourHit({ thac0: 19, toHit: [{ value }] }, face, { ascendingArmour });
    expect([best(20, -9, true), best(1, 20, true)]).toEqual([-Infinity, Infinity]);
    expect([best(18, 2, false), best(18, 2, true)]).toEqual([-Infinity, -1]);
    expect([best(2, -1, false), best(2, -1, true)]).toEqual([Infinity, 18]);
  });

  test("armour is her best suit and shield, if worn, with Dexterity and her knack against the large", () => {
    const { give, table } = armed({ "abilities.dex": 13 });
    const piece = (name, kind, protection, equipped = true) => made(ARMOUR, name, { kind, protection, equipped });
    give(ADA, JACK, piece("Jerkin", "leather", 2), piece("Mail", "chain", 4), piece("Plate", "plate", 6, false));
    give(ADA, piece("Shield", "shield", 1), piece("Buckler", "shield", 1));
    expect(armourClassOf(table.doc(ADA), 0, table.doc(GOBLIN)).ac).toBe(3);
    table.edit(GOBLIN, { large: true });
    expect(armourClassOf(table.doc(ADA), 0, table.doc(GOBLIN)).ac).toBe(1);
  });
});

describe("damage", () => {
  test("waits for her click, and Undo gives back only what was lost", async () => {
    const { swing, ann, gm, hp, sheet } = armed({ "abilities.str": 16 });
    const card = await swing([12, 8]);
    expect(hp(GOBLIN)).toBe(5);
    await ann.choose(card, "Attack.Deal(10, Goblin)");
    expect([hp(GOBLIN), sheet(BAND).bank]).toEqual([0, [{ id: GOBLIN.uuid, name: "Goblin", xp: 10 }]]);
    expect(gm.notes(card)).toContain("Vitals.Left(Goblin, 5, 0)");
    expect(ann.notes(card).join()).not.toContain("Vitals.Left");
    await ann.undo(card);
    expect([hp(GOBLIN), sheet(BAND).bank]).toEqual([5, []]);
  });

  test("is at least 1, a d6 where weapons are alike, and doubled by a back-stab", async () => {
    const { swing, totals, give, table, gm } = armed({ "abilities.str": 3 });
    expect(totals(await swing([19, 2]))).toEqual([16, 1]);
    expect((await swing([19, 2], { backstab: true })).result).toBe("Attack.NoBackstab(Ada)");
    give(ADA, JACK);
    expect(totals(await swing([12, 6], { backstab: true }))).toEqual([13, 6]);
    table.settings.variableDamage = false;
    expect(gm.card(await swing([19, 2])).parts.at(-1).sides).toBe(6);
  });

  test("with several targets, she says which one takes it", async () => {
    const { swing, ann, add, hp } = armed();
    const [orc, knight] = [9, 2].map((ac) => add(`AC${ac}`, MONSTER, { ac, hp: { value: 9, max: 9 } }));
    const card = await swing([15, 3], { targets: [GOBLIN.uuid, orc.uuid, knight.uuid] });
    expect(ann.options(card)).toEqual(["Attack.Deal(3, Goblin)", "Attack.Deal(3, AC9)"]);
    await ann.choose(card, "Attack.Deal(3, AC9)");
    expect([hp(GOBLIN), hp(orc), ann.options(card)]).toEqual([5, 6, []]);
  });

  test("with no target, she may name one afterwards, once, and its armour still counts", async () => {
    const { swing, ann, hp, outcomes } = armed();
    const card = await swing([13, 4], { targets: [] });
    expect([outcomes(card), ann.card(card).state]).toEqual([["Attack.HitsArmour(7)"], "settled"]);
    await ann.choose(card, "Attack.DealTo(4)", { target: GOBLIN.uuid });
    expect([hp(GOBLIN), ann.options(card)]).toEqual([5, []]);
    await ann.undo(card);
    await ann.choose(card, "Attack.DealTo(4)", { target: BEA.uuid });
    expect(hp(BEA)).toBe(6);
  });

  test("dice that cannot be rolled are refused by name", async () => {
    const { swing, give } = armed();
    give(ADA, made(WEAPON, "Whip", { damage: "1d4 + @dex" }));
    expect((await swing([], { with: "whip" })).result).toBe("Refused.BadFormula(1d4 + @dex, 100)");
  });
});

describe("missiles", () => {
  test("use Dexterity, range and an arrow, and add nothing to damage", async () => {
    const { swing, give, item, totals } = armed({ "abilities.str": 18, "abilities.dex": 13 });
    give(ADA, JACK, made(GEAR, "Arrows", { quantity: 1 }));
    expect(totals(await swing([10, 4], { with: "bow", range: "short" }))).toEqual([13, 4]);
    expect(item(ADA, "arrows").quantity).toBe(0);
    expect((await swing([10, 4], { with: "bow" })).result).toBe("Attack.NoShots(Ada, Bow)");
  });

  test("holy water is used up, and harms only the undead", async () => {
    const { swing, give, item, ann, hp, table } = armed();
    give(ADA, made(WEAPON, "Vial", { melee: false, missile: true, spent: true, undeadOnly: true, quantity: 2 }));
    const splash = async () => ann.choose(await swing([18, 3], { with: "vial" }), "Attack.Deal(3, Goblin)");
    await splash();
    expect(hp(GOBLIN)).toBe(5);
    table.edit(GOBLIN, { undead: true });
    await splash();
    expect([hp(GOBLIN), item(ADA, "vial").quantity]).toEqual([2, 0]);
  });
});

describe("a monster's routine", () => {
  const claws = { id: "claws", name: "Claw", count: 3, damage: "1d4", bonus: 0, save: "paralysis", effect: "Numbness" };

  test("shares its strikes among the targets, and each one that it hits rolls her own save", async () => {
    const { gm, ann, bo, table, dice, hp } = expedition();
    table.edit(GOBLIN, { attacks: [claws] });
    dice(10, 2, 9, 15, 3);
    const card = await gm.start(attack, GOBLIN, { with: "claws", targets: [ADA.uuid, BEA.uuid] });
    await gm.choose(card, "Attack.Deal(5, Ada)");
    expect([hp(ADA), hp(BEA), bo.options(card)]).toEqual([5, 10, []]);
    dice(15);
    await ann.choose(card, "Working.RollSave");
    expect(ann.notes(card).at(-1)).toBe("Working.Takes(Ada, Numbness)");
  });

  test("that would kill a delver is confirmed first", async () => {
    const { gm, table, dice, hp } = expedition();
    table.edit(GOBLIN, { attacks: [{ ...claws, count: 1, damage: "10" }] });
    dice(19);
    const card = await gm.start(attack, GOBLIN, { with: "claws", targets: [ADA.uuid] });
    gm.tab.confirms = false;
    expect(await gm.choose(card, "Attack.Deal(10, Ada)")).toBe("cancelled");
    gm.tab.confirms = true;
    await gm.choose(card, "Attack.Deal(10, Ada)");
    expect([hp(ADA), gm.card(card).state]).toEqual([0, "settled"]);
  });
});
