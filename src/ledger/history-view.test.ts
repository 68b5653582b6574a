import { describe, expect, it } from "vitest";
import { GMS_ONLY } from "../rules/common/audience.ts";
import { ADA, BEA, fullTable, gold, pays } from "./testing/heroes.ts";
import { act, type Script } from "./testing/scripts.ts";

const TRADE: Script = {
  changes: [gold(ADA, 1), gold(BEA, 1)],
  notes: [
    { text: "Ada gains", about: ADA.uuid },
    { text: "Bea gains", about: BEA.uuid },
    { text: "a fair trade" },
    { text: "the coins are false", audience: GMS_ONLY },
  ],
};

describe("history", () => {
  it("tells each actor her own part of a step, and each viewer what she may know", async () => {
    const { gm, ann, bo } = fullTable();
    await ann.start(act, ADA, TRADE);
    expect(bo.history(BEA)).toEqual([
      { id: expect.any(String), type: "step", title: "Act", by: "ann", notes: ["Bea gains", "a fair trade"] },
    ]);
    expect(gm.history(ADA)[0]?.notes).toEqual(["Ada gains", "a fair trade", "the coins are false"]);
  });

  it("outlasts the chat, and can still undo", async () => {
    const { table, ann, goldOf } = fullTable();
    await ann.start(act, ADA, TRADE);
    table.meddle((server) => server.set({ cards: {} }));
    await ann.send(ann.history(BEA)[0]!.undo!);
    expect(goldOf(ADA, BEA)).toEqual([0, 0]);
  });

  it("outlasts the action's home, but then offers no undo", async () => {
    const { table, gm, ann } = fullTable();
    await ann.start(act, ADA, TRADE);
    table.byHand({ type: "deleteActor", uuid: ADA.uuid });
    expect(gm.history(BEA)).toMatchObject([{ type: "step", title: "Act", undo: undefined }]);
  });

  it("shows an undo as a line of its own, over the step that it took back", async () => {
    const { gm, ann, bo } = fullTable();
    await gm.undo(await ann.start(act, ADA, TRADE));
    expect(bo.history(BEA)).toMatchObject([
      { type: "undo", by: "gm", notes: ["Bea gains", "a fair trade"], undo: undefined },
      { type: "undone", by: "ann", undo: undefined },
    ]);
  });

  it("admits only that a blind step changed something, and hides one that changed nothing", async () => {
    const { gm, ann } = fullTable();
    await ann.start(act, ADA, { ...pays(ADA, 1), notes: [{ text: "a miss" }] }, { mode: "blind" });
    await ann.start(act, ADA, {}, { mode: "blind" });
    expect(ann.history(ADA)).toEqual([
      { id: expect.any(String), type: "hidden", title: { key: "PRIMROSE.History.Hidden" }, by: "", notes: [] },
    ]);
    expect(gm.history(ADA).map(({ type }) => type)).toEqual(["step", "step"]);
  });
});
