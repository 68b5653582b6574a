import { describe, expect, it } from "vitest";
import { UNITS } from "../../common/clock.ts";
import { actorUuid } from "../../common/world.ts";
import { ADA, BEA } from "../../old-school/testing/expedition.ts";
import { packed } from "../testing/content.ts";
import { DAWN, PRIMROSE, voyage } from "../testing/voyage.ts";
import { abandon } from "./abandoning.ts";
import { ruleOnVessel } from "./foundering.ts";
import { entryCheck, steer } from "./steering.ts";

const caught = (totals = {}, ship = {}) =>
  voyage({ sea: "maelstrom", ship: { maelstrom: { stage: "caught", until: DAWN, ...totals }, ...ship } });

describe("the entry check", () => {
  it.each([
    [10, "free", "done"],
    [11, "caught", expect.stringContaining("Holds.caught")],
  ])("on a %i leaves her %s, with no totals, salvage or time", async (face, stage, sailing) => {
    const game = voyage();
    await game.enter("maelstrom");
    expect((await game.sail()).result).toContain("Holds.brink");
    game.dice(face);
    await game.ann.start(entryCheck, ADA, {});
    expect([game.ship().maelstrom, game.time()]).toMatchObject([{ stage, pull: 0, escape: 0 }, DAWN]);
    expect(game.log().join()).not.toContain("Salvage");
    expect((await game.ann.start(entryCheck, ADA, {})).result).toContain("Refused.brink");
    expect((await game.sail()).result).toEqual(sailing);
  });

  it("is undone, and is made afresh on each visit", async () => {
    const game = voyage();
    await game.enter("maelstrom");
    game.dice(15, 15);
    await game.gm.undo(await game.ann.start(entryCheck, ADA, {}));
    expect(game.ship().maelstrom.stage).toBe("brink");
    await game.ann.start(entryCheck, ADA, {});
    await game.enter("ink");
    expect(game.ship().maelstrom.stage).toBe("");
  });
});

describe("an hour at the helm", () => {
  it("adds the highest die to one total, dredges for every die, takes an hour, and is undone whole", async () => {
    const game = caught();
    const before = game.ship();
    game.dice(3, 14, 3);
    const at = await game.ann.start(steer, ADA, { dice: 3 });
    expect([game.ship().maelstrom, game.time()]).toMatchObject([{ pull: 14, escape: 0, hours: 1 }, DAWN + UNITS.hours]);
    expect(game.bo.notes(at).filter((note) => note.startsWith("Maelstrom.Salvage"))).toEqual([
      expect.stringMatching(/Salvage.One\(14, 1, \w/),
      expect.stringMatching(/Salvage.Many\(3, 2, \w/),
    ]);
    expect(await game.ann.undo(at)).not.toBe("done");
    await game.gm.undo(at);
    expect([game.ship(), game.time(), game.hold()]).toEqual([before, DAWN, {}]);
  });

  it("stows the good that a row links to, once for each die", async () => {
    const game = caught();
    const rows = [{ id: "a", low: 1, high: 20, name: "A lump", text: "", link: packed("sea-goods/ambergris") }];
    game.table.rollTables["maelstrom-salvage"] = { uuid: "RollTable.mine", name: "Mine", formula: "1d20", rows };
    game.dice(12, 12, 4);
    await game.ann.start(steer, ADA, { dice: 3 });
    expect(game.hold()).toEqual({ ambergris: 3 });
  });

  it("only names a large haul on the card, and tells of it in the log", async () => {
    const game = caught();
    const { name, text } = game.table.rollTables["maelstrom-salvage"].rows[19];
    game.dice(...Array.from({ length: 20 }, (_, below) => below + 1));
    const notes = game.ann.notes(await game.ann.start(steer, ADA, { dice: 20 }));
    expect(notes.filter((note) => note.includes("Salvage"))).toHaveLength(20);
    expect(notes).toContain(`Maelstrom.Salvage.One(20, 1, ${name})`);
    expect(game.log().join()).toContain(text);
  });

  it("frees her only when escape is above pull", async () => {
    const game = caught({ pull: 10 });
    game.dice(10, 1);
    expect(game.outcomes(await game.ann.start(steer, ADA, {}))).toEqual([expect.stringContaining("Result.escape")]);
    expect(game.outcomes(await game.ann.start(steer, ADA, {}))).toEqual([expect.stringContaining("Result.free")]);
    expect((await game.ann.start(steer, ADA, {})).result).toContain("Refused.caught");
    expect((await game.sail()).result).toBe("done");
  });

  it.each([
    [5, 15, { pull: 15, escape: 15 }],
    [15, 20, { pull: 35, escape: 0 }],
    [-15, 1, { pull: 15, escape: 1 }],
  ])("shifts Strength by %i, and adds the %i as it fell", async (value, face, totals) => {
    const game = caught({ pull: 15 });
    game.table.edit(ADA, {
      modifiers: [{ id: "m", value, applies: "all", source: "Lotus", key: "", start: 0, length: 0 }],
    });
    game.dice(face);
    await game.ann.start(steer, ADA, {});
    expect(game.ship().maelstrom).toMatchObject(totals);
  });

  it("is the helm's alone, with at most 20 dice, for the hour that she saw", async () => {
    const game = caught({ hours: 2 });
    expect((await game.bo.start(steer, BEA, {})).result).toContain("NotHelm(Ada");
    expect((await game.bo.start(steer, PRIMROSE, {})).result).toContain("NotHelm(Ada");
    expect((await game.ann.start(steer, ADA, { dice: 21 })).result).toContain("dice");
    expect((await game.ann.start(steer, ADA, { hours: 1 })).result).toContain("Refused.Rolled");
    expect((await caught({}, { vessel: "raft" }).ann.start(steer, ADA, { dice: 2 })).result).toContain(
      "Refused.OneDie",
    );
  });

  it("falls to the crew, at Strength 10, when nobody able has the helm", async () => {
    const game = caught();
    game.table.edit(ADA, { "hp.value": 0, "abilities.str": 18 });
    game.dice(11);
    await game.bo.start(steer, PRIMROSE, {});
    expect(game.ship().maelstrom.pull).toBe(11);
  });
});

describe("destruction", () => {
  it("waits for the GM, and is undone", async () => {
    const game = caught({ pull: 29 });
    game.dice(11);
    const at = await game.ann.start(steer, ADA, {});
    expect([game.ship().hull.value, game.ann.options(at)]).toEqual([100, []]);
    expect((await game.ann.start(steer, ADA, {})).result).toContain("Refused.caught");
    expect(await game.ann.choose(at, "Maelstrom.Destroy(Primrose)")).not.toBe("done");
    await game.gm.choose(at, "Maelstrom.Destroy(Primrose)");
    expect([game.ship().hull.value, game.ship().maelstrom.stage, game.hp(ADA)]).toEqual([0, "lost", 10]);
    await game.gm.undo(at);
    expect([game.ship().hull.value, game.gm.options(at)]).toEqual([100, ["Maelstrom.Destroy(Primrose)"]]);
    await game.gm.start(ruleOnVessel, PRIMROSE, { verdict: "free" });
    expect([game.gm.options(at), (await game.sail()).result]).toEqual([[], "done"]);
  });

  it("is refused below 40, and drowns swimmers", async () => {
    expect((await caught({ pull: 39 }).gm.start(ruleOnVessel, PRIMROSE, { verdict: "lost" })).result).toContain(
      "Refused.NotDoomed",
    );
    const game = caught({ pull: 40 }, { vessel: "swimmers", hands: { count: 2 } });
    const at = await game.gm.start(ruleOnVessel, PRIMROSE, { verdict: "lost" });
    expect([game.hp(ADA), game.hp(BEA), game.ship().hands.count]).toEqual([0, 0, 0]);
    await game.gm.undo(at);
    expect([game.hp(ADA), game.ship().hands.count]).toEqual([10, 2]);
  });
});

describe("going over the side", () => {
  const id = "lifeboat00000000";
  const BOAT = { uuid: actorUuid(id), name: "" };
  const leave = (game, slug: string, who = [BEA.uuid], hands = 0) =>
    game.bo.start(abandon, PRIMROSE, { id, onto: packed(`sea-actors/${slug}`), who, hands });

  it.each([
    ["ships-boat", 12],
    ["raft", 12],
    ["swimmers", 8],
  ])("makes a %s that starts caught with new totals, and rolls a d%i", async (slug, sides) => {
    const game = caught({ pull: 33, escape: 4 });
    await leave(game, slug);
    expect(game.sheet(BOAT)).toMatchObject({ helm: BEA.uuid, maelstrom: { stage: "caught", pull: 0, escape: 0 } });
    expect(game.ship()).toMatchObject({ crew: [{ name: "Ada" }], maelstrom: { pull: 33 } });
    game.dice(6);
    const at = await game.bo.start(steer, BEA, {});
    expect(game.bo.card(at).parts).toContainEqual(expect.objectContaining({ type: "dice", sides }));
    expect([game.outcomes(at), game.table.doc(BOAT).items[0].name]).toEqual([
      [expect.stringContaining("Result.free")],
      "Maelstrom",
    ]);
  });

  it("takes hands along, keeps the helm, and is undone", async () => {
    const game = caught({ stage: "lost" }, { hands: { count: 5, dependent: 2 }, sickHands: [{ id: "s", dies: 1e6 }] });
    const before = game.ship();
    const at = await leave(game, "raft", [BEA.uuid, ADA.uuid], 5);
    expect(game.sheet(BOAT)).toMatchObject({
      helm: ADA.uuid,
      hands: { count: 5, dependent: 2 },
      sickHands: [{ id: "s" }],
    });
    expect(await game.bo.undo(at)).toBe("done");
    expect([game.ship(), game.table.doc(BOAT)]).toEqual([before, undefined]);
  });

  it("lets vessels that are caught together share each hour", async () => {
    const game = caught();
    await leave(game, "raft");
    game.dice(11, 11, 11, 11);
    for (const who of [ADA, BEA, BEA, ADA]) await game.gm.start(steer, who, {});
    expect(game.time()).toBe(DAWN + 2 * UNITS.hours);
  });

  it("refuses nobody, too many hands, a new ship, and a vessel that is free", async () => {
    const game = caught();
    expect((await leave(game, "raft", [])).result).toContain("Refused.Nobody");
    expect((await leave(game, "raft", [], 1)).result).toContain("Refused.Hands(0)");
    expect((await leave(game, "the-primrose")).result).toContain("Refused.NoRefuge");
    expect((await leave(caught({ stage: "free" }), "raft")).result).toContain("Refused.caught");
    expect(game.table.doc(BOAT)).toBeUndefined();
  });
});
