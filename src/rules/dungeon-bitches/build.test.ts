import { describe, expect, it } from "vitest";
import { worldOf } from "../../ledger/testing/heroes.ts";
import { actorUuid, TABLE, type Ref } from "../common/world.ts";
import { takeAdvance } from "./advances.ts";
import { buildCharacter, isBlank } from "./build.ts";
import { readCatalogue } from "./catalogue.ts";
import { STATS } from "./character.ts";
import { classRules } from "./class.ts";
import { designProblems, type Design } from "./design.ts";
import { CONTENT, itemFrom, shipped } from "./testing/content.ts";
import { ADA, BEA, GUARD, party } from "./testing/party.ts";

const THE_TABLE = { uuid: actorUuid("Table"), name: "Table" };
const newcomer = { id: "wrenWrenWrenWren", name: "Wren" };
const WREN = { uuid: actorUuid(newcomer.id), name: newcomer.name };

const SPELLS = ["glamour", "shroud", "enthrall"];
const AMAZON: Design = {
  class: "amazon",
  answers: ["A wedding", "The groom", "It is simple"],
  raised: "hard",
  moves: ["endurance", "poison"],
  spells: [],
  weapon: "",
};
const WITCH = { ...AMAZON, class: "witch", moves: ["witchcraft", "magical-research"], spells: SPELLS };

function session() {
  const game = party();
  const { table } = game;
  table.addActor({ id: "Table", name: "Table", type: TABLE, system: {}, items: [] });
  /** What she has besides her basic moves and belongings. */
  const gifts = (who: Ref) =>
    table.doc(who)!.items.flatMap(({ system }) => (system.slug && system.kind !== "basic" ? [system.slug] : []));
  return { ...game, gifts, owners: (who: Ref) => table.server.state.actors[who.uuid]?.owners };
}

describe("a legal character", () => {
  it.each([
    ["amazon", [1, -1, 1, -1], ["endurance", "poison"]],
    ["corpse-doll", [1, 1, -1, -1], ["reanimated", "graft"]],
    ["banshee", [1, -1, -1, 1], ["scream", "burn"]],
    ["runaway-nun", [-1, 1, 1, -1], ["spiritual-adviser", "beyond-reproach"]],
    ["witch", [-1, 1, -1, 1], WITCH.moves],
    ["wounded-daughter", [-1, -1, 1, 1], ["unstoppable-life", "immunity"]],
  ])("of the %s class has its stats, with the +1 anywhere, and all her Items", async (role, stats, moves) => {
    const spells = role === "witch" ? SPELLS : [];
    for (const raised of STATS) {
      const { ann, sheet, gifts } = session();
      await ann.start(buildCharacter, THE_TABLE, { ...AMAZON, class: role, moves, spells, raised, newcomer });
      expect(STATS.map((stat) => sheet(WREN).stats[stat] - Number(stat === raised))).toEqual(stats);
      expect(gifts(WREN)).toEqual([role, ...moves, `${role}-sex-move`, ...spells]);
      expect(sheet(WREN).answers).toEqual(
        classRules(shipped(role)).questions.map((question, index) => ({ question, answer: AMAZON.answers[index] })),
      );
    }
  });

  it("can start with any two moves of her class, so long as one is the move that it requires", async () => {
    const catalogue = await readCatalogue({ catalogue: async () => CONTENT, setting: () => undefined });
    const starts = catalogue.classes.map((item) => {
      const { slug, moves: all } = classRules(item);
      const pairs = all.flatMap((first, index) => all.slice(index + 1).map((second) => [first, second]));
      const isLegal = (moves: string[]) =>
        [[], SPELLS].some((spells) => !designProblems({ ...AMAZON, class: slug, moves, spells }, catalogue).length);
      return [slug, pairs.filter(isLegal).length];
    });
    expect(Object.fromEntries(starts)).toEqual({
      ...{ amazon: 6, banshee: 6, "runaway-nun": 6 },
      ...{ "corpse-doll": 3, witch: 3, "wounded-daughter": 3 },
    });
  });

  it("knows all seven spells with Expanded Repertoire", async () => {
    const { table, ann } = session();
    await ann.start(buildCharacter, ADA, { ...WITCH, moves: ["witchcraft", "expanded-repertoire"], spells: [] });
    expect(table.doc(ADA)!.items.filter(({ type }) => type === "bitchSpell")).toHaveLength(7);
  });

  it.each([
    [["favoured-weapon", "poison"], " Mother's axe ", [{ kind: "weapon", text: "Mother's axe" }]],
    [["favoured-weapon", "poison"], "", []],
    [["endurance", "poison"], "Mother's axe", []],
  ])("with %j and the weapon %j keeps %j", async (moves, weapon, lasting) => {
    const { ann, sheet } = session();
    await ann.start(buildCharacter, THE_TABLE, { ...AMAZON, moves, weapon, newcomer });
    expect(sheet(WREN).lasting).toMatchObject(lasting);
  });
});

describe("an illegal character", () => {
  it.each<[Partial<Design>, string]>([
    [{ class: "paladin" }, "Class"],
    [{ answers: ["A wedding", " ", "It is simple"] }, "One.answers"],
    [{ answers: [] }, "Many.answers(3)"],
    [{ raised: undefined }, "Stat"],
    [{ moves: [] }, "Many.moves(2)"],
    [{ moves: ["poison", "poison"] }, "One.moves"],
    [{ moves: ["poison", "endurance", "favoured-weapon"] }, "TooMany.moves(2)"],
    [{ moves: ["poison", "burn"] }, "NotOnOffer(burn)"],
    [{ moves: ["poison", "flirt"] }, "NotOnOffer(flirt)"],
    [{ moves: ["poison", "amazon-sex-move"] }, "NotOnOffer(amazon-sex-move)"],
    [{ class: "corpse-doll", moves: ["graft", "flesh-crafter"] }, "Required(Reanimated)"],
    [{ spells: ["glamour"] }, "TooMany.spells(0)"],
    [{ ...WITCH, spells: [] }, "Many.spells(3)"],
    [{ ...WITCH, spells: ["glamour", "shroud", "shroud"] }, "One.spells"],
    [{ ...WITCH, spells: [...SPELLS, "transform"] }, "TooMany.spells(3)"],
    [{ ...WITCH, spells: ["glamour", "shroud", "fireball"] }, "NotOnOffer(fireball)"],
  ])("with %j is refused", async (change, problem) => {
    const { table, ann } = session();
    const before = worldOf(table);
    const { result } = await ann.start(buildCharacter, THE_TABLE, { ...AMAZON, ...change, newcomer });
    expect([result, worldOf(table)]).toEqual([`Build.Illegal(Build.Problem.${problem})`, before]);
  });

  it("is refused by the writer, whatever the asker's client allowed", async () => {
    const { table, ann } = session();
    const input = { ...AMAZON, moves: ["poison", "burn"], newcomer };
    const pointer = { home: THE_TABLE.uuid, action: "forgedForgedForg" };
    await ann.forge({ type: "start", ...pointer, procedure: buildCharacter.id, input, mode: "public" });
    expect([ann.told, table.doc(WREN)]).toEqual([["Build.Illegal(Build.Problem.NotOnOffer(burn))"], undefined]);
  });
});

describe("a homebrew class", () => {
  const build = async (changes: object, moves = ["burn", "poison"], spells: string[] = []) => {
    const { table, ann } = session();
    const system = { ...shipped("amazon").system, slug: "hag", moves: ["burn", "poison", "deleted"], ...changes };
    table.catalogue.push(itemFrom("hag", { name: "Hag", type: "bitchClass", system }));
    return (await ann.start(buildCharacter, ADA, { ...AMAZON, class: "hag", moves, spells })).result;
  };

  it("may borrow moves, Witchcraft among them, and do without a sex move", async () => {
    expect(await build({ sexMove: "" })).toBe("done");
    expect(await build({ moves: ["burn", "witchcraft"] }, ["burn", "witchcraft"], SPELLS)).toBe("done");
  });

  it("gives no move without the one that it needs", async () => {
    expect(await build({ moves: ["burn", "witchcraft", "magical-research"] }, ["burn", "magical-research"])).toBe(
      "Build.Illegal(Build.Problem.Useless(Magical Research, Advance.Lock.Requires(Witchcraft)))",
    );
  });

  it.each([
    [{ stats: { hard: 1, soft: 1, subtle: 1, queer: -1 } }, "stats"],
    [{ questions: ["Why?"] }, "questions"],
    [{ moves: ["burn"] }, "moves"],
    [{ requiredMove: "scream" }, "requiredMove"],
    [{ requiredMove: "deleted" }, "noStart"],
    [{ moves: ["burn", "flirt"] }, "noStart"],
    [{ moves: ["burn", "magical-research"] }, "noStart"],
    [{ sexMove: "burn" }, "sexMove"],
  ])("with %j is locked", async (changes, fault) => {
    expect(await build(changes)).toBe(`Build.Illegal(Build.Problem.Unsound(Hag, Build.Unsound.${fault}))`);
  });
});

describe("a new actor", () => {
  it("belongs to the player who asked, is made once, and is gone on undo", async () => {
    const { table, ann, owners } = session();
    const before = worldOf(table);
    const input = { ...AMAZON, moves: ["favoured-weapon", "poison"], weapon: "Axe", newcomer };
    const at = await ann.start(buildCharacter, THE_TABLE, input);
    expect([owners(WREN), table.doc(WREN)?.img]).toEqual([["ann"], shipped("amazon").img]);
    expect(ann.notes(at).slice(1)).toEqual(["Build.Note.Moves(Favoured Weapon & Poison)", "Build.Note.Weapon(Axe)"]);
    expect((await ann.start(buildCharacter, THE_TABLE, input)).result).toBe("Builder.Refused.Exists");
    expect([await ann.undo(at), worldOf(table)]).toEqual(["done", before]);
  });

  it("stays once she has been played", async () => {
    const { ann, setHurt } = session();
    const at = await ann.start(buildCharacter, THE_TABLE, { ...AMAZON, newcomer });
    setHurt(WREN, 1);
    expect(await ann.undo(at)).toBe("Refused.UndoEdited(Wren, Field.sheet)");
  });

  it.each([
    ["gm", "bo", "done", ["bo"]],
    ["gm", undefined, "done", []],
    ["ann", "ann", "done", ["ann"]],
    ["ann", "bo", "Builder.Refused.ForAnother", undefined],
  ] as const)("asked by %s for %s: %s", async (asker, player, result, owners) => {
    const game = session();
    const at = await game[asker].start(buildCharacter, THE_TABLE, { ...AMAZON, newcomer: { ...newcomer, player } });
    expect([at.result, game.owners(WREN)]).toEqual([result, owners]);
  });

  it("needs a name, and waits for a GM", async () => {
    const { table, gm, ann } = session();
    const ask = async (more: object) => (await ann.start(buildCharacter, THE_TABLE, { ...AMAZON, ...more })).result;
    expect(await ask({})).toBe("Builder.Refused.NoName");
    expect(await ask({ newcomer: { ...newcomer, name: " " } })).toContain("BadInput(newcomer.name");
    gm.leave();
    expect([await ask({ newcomer }), table.doc(WREN)]).toEqual(["waiting", undefined]);
  });
});

describe("an actor that she owns", () => {
  it("is filled in with no GM on, once, and is blank again on undo", async () => {
    const { table, gm, ann, gifts } = session();
    const before = worldOf(table);
    gm.leave();
    const at = await ann.start(buildCharacter, ADA, WITCH);
    expect([gifts(ADA), isBlank(table.doc(ADA)!)]).toEqual([
      ["witch", ...WITCH.moves, "witch-sex-move", ...SPELLS],
      false,
    ]);
    expect((await ann.start(buildCharacter, ADA, AMAZON)).result).toBe("Build.HasClass(Ada)");
    await ann.undo(at);
    expect([worldOf(table), isBlank(table.doc(ADA)!)]).toEqual([before, true]);
  });

  it("keeps her Advances and her moves, and gets none twice", async () => {
    const { table, ann, teach, sheet, gifts } = session();
    teach(ADA, "poison", "burn");
    table.edit(ADA, { experience: 5, "stats.soft": 2 });
    await ann.start(takeAdvance, ADA, { kind: "hard" });
    expect(isBlank(table.doc(ADA)!)).toBe(false);
    await ann.start(buildCharacter, ADA, AMAZON);
    expect(sheet(ADA).stats).toEqual({ hard: 3, soft: -1, subtle: 1, queer: -1 });
    expect(gifts(ADA)).toEqual(["poison", "burn", "amazon", "endurance", "amazon-sex-move"]);
  });

  it("must be hers, a character, and in play", async () => {
    const { gm, ann, setHurt } = session();
    setHurt(ADA, 5);
    expect((await ann.start(buildCharacter, BEA, AMAZON)).result).toBe("Refused.NotYours(Bea)");
    expect((await gm.start(buildCharacter, GUARD, AMAZON)).result).toBe("Refused.NotACharacter(Guard)");
    expect((await ann.start(buildCharacter, ADA, AMAZON)).result).toBe("Refused.Broken(Ada)");
  });
});
