import { describe, expect, it } from "vitest";
import { worldOf } from "../../ledger/testing/heroes.ts";
import { advanceFor, takeAdvance } from "./advances.ts";
import { STATS, trackOf, type AdvanceKind } from "./character.ts";
import { give } from "./gm-moves.ts";
import { learnSpells, spellsOwed } from "./learning.ts";
import { hasMove } from "./move.ts";
import { spellsOf } from "./spell.ts";
import { CONTENT, itemFrom, shipped } from "./testing/content.ts";
import { ADA, party } from "./testing/party.ts";

/** Ada is an Amazon with Poison, and has Experience for ten Advances. */
function veteran() {
  const game = party();
  game.teach(ADA, "amazon", "poison");
  game.table.edit(ADA, { experience: 50 });
  const ada = () => game.table.doc(ADA)!;
  const take = (kind: AdvanceKind, move?: string) => game.ann.start(takeAdvance, ADA, { kind, move });
  return {
    ...game,
    ada,
    take,
    tryTo: async (kind: AdvanceKind, move?: string) => (await take(kind, move)).result,
    learn: (...spells: string[]) => game.ann.start(learnSpells, ADA, { spells }),
    spells: () => spellsOf(ada()).map(({ system }) => system.slug),
  };
}

const locked = (what: string, lock: string) => `Refused.AdvanceLocked(${what}, Advance.Lock.${lock})`;

describe("an Advance", () => {
  it.each(STATS)("raises %s once", async (stat) => {
    const { tryTo, sheet } = veteran();
    expect([await tryTo(stat), await tryTo(stat)]).toEqual(["done", locked(`Advance.Kind.${stat}`, "Taken")]);
    expect([sheet(ADA).stats[stat], trackOf(sheet(ADA)).waiting]).toEqual([1, 9]);
  });

  it.each<[AdvanceKind, Record<string, number>, string]>([
    ["queer", { "stats.queer": 3 }, locked("Advance.Kind.queer", "AtMost")],
    ["hard", { experience: 4 }, locked("Advance.Kind.hard", "NoneWaiting")],
    ["anyMove", { experience: 4 }, locked("Advance.Kind.anyMove", "NoneWaiting")],
    ["anyMove", { "hurt.value": 5 }, "Refused.Broken(Ada)"],
  ])("of %s is refused with %o", async (kind, system, refusal) => {
    const { table, tryTo } = veteran();
    table.edit(ADA, system);
    expect(await tryTo(kind, "burn")).toBe(refusal);
  });

  it("holds on to the Experience that bought it, until it is undone", async () => {
    const { gm, ann, sheet } = party();
    const before = sheet(ADA);
    const gift = await gm.start(give, ADA, { gift: "experience", to: [ADA.uuid], amount: 5 });
    const advance = await ann.start(takeAdvance, ADA, { kind: "soft" });
    expect(await gm.undo(gift)).toBe("Refused.UndoOutOfRange(Ada, Field.experience)");
    await ann.undo(advance);
    await gm.undo(gift);
    expect(sheet(ADA)).toEqual(before);
  });
});

describe("a move taken as an Advance", () => {
  it("arrives and is recorded in one step, which needs no GM and can be undone", async () => {
    const { table, gm, ann, take, ada, sheet } = veteran();
    const before = worldOf(table);
    gm.leave();
    const at = await take("anyMove", "burn");
    expect([hasMove(ada(), "burn"), ann.notes(at)]).toEqual([true, ["Note.Advance(Ada, Burn)"]]);
    expect(sheet(ADA).advances).toMatchObject([{ kind: "anyMove", move: "Burn" }]);
    await ann.undo(at);
    expect(worldOf(table)).toEqual(before);
  });

  it("comes twice from her own class, and twice from any, hers included", async () => {
    const { tryTo, ada, sheet } = veteran();
    const cheapest = (slug: string) => advanceFor(ada(), sheet(ADA), shipped(slug));
    expect([cheapest("endurance"), cheapest("burn")]).toEqual(["ownMove", "anyMove"]);
    expect([await tryTo("ownMove", "endurance"), await tryTo("ownMove", "favoured-weapon")]).toEqual(["done", "done"]);
    expect(await tryTo("ownMove", "military-training")).toBe(locked("Advance.Kind.ownMove", "Spent.ownMove"));
    expect(cheapest("military-training")).toBe("anyMove");
    expect([await tryTo("anyMove", "military-training"), await tryTo("anyMove", "burn")]).toEqual(["done", "done"]);
    expect(await tryTo("anyMove", "scream")).toBe(locked("Advance.Kind.anyMove", "Spent.anyMove"));
  });

  it.each<[AdvanceKind, string | undefined, string]>([
    ["anyMove", undefined, "Advance.WhichMove"],
    ["anyMove", "flirt", "Advance.NotAClassMove(flirt)"],
    ["anyMove", "witch-sex-move", "Advance.NotAClassMove(witch-sex-move)"],
    ["anyMove", "glamour", "Advance.NotAClassMove(glamour)"],
    ["ownMove", "poison", locked("Poison", "Has")],
    ["anyMove", "poison", locked("Poison", "Has")],
    ["ownMove", "burn", locked("Burn", "NotHerClass")],
    ["anyMove", "the-vancian-tradition", locked("The Vancian Tradition", "Requires(Witchcraft)")],
    ["anyMove", "expanded-repertoire", locked("Expanded Repertoire", "Requires(Witchcraft)")],
    ["anyMove", "magical-research", locked("Magical Research", "Requires(Witchcraft)")],
  ])("of %s cannot be %s", async (kind, move, refusal) => {
    const { table, tryTo } = veteran();
    const before = worldOf(table);
    expect([await tryTo(kind, move), worldOf(table)]).toEqual([refusal, before]);
  });

  it("may be homebrew that no class lists, and that has only a name", async () => {
    const { table, tryTo } = veteran();
    table.catalogue.push(itemFrom("", { name: "Howl", type: "move", system: {} }));
    expect([await tryTo("anyMove", "Howl"), await tryTo("anyMove", "Howl")]).toEqual(["done", locked("Howl", "Has")]);
  });
});

describe("spells", () => {
  it("are owed after Witchcraft, chosen in any number of steps, and owed again on undo", async () => {
    const { ann, take, learn, ada, spells } = veteran();
    expect((await learn("glamour")).result).toBe("Learning.NoneOwed(Ada)");
    await take("anyMove", "witchcraft");
    expect([spellsOwed(ada()), spells()]).toEqual([3, []]);
    await learn("glamour");
    const at = await learn("shroud", "enthrall", "shroud");
    expect([spellsOwed(ada()), ann.notes(at)]).toEqual([0, ["Learning.Note(Ada, Shroud & Enthrall)"]]);
    expect((await learn("transform")).result).toBe("Learning.NoneOwed(Ada)");
    await ann.undo(at);
    expect([spellsOwed(ada()), spells()]).toEqual([2, ["glamour"]]);
  });

  it.each([
    [[], "Learning.HowMany(2)"],
    [["shroud", "enthrall", "transform"], "Learning.HowMany(2)"],
    [["shroud", "glamour"], "Learning.NotOnOffer(Ada, glamour)"],
    [["burn"], "Learning.NotOnOffer(Ada, burn)"],
    [["hex"], "Learning.NotOnOffer(Ada, hex)"],
  ])("cannot be %j for someone who knows Glamour", async (chosen, refusal) => {
    const { table, teach, learn, spells } = veteran();
    table.catalogue.push(itemFrom("hex", { name: "Hex", type: "bitchSpell", system: { researched: true } }));
    teach(ADA, "witchcraft", "glamour");
    expect([(await learn(...chosen)).result, spells()]).toEqual([refusal, ["glamour"]]);
  });

  it.each([[[]], [["glamour", "shroud", "enthrall"]]])("after %j all come with Expanded Repertoire", async (known) => {
    const { ann, teach, take, ada, spells } = veteran();
    teach(ADA, "witchcraft", ...known);
    const at = await take("anyMove", "expanded-repertoire");
    const seven = CONTENT.flatMap(({ type, system }) => (type === "bitchSpell" ? [system.slug] : []));
    expect([spells().sort(), seven.length, spellsOwed(ada())]).toEqual([seven.sort(), 7, 0]);
    await ann.undo(at);
    expect(spells()).toEqual(known);
  });
});
