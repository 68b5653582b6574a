import { describe, expect, it } from "vitest";
import { actorUuid } from "../common/world.ts";
import { introduceNpc, returnAsNpc } from "./npcs.ts";
import { ADA, BEA, GUARD, party } from "./testing/party.ts";

const WREN = { id: "wrenWrenWrenWren", name: "Wren" };
const wren = { uuid: actorUuid(WREN.id), name: WREN.name };

describe("an NPC made from a typed name", () => {
  it("is created for a player, once, and can be taken back", async () => {
    const { table, ann } = party();
    const at = await ann.start(introduceNpc, ADA, WREN);
    expect(table.doc(wren)).toMatchObject({ name: "Wren", type: "npc", system: { bonds: [] } });
    expect((await ann.start(introduceNpc, ADA, WREN)).result).toBe("Refused.IdTaken");
    await ann.undo(at);
    expect(table.doc(wren)).toBeUndefined();
  });

  it("stays once she holds a Bond", async () => {
    const { ann, setBonds } = party();
    const at = await ann.start(introduceNpc, ADA, WREN);
    setBonds(wren, ADA, 1);
    expect(await ann.undo(at)).toBe("Refused.UndoEdited(Wren, Field.sheet)");
  });

  it("needs a name", async () => {
    expect((await party().ann.start(introduceNpc, ADA, { ...WREN, name: " " })).result).toContain("BadInput(name");
  });
});

describe("making an NPC of a character", () => {
  it("is for the GM, and for the Broken", async () => {
    const { gm, ann } = party();
    expect((await ann.start(returnAsNpc, ADA, {})).result).toBe("Refused.GMOnly");
    expect((await gm.start(returnAsNpc, ADA, {})).result).toBe("Refused.NotBroken(Ada)");
  });

  it("keeps her portrait and the Bonds both ways, and can be undone", async () => {
    const { table, gm, setBonds, setHurt, bondsBetween } = party();
    setBonds(ADA, BEA, 2);
    setBonds(BEA, ADA, 3);
    setBonds(GUARD, ADA, 1);
    setHurt(ADA, 5);
    table.meddle((server) => server.setActor(ADA.uuid, { doc: { ...table.doc(ADA)!, img: "ada.webp" } }));
    const before = gm.tab.store.actors();
    const at = await gm.start(returnAsNpc, ADA, {});
    const ghost = gm.tab.store.actors().at(-1)!;
    expect(ghost).toMatchObject({ name: "Ada", type: "npc", img: "ada.webp" });
    expect([...bondsBetween(ghost, BEA), ...bondsBetween(ghost, GUARD), bondsBetween(BEA, ADA)[0]]).toEqual([
      2, 3, 0, 1, 0,
    ]);
    await gm.undo(at);
    expect(gm.tab.store.actors()).toEqual(before);
  });
});
