import { describe, expect, it } from "vitest";
import { GMS_ONLY } from "../rules/common/audience.ts";
import { ADA, asking, BEA, fullTable, pays } from "./testing/heroes.ts";
import { act, quietly } from "./testing/scripts.ts";
import { words } from "./testing/words.ts";

const OFFER = asking(BEA, { yes: pays(BEA, 1) });

describe("a card", () => {
  it("offers a choice to its player, by proxy to the GM, and to others only to watch", async () => {
    const { gm, ann, bo } = fullTable();
    const at = await ann.start(act, ADA, OFFER);
    expect([bo, gm, ann].map((user) => user.card(at).places[0]?.role)).toEqual(["own", "proxy", "watch"]);
    expect([bo, gm, ann].map((user) => !!user.card(at).close)).toEqual([false, true, false]);
  });

  it("offers the GM no proxy for a consent", async () => {
    const { gm, ann } = fullTable();
    const at = await ann.start(act, ADA, asking(BEA, { yes: {} }, { consent: true }));
    expect(gm.card(at).places[0]?.role).toBe("watch");
  });

  it("shows a standing choice only to those who may take it", async () => {
    const { gm, ann, bo } = fullTable();
    const at = await ann.start(act, ADA, asking(BEA, { yes: {} }, { standing: true }));
    expect([bo, gm, ann].map((user) => user.card(at).places.length)).toEqual([1, 1, 0]);
  });

  it("says what was chosen, and offers each undo only to those who may use it", async () => {
    const { gm, ann, bo } = fullTable();
    const at = await ann.start(act, ADA, OFFER);
    await bo.choose(at, "yes");
    expect(ann.card(at).steps.map(({ label }) => words(label))).toEqual(["Step.Chose(Bea, yes)"]);
    expect([bo, gm, ann].map((user) => !!user.card(at).steps[0]?.undo)).toEqual([true, true, false]);
    expect([bo, gm, ann].map((user) => !!user.card(at).undo)).toEqual([false, true, false]);
  });

  it("shows an undo that waits for the GM", async () => {
    const { gm, ann, bo } = fullTable();
    const at = await ann.start(act, ADA, OFFER);
    await bo.choose(at, "yes");
    gm.leave();
    await bo.undo(at);
    expect(ann.card(at).waiting.map(({ seat }) => seat.id)).toEqual(["bo"]);
  });

  it("keeps parts, notes, choices and what was chosen to their audiences", async () => {
    const { gm, ann } = fullTable();
    const at = await ann.start(act, ADA, {
      parts: [{ type: "text", text: "a trap", audience: GMS_ONLY }],
      notes: [{ text: "it is armed", audience: GMS_ONLY }],
      ...asking("gm", { spring: {} }, { audience: GMS_ONLY }),
    });
    expect([ann.card(at).parts.length, gm.card(at).parts.length]).toEqual([1, 2]);
    expect(ann.card(at).places).toEqual([]);
    await gm.choose(at, "spring");
    expect(ann.card(at).steps).toEqual([]);
    expect(gm.notes(at)).toEqual(["it is armed", "Step.Chose(TheGM, spring)"]);
  });

  it("falls back on its snapshot, with nothing to press, once its home is gone", async () => {
    const { table, gm, ann } = fullTable();
    const at = await ann.start(act, ADA, OFFER);
    table.byHand({ type: "deleteActor", uuid: ADA.uuid });
    expect(gm.card(at)).toMatchObject({ state: "lost", parts: [{ title: "Act" }], places: [], undo: undefined });
  });
});

describe("a card's message", () => {
  it.each([
    ["public", undefined],
    ["gm", { gms: true, users: ["ann"] }],
    ["blind", { gms: true, users: [] }],
    ["self", { gms: false, users: ["ann"] }],
  ] as const)("is the asker's, with the audience of a %s roll", async (mode, audience) => {
    const { table, ann } = fullTable();
    const { action } = await ann.start(act, ADA, {}, { mode });
    const card = table.server.state.cards[action];
    expect([card?.author, card?.audience]).toEqual(["ann", audience]);
  });

  it("carries the open dice, and no trace of the secret ones", async () => {
    const { table, gm } = fullTable();
    table.dice.push(3, 17);
    const rolls = [
      { count: 1, sides: 6 },
      { count: 1, sides: 20, secret: true },
    ];
    const { action } = await gm.start(act, ADA, { rolls });
    const card = table.server.state.cards[action];
    expect(card?.rolls).toEqual(["d6: 3"]);
    expect(card?.snapshot.steps[0]?.throws).toEqual([{ sides: 6, faces: [3] }]);
  });

  it("is not posted for a rule that describes nothing", async () => {
    const { table, ann } = fullTable();
    await ann.start(quietly, ADA, pays(BEA, 1));
    expect(table.server.state.cards).toEqual({});
  });
});
