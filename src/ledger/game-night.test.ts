import { describe, expect, test } from "vitest";
import { endGameNight } from "../rules/common/game-night.ts";
import { ADA, asking, BEA, pays } from "./testing/heroes.ts";
import { nightTable, THE_TABLE } from "./testing/nights.ts";
import { act } from "./testing/scripts.ts";

const offer = (more = {}) => asking(ADA, { take: pays(ADA, 1) }, more);

describe("ending a game night", () => {
  test("ends a player's Undo at the writer, and leaves the GM's", async () => {
    const { gm, ann, endNight, goldOf } = nightTable();
    const paid = await ann.start(act, ADA, pays(ADA, 3));
    const undo = ann.card(paid).undo!;
    await endNight();

    expect(ann.card(paid).undo).toBeUndefined();
    expect(ann.history(ADA).map((line) => line.undo)).toEqual([undefined]);
    await ann.forge(undo);
    expect(ann.told).toEqual([expect.stringContaining("UndoNightOver")]);
    expect(goldOf(ADA)).toEqual([3]);
    expect(await gm.undo(paid)).toBe("done");
    expect(goldOf(ADA)).toEqual([0]);
  });

  test("holds with no GM, and leaves later steps hers even if her clock is behind", async () => {
    const { gm, ann, ending } = nightTable();
    const before = await ann.start(act, ADA, pays(ADA, 3));
    await gm.start(endGameNight, THE_TABLE, { ...ending(), until: 9e12 });
    gm.leave();

    const after = await ann.start(act, ADA, pays(ADA, 1));
    expect(await ann.undo(before)).toContain("UndoNightOver");
    expect(await ann.undo(after)).toBe("done");
  });

  test("closes waiting cards and standing offers in one write to an actor, but not those that it spares", async () => {
    const { table, ann, endNight } = nightTable();
    const waiting = await ann.start(act, ADA, offer());
    const standing = await ann.start(act, ADA, offer({ standing: true }));
    const spared = await ann.start(act, ADA, offer());
    const stale = ann.order(waiting, "take");
    table.writes.length = 0;
    await endNight(spared);

    expect(table.writes.filter(({ type }) => type === "update")).toHaveLength(1);
    expect([waiting, standing, spared].map((at) => ann.card(at).state)).toEqual(["lapsed", "settled", "open"]);
    expect(ann.options(standing)).toEqual([]);
    expect(await ann.send(stale)).not.toBe("done");
    expect(await ann.choose(spared, "take")).toBe("done");
    expect(await ann.undo(spared)).toBe("done");
    await endNight();
    expect(ann.card(spared).state).toBe("lapsed");
  });

  test("is undone whole, and ending it again takes in what was played between", async () => {
    const { gm, ann, endNight, context } = nightTable();
    const waiting = await ann.start(act, ADA, offer());
    const ended = await endNight();
    const between = await ann.start(act, ADA, pays(ADA, 1));
    await gm.undo(ended);

    expect(ann.card(waiting)).toMatchObject({ state: "open", undo: { type: "undo" } });
    await endNight();
    expect(context.gameNight().ended).toBe(1);
    expect(ann.card(between).undo).toBeUndefined();
  });

  test("lets a GM's undo reopen one old card", async () => {
    const { gm, ann, endNight } = nightTable();
    const card = await ann.start(act, ADA, offer());
    await ann.choose(card, "take");
    await endNight();
    await gm.undo(card);
    expect(ann.options(card)).toEqual(["take"]);
  });

  test("never ends the right to withdraw consent", async () => {
    const { ann, bo, endNight } = nightTable();
    const card = await ann.start(act, ADA, asking(BEA, { yes: pays(BEA, 1) }, { consent: true }));
    await bo.choose(card, "yes");
    await endNight();
    expect(await bo.undo(card, 0)).toBe("done");
  });

  test("happens once when two GMs press together, and never for a player", async () => {
    const { gm, ann, join, ending, context } = nightTable();
    const input = ending();
    expect((await ann.start(endGameNight, THE_TABLE, input)).result).not.toBe("done");
    const both = await Promise.all([gm, join("gm2")].map((each) => each.start(endGameNight, THE_TABLE, input)));
    expect(both.filter(({ result }) => result === "done")).toHaveLength(1);
    expect(context.gameNight().ended).toBe(1);
  });
});
