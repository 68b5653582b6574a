import { describe, expect, test as it } from "vitest";
import { made } from "../../common/testing/content.ts";
import { FOOL } from "../cards.ts";
import { fight } from "../testing/fight.ts";
import { ADA, BEA, GHOUL, shipped, THE_TABLE } from "../testing/guild.ts";
import { markEngaged, track } from "./positions.ts";
import { sightOf } from "./sight.ts";

describe("an action", () => {
  it("on her turn is any card plus the action's attribute, and for others needs the suit and is the card alone", async () => {
    const { open, act, totals, left, count } = await fight();
    expect((await act(ADA, "wands-6", "attack", GHOUL)).result).toMatch(/Early/);
    await open();
    expect((await act(ADA, "wands-6", "attack")).result).toMatch(/NoTarget/);
    expect([totals(await act(ADA, "wands-6", "attack", GHOUL)), left(GHOUL)]).toEqual([
      [10, 10],
      [3, 1],
    ]);
    expect((await act(ADA, "swords-13", "attack", GHOUL)).result).toMatch(/Resting/);
    expect((await act(BEA, "wands-12", "attack", GHOUL)).result).toMatch(/MinorSuit/);
    expect([totals(await act(BEA, "swords-9", "attack", GHOUL)), left(GHOUL)]).toEqual([
      [9, 10],
      [3, 1],
    ]);
    await count();
    expect(totals(await act(ADA, "swords-13", "attack", GHOUL))).toEqual([13, 10]);
  });

  it.each([
    [["exhaust"], [], {}, 5],
    [["shroud"], [], {}, 11],
    [[], ["blind"], {}, 11],
    [[], ["trip"], {}, 11],
    [[], ["shroud"], {}, 5],
    [["blind"], [], { resolve: true, favor: 1 }, 8],
    [[], [], { resolve: true }, 11],
  ])("by one who is %j on one who is %j, with %j, makes an 8 worth %i", async (own, theirs, input, total) => {
    const { open, act, totals, afflict } = await fight();
    await open();
    afflict(BEA, ...own);
    afflict(GHOUL, ...theirs);
    expect(totals(await act(BEA, "swords-8", "attack", GHOUL, input))[0]).toBe(total);
  });

  it.each([
    ["root", "dodge"],
    ["root", "move"],
    ["trip", "avoid"],
    ["trip", "dash"],
    ["silence", "command"],
    ["knockout", "trivial"],
  ])("of one under %s is not %s", async (effect, action) => {
    const { open, act, afflict } = await fight();
    await open();
    afflict(ADA, effect);
    expect((await act(ADA, "cups-5", action)).result).toMatch(/Refused.(Effect|Unable)/);
  });

  it("with the Fool is an extra turn, and leaves her own to come", async () => {
    const { open, act, hold, totals, fighter, out } = await fight();
    await open();
    expect((await act(BEA, FOOL, "trivial")).result).toMatch(/FoolAlone/);
    hold(BEA, FOOL);
    expect(totals(await act(BEA, "cups-9", "attack", GHOUL, { withFool: true }))).toEqual([10, 10]);
    expect([fighter(BEA).acted, out()]).toEqual([false, [FOOL, "cups-9"]]);
    expect((await act(BEA, "cups-8", "attack", GHOUL, { withFool: true })).result).toMatch(/NotInHand/);
  });
});

describe("a face-down action", () => {
  it("is named in nobody's history, and lasts until a Dodge is needed", async () => {
    const { open, act, totals, bo, newRound, world, fighter, arm, out } = await fight();
    arm(ADA, "sword");
    await open();
    await act(ADA, "wands-7", "riposte");
    await newRound();
    await open();
    await act(ADA, "wands-5", "dodge");
    expect(JSON.stringify([bo.history(ADA), bo.history(THE_TABLE), sightOf(world, fighter(ADA), false)])).not.toMatch(
      /wands|dodge|riposte/i,
    );
    expect(out("faceDown")).toEqual(["wands-5"]);
    expect([totals(await act(GHOUL, "major-8", "attack", ADA)), out("faceDown")]).toEqual([[8, 1 + 5 + 3], []]);
  });

  it("Aid adds its value to the friend's next action", async () => {
    const { open, act, totals, out } = await fight();
    await open();
    await act(BEA, "cups-6", "aid", ADA);
    expect([totals(await act(ADA, "cups-2", "attack", GHOUL))[0], out("faceDown")]).toEqual([12, []]);
  });

  it("Vigilance needs the suit of what she readies, and springs only that, at the value it was laid with", async () => {
    const { open, act, totals, out } = await fight();
    await open();
    expect((await act(ADA, "cups-6", "vigilance", undefined, { way: "attack" })).result).toMatch(/ReadiedSuit/);
    await act(ADA, "swords-6", "vigilance", undefined, { way: "attack", resolve: true });
    expect((await act(ADA, "swords-6", "move")).result).toMatch(/NotReadied/);
    expect([totals(await act(ADA, "swords-6", "attack", GHOUL))[0], out("faceDown")]).toEqual([13, []]);
  });

  it("Guard needs a shield, hides the new Initiative, and gives no second turn", async () => {
    const { open, act, arm, world, fighter, count, state, out } = await fight();
    await open();
    expect((await act(ADA, "wands-9", "guard")).result).toMatch(/NoWay/);
    arm(ADA, "light-shield");
    await act(ADA, "wands-9", "guard");
    expect([true, false].map((isHers) => sightOf(world, fighter(ADA), isHers).initiative.id)).toEqual([
      "wands-9",
      undefined,
    ]);
    await count();
    expect([state().count, out()]).toEqual([10, ["cups-1"]]);
  });
});

describe("dooms", () => {
  it("if greater pay only for powers and actions of any suit, or go with a lesser one", async () => {
    const { open, act, arm, hold, totals, gm, out } = await fight();
    arm(BEA, "sword");
    await open();
    expect((await act(GHOUL, "major-15", "attack", BEA)).result).toMatch(/GreaterDoom/);
    expect((await act(GHOUL, "major-15", "vigilance", undefined, { way: "move" })).result).toMatch(/GreaterDoom/);
    expect((await act(GHOUL, "major-14", "power")).result).toMatch(/LesserDoom/);
    await act(GHOUL, "major-15", "move");
    await act(GHOUL, "major-16", "power");
    hold(GHOUL, "major-17", "major-18");
    expect(totals(await act(GHOUL, "major-2", "attack", BEA, { doom: { card: "major-17", use: "favor" } }))[0]).toBe(5);
    const power = await act(GHOUL, "major-3", "attack", BEA, { doom: { card: "major-18", use: "power" } });
    expect([totals(power)[0], gm.notes(power), out().length]).toEqual([3, ["Challenge.Doom.power(Tarot.Major.18)"], 6]);
  });

  it.each([
    [1, 5, true, false],
    [2, 8, true, false],
    [4, 8, false, false],
    [8, 8, false, true],
  ])("of a mob of %i make a 5 worth %i", async (mob, total, mayNotch, isInjured) => {
    const { open, act, arm, totals, ann, sheet, state } = await fight(
      Object.fromEntries([..."ABCDEFG"].map((name) => [name, {}])),
    );
    arm(ADA, "sword", "light-shield");
    await open("cups-2", "major-1");
    expect((await act(GHOUL, "major-5", "attack", ADA, { mob: 9 })).result).toMatch(/Mob/);
    const blow = await act(GHOUL, "major-5", "attack", ADA, { mob });
    expect([totals(blow)[0], ann.options(blow).join().includes("Notch"), sheet(ADA).conditions.injured]).toEqual([
      total,
      mayNotch,
      isInjured,
    ]);
    expect(state().fighters.filter(({ acted }) => acted)).toHaveLength(mob);
  });
});

describe("the other actions", () => {
  it("Roughhouse Roots, which Recover ends, and Disarms, which Pick up mends", async () => {
    const { open, act, arm, sheet, item, gm } = await fight();
    arm(ADA, "sword", "light-shield");
    await open();
    await act(BEA, "pentacles-10", "roughhouse", GHOUL, { way: "root" });
    expect(sheet(GHOUL).effects).toEqual([{ id: "root", source: "Bea" }]);
    await act(GHOUL, "major-2", "recover");
    await gm.choose(await act(GHOUL, "major-3", "roughhouse", ADA, { way: "disarm" }), shipped("sword").name);
    expect([sheet(GHOUL).effects, item(ADA, "sword").at]).toEqual([[], "pack"]);
    expect((await act(ADA, "cups-2", "pullFromPack")).result).toMatch(/NoWay/);
    await act(ADA, "cups-2", "pickUp");
    expect(item(ADA, "sword").at).toBe("hand");
  });

  it("Banter must beat a Morale that only the GM is told", async () => {
    const { open, act, outcomes, bo, gm } = await fight();
    await open();
    const [even, over] = [await act(BEA, "wands-10", "banter", GHOUL), await act(BEA, "wands-11", "banter", GHOUL)];
    expect([...outcomes(even), ...outcomes(over)]).toEqual([
      "Challenge.Outcome.Unmoved(Ghoul)",
      "Challenge.Outcome.Swayed(Ghoul)",
    ]);
    expect([bo.notes(over), gm.notes(over)]).toEqual([[], ["Challenge.Note.Morale(Ghoul, 10)"]]);
  });

  it("an incantation costs Resolve, suffers from deafness, and is barred by iron", async () => {
    const { open, act, give, afflict, totals, sheet } = await fight();
    give(BEA, made("wormSpell", "Hex", { wounds: 1 }));
    give(ADA, shipped("iron-armour", { at: "belt" }), made("wormSpell", "Hex"));
    afflict(BEA, "deafen");
    await open();
    expect((await act(ADA, "wands-9", "incant")).result).toMatch(/Armour/);
    expect((await act(BEA, "wands-8", "incant", ADA)).result).toMatch(/Warded/);
    expect([totals(await act(BEA, "wands-8", "incant", GHOUL)), sheet(BEA).resolve.value]).toEqual([[5, 10], 3]);
    expect(sheet(GHOUL).defense.value).toBe(2);
    await act(BEA, "wands-13", "incant", GHOUL);
    expect(sheet(GHOUL).defense.value).toBe(1);
  });

  it.each([
    ["wands-11", 1, "briars"],
    ["wands-2", 0, ""],
  ])("an incantation with %s works its spell only on a hit", async (card, effects, concentration) => {
    const { open, act, give, sheet } = await fight();
    give(BEA, made("wormSpell", "Briars", { effect: "root", concentration: true }));
    await open();
    await act(BEA, card, "incant", GHOUL);
    expect([sheet(GHOUL).effects.length, sheet(BEA).concentration]).toEqual([effects, concentration]);
  });

  it("an item comes only to a free hand, and is used with one value against every target", async () => {
    const { open, act, give, arm, totals, foes } = await fight({ Rat: {} });
    give(BEA, shipped("oil", { at: "belt" }), shipped("chalk"));
    arm(BEA, "sword");
    await open();
    await act(BEA, "wands-2", "pullFromBelt");
    expect((await act(BEA, "cups-3", "pullFromPack")).result).toMatch(/HandsFull/);
    expect(
      totals(await act(BEA, "cups-4", "useItem", GHOUL, { way: "oil", targets: foes.map(({ uuid }) => uuid) })),
    ).toEqual([4, 10, 10]);
  });

  it("a poultice is used up on the fallen, who then tests Wands", async () => {
    const { open, act, arm, table, ann } = await fight();
    arm(BEA, "poultice");
    await open();
    expect((await act(BEA, "cups-4", "useItem", ADA)).result).toMatch(/NotDying/);
    table.edit(ADA, { "conditions.deathsDoor": true });
    expect(ann.options(await act(BEA, "cups-4", "useItem", ADA))).toEqual(["Fate.Draw"]);
    expect((await act(BEA, "cups-5", "useItem", ADA)).result).toMatch(/NoWay/);
  });

  it("Bid Lore spends it if the GM accepts, and Test Fate draws afresh", async () => {
    const { open, act, sheet, gm, stack, totals, bo } = await fight();
    await open();
    const bid = await act(BEA, "wands-2", "bidLore");
    expect([gm.card(bid).parts.at(-1).text.key, sheet(BEA).lore.value]).toEqual(["PRIMROSE.Challenge.Fiction", 4]);
    await gm.choose(bid, "Lore.Accept");
    stack("3 of Swords");
    const test = await act(BEA, "wands-13", "testFate", undefined, { way: "wands" });
    expect([sheet(BEA).lore.value, totals(test), bo.options(test)]).toEqual([3, [7], ["Fate.Push"]]);
  });

  it("leaving those who engage her costs a Wound from each unless she Avoids, where engagement is kept", async () => {
    const { open, act, gm, bo, left, arm, give } = await fight();
    await open();
    await act(BEA, "swords-10", "attack", GHOUL);
    await act(GHOUL, "major-1", "move");
    expect(left(GHOUL)).toEqual([3, 1]);
    await gm.start(track, THE_TABLE, { what: "engagement", isOn: true });
    await act(ADA, "swords-11", "attack", GHOUL);
    await bo.start(markEngaged, BEA, { target: GHOUL.uuid, isOn: true });
    arm(BEA, "bow");
    give(BEA, shipped("arrows"));
    expect((await act(BEA, "swords-2", "attack", GHOUL)).result).toMatch(/EngagedShot/);
    await gm.undo(await act(GHOUL, "major-2", "avoid"));
    expect(left(GHOUL)).toEqual([3, 0]);
    await act(GHOUL, "major-3", "dash");
    await act(GHOUL, "major-4", "move");
    expect(left(GHOUL)).toEqual([1, 0]);
  });
});
