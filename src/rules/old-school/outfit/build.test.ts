import { describe, expect, test } from "vitest";
import { actorUuid, TABLE } from "../../common/world.ts";
import { DELVER } from "../delver.ts";
import { armourClassOf } from "../fighter.ts";
import { shipped } from "../testing/content.ts";
import { ADA, BEA, expedition, GOBLIN } from "../testing/expedition.ts";
import { buildDelver } from "./build.ts";
import { isBlank } from "./design.ts";
import { rollAbilities, rollFortune } from "./rolls.ts";

const ID = "newDelver0000000";
const NEW = { uuid: actorUuid(ID), name: "Wren" };
const newcomer = { id: ID, name: "Wren" };
const ROLLED = "Outfit.Refused.Rolled";

/** On 2d6+4. */
const FACES = [1, 1, 2, 2, 3, 3, 6, 6, 4, 5, 2, 3];
const SCORES = { str: 6, int: 8, wis: 10, dex: 16, con: 13, cha: 9 };

function setUp() {
  const kit = expedition();
  const { table, ann, dice } = kit;
  table.addActor({ id: "Table", name: "Table", type: TABLE, system: { keptRolls: [] }, items: [] });
  const [THE_TABLE, BLANK] = [{ uuid: actorUuid("Table"), name: "Table" }, kit.add("Blank", DELVER, {}, ["ann"])];
  const abilities = (home = BLANK, user = ann, faces = FACES) => (dice(...faces), user.start(rollAbilities, home, {}));
  const fortune = (role: string, level = 1, faces = [3, 4, 4, 4], home = BLANK) => (
    dice(...faces),
    ann.start(rollFortune, home, { class: role, level })
  );
  const names = (who) => table.doc(who)!.items.map(({ name }) => name);
  return { ...kit, THE_TABLE, BLANK, abilities, fortune, names };
}

describe("rolling a delver", () => {
  test("abilities are rolled in order on 2d6+4, or on 3d6 without the house rule", async () => {
    const { table, bo, abilities, totals, THE_TABLE } = setUp();
    expect(totals(await abilities())).toEqual(Object.values(SCORES));
    table.settings.kindAbilityDice = false;
    expect(totals(await abilities(THE_TABLE, bo, [...FACES, 1, 1, 1, 6, 6, 6]))).toEqual([4, 8, 16, 10, 3, 18]);
  });

  test("a player gets no second roll, on any sheet, and cannot undo the first", async () => {
    const { ann, abilities, fortune, THE_TABLE, BLANK } = setUp();
    const first = await abilities();
    for (const home of [BLANK, ADA, THE_TABLE]) expect((await abilities(home)).result).toBe(ROLLED);
    expect(await ann.undo(first)).toBe("Refused.UndoRoll");
    await fortune("thief");
    expect((await fortune("fighter")).result).toBe(ROLLED);
  });

  test("each player has her own rolls on the Table", async () => {
    const { ann, bo, abilities, fortune, sheet, THE_TABLE } = setUp();
    await abilities(THE_TABLE, bo, Array(12).fill(6));
    expect((await fortune("thief", 1, [], THE_TABLE)).result).toBe("Outfit.Refused.NoAbilities");
    await abilities(THE_TABLE);
    await fortune("thief", 1, undefined, THE_TABLE);
    await ann.start(buildDelver, THE_TABLE, { takesPack: false, newcomer });
    expect(sheet(NEW)).toMatchObject({ abilities: SCORES, coins: { sp: 120 } });
    expect(sheet(THE_TABLE).keptRolls.map(({ user }) => user)).toEqual(["bo"]);
  });

  test("a GM may undo a roll or roll again, and what she rolls on a sheet stays there", async () => {
    const { gm, ann, abilities, fortune, sheet, BLANK } = setUp();
    await gm.undo(await abilities());
    expect((await abilities()).result).toBe("done");
    await gm.undo(await fortune("thief"));
    expect((await fortune("fighter")).result).toBe("done");
    await abilities(BLANK, gm, Array(12).fill(6));
    expect((await gm.start(rollFortune, BEA, { class: "elf", level: 1 })).result).toBe("Outfit.Refused.NoAbilities");
    await fortune("elf");
    await ann.start(buildDelver, BLANK, { takesPack: false });
    expect(sheet(BLANK).abilities.int).toBe(16);
  });

  test.each([
    ["elf", 1, "Outfit.Refused.Locked(Elf, Outfit.Lock.Needs(Outfit.Lock.Score(Ability.Name.int, 9, 8)))"],
    ["bard", 1, "Outfit.Refused.NoSuchClass(bard)"],
    ["halfling", 9, "Outfit.Refused.Level(Halfling, Outfit.Missing.Level(1, 8))"],
    ["halfling", 0, "Outfit.Refused.Level(Halfling, Outfit.Missing.Level(1, 8))"],
  ])("a %s of level %i is refused", async (role, level, reason) => {
    const { abilities, fortune } = setUp();
    await abilities();
    expect((await fortune(role, level)).result).toBe(reason);
  });

  test("if her class is deleted she chooses again, and keeps her money roll", async () => {
    const { table, ann, abilities, fortune, sheet, BLANK } = setUp();
    table.catalogue.push(shipped("thief", { slug: "acrobat" }));
    await abilities();
    await fortune("acrobat");
    expect((await ann.start(buildDelver, BLANK, { takesPack: true })).result).toMatch(/NoPack/);
    table.catalogue.pop();
    await fortune("fighter", 1, [8, 6, 6, 6]);
    await ann.start(buildDelver, BLANK, { takesPack: false });
    expect(sheet(BLANK)).toMatchObject({ hp: { max: 9 }, coins: { sp: 120 } });
  });

  test("only a classless delver of her own can be rolled for", async () => {
    const { gm, give, abilities } = setUp();
    give(ADA, shipped("thief"));
    expect((await abilities(ADA)).result).toBe("Outfit.Refused.HasClass(Ada)");
    expect((await abilities(GOBLIN, gm)).result).toBe("Delver.Refused.NotOne(Goblin)");
    expect((await abilities(BEA)).result).toBe("Refused.NotYours(Bea)");
  });
});

describe("building her", () => {
  test("with no GM she fills her own sheet from the record, whatever numbers she sends", async () => {
    const { table, gm, ann, abilities, fortune, sheet, names, BLANK } = setUp();
    gm.leave();
    expect([isBlank(table.doc(BLANK)), isBlank(table.doc(ADA))]).toEqual([true, false]);
    await abilities();
    await fortune("thief");
    const claims = { scores: { ...SCORES, str: 18 }, class: "fighter", level: 9, hp: 50 };
    expect((await ann.start(buildDelver, BLANK, { takesPack: true, ...claims })).result).toBe("done");
    expect(sheet(BLANK)).toMatchObject({ abilities: SCORES, level: 1, xp: 0, hp: { value: 4, max: 4 }, keptRolls: [] });
    expect(names(BLANK)).toEqual(
      expect.arrayContaining(["Thief", "Thieves' tools", "Short bow", "Arrows", "Backpack"]),
    );
    expect(sheet(BLANK).coins.sp).toBe(19);
    expect(armourClassOf(table.doc(BLANK), 0).ac).toBe(5);
  });

  test("she may undo it and choose again with the same rolls, and the next delver rolls afresh", async () => {
    const { ann, abilities, fortune, sheet, names, THE_TABLE, BLANK } = setUp();
    await abilities(THE_TABLE);
    await fortune("fighter", 1, undefined, THE_TABLE);
    expect(await ann.undo(await ann.start(buildDelver, THE_TABLE, { takesPack: true, newcomer }))).toBe("done");
    expect(sheet(NEW)).toBeUndefined();
    expect((await abilities()).result).toBe(ROLLED);
    await ann.start(buildDelver, BLANK, { takesPack: false });
    expect([names(BLANK), sheet(BLANK).abilities, sheet(BLANK).coins.sp]).toEqual([["Fighter"], SCORES, 120]);
    expect((await ann.start(buildDelver, ADA, { takesPack: false })).result).toBe("Outfit.Refused.NoAbilities");
    expect((await abilities(ADA)).result).toBe("done");
  });

  test("at a higher level she has its hit dice, its XP and a memorised spell for each slot", async () => {
    const { table, ann, abilities, fortune, sheet, BLANK } = setUp();
    await abilities();
    const build = (spells: string[]) => ann.start(buildDelver, BLANK, { takesPack: true, spells });
    expect((await build([])).result).toMatch(/NoFortune/);
    await fortune("magic-user", 3, [1, 2, 4, 2, 2, 2]);
    expect((await build(["kettle-breath", "drop-anchor"])).result).toBe("Outfit.Refused.NoSlot(Drop Anchor, 2)");
    expect((await build(["wish"])).result).toBe("Outfit.Refused.NoSuchSpell(wish)");
    await build(["hot-rivet", "darning", "darning", "kettle-breath"]);
    expect(sheet(BLANK)).toMatchObject({ level: 3, xp: 5000, hp: { max: 10 } });
    const spells = table.doc(BLANK).items.filter(({ type }) => type === "delverSpell");
    expect(spells.map(({ system }) => system.memorised)).toEqual([1, 1, 1]);
  });

  test("without the house rules there is no pack, and her gold joins what she had", async () => {
    const { table, ann, add, abilities, fortune, sheet } = setUp();
    Object.assign(table.settings, { startingPacks: false, silverStandard: false });
    const porter = add("Porter", DELVER, { coins: { gp: 3 }, xp: 40 }, ["ann"]);
    await abilities(porter);
    await fortune("cleric", 1, undefined, porter);
    const build = (input) => ann.start(buildDelver, porter, input);
    expect((await build({ takesPack: true })).result).toBe("Outfit.Refused.NoPack(Cleric)");
    expect((await build({ takesPack: false, spells: ["darning"] })).result).toMatch(/NoSlot/);
    await build({ takesPack: false });
    expect(sheet(porter)).toMatchObject({ coins: { gp: 123, sp: 0 }, xp: 40 });
  });
});
