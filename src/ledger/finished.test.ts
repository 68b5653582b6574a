import { describe, expect, it } from "vitest";
import {
  ADA,
  asking,
  BEA,
  EVERY_CHANGE,
  fullTable,
  GIVE_ROPE,
  gold,
  heroTable,
  IMP,
  OGRE,
  pays,
  SHIP,
  worldOf,
} from "./testing/heroes.ts";
import { act, quietly, type Script } from "./testing/scripts.ts";
import type { Write } from "./testing/server.ts";

const updates = (who: { uuid: string }) => (write: Write) => write.type === "update" && write.uuid === who.uuid;

const SHARE: Script = {
  changes: [gold(ADA, 1), gold(BEA, 1), gold(OGRE, 1)],
  notes: [{ text: "Ogre is paid", about: OGRE.uuid }],
};

/** Ann's answer, with the GM's tab lost at the first write that `isFatal` picks. */
async function cutOff(script: Script, isFatal: (write: Write) => boolean) {
  const setup = fullTable();
  const { table, gm, ann } = setup;
  const at = await ann.start(act, ADA, asking(ADA, { go: script, other: pays(SHIP, 1) }));
  table.fate = (write, tab) => (tab === gm.tab && isFatal(write) ? "lostWithTab" : "lands");
  await ann.choose(at, "go");
  return { ...setup, at };
}

describe("a step that is cut off", () => {
  it.each(["last", "lostWithTab"] as const)("ends as if it never had been, at whichever write (%s)", async (fate) => {
    const whole = fullTable();
    whole.table.writes.length = 0;
    await whole.ann.start(act, ADA, { changes: EVERY_CHANGE });
    expect(whole.goldOf(ADA, BEA, IMP)).toEqual([1, 2, 3]);

    for (let cut = 1; cut < whole.table.writes.length; cut++) {
      const { table, join, gm, ann } = fullTable();
      const before = worldOf(table);
      let writes = 0;
      table.fate = (_, tab) => (tab === gm.tab && ++writes === cut ? fate : "lands");
      const at = await ann.start(act, ADA, { changes: EVERY_CHANGE });
      expect(gm.tab.isOpen).toBe(false);
      const relief = join("gm2");
      await table.settle();
      expect(worldOf(table), `cut at write ${cut}`).toEqual(worldOf(whole.table));
      expect([table.paperwork(), table.faults]).toEqual([[], []]);
      await relief.undo(at);
      expect(worldOf(table), `undone after a cut at write ${cut}`).toEqual(before);
    }
  });

  it("shows as unfinished until a writer is back, and keeps hand edits made meanwhile", async () => {
    const { table, join, ann, at, goldOf } = await cutOff(SHARE, updates(OGRE));
    expect(ann.card(at).state).toBe("unfinished");
    expect(goldOf(ADA, BEA, OGRE)).toEqual([0, 1, 0]);
    table.edit(BEA, { gold: 50 });
    table.edit(OGRE, { gold: 70 });
    join("gm");
    await table.settle();
    expect(goldOf(ADA, BEA, OGRE)).toEqual([1, 50, 71]);
    expect(ann.card(at).state).toBe("settled");
  });

  it("lets no other answer overtake it", async () => {
    const { table, join, ann, at, goldOf } = await cutOff(SHARE, updates(OGRE));
    expect(await ann.choose(at, "other")).toBe("waiting");
    join("gm");
    await table.settle();
    expect(goldOf(ADA, BEA, OGRE, SHIP)).toEqual([1, 1, 1, 0]);
  });

  it("skips and names a target who was deleted meanwhile", async () => {
    const { table, join, ann, at, goldOf } = await cutOff(SHARE, updates(OGRE));
    table.byHand({ type: "deleteActor", uuid: OGRE.uuid });
    join("gm");
    await table.settle();
    expect(goldOf(ADA, BEA)).toEqual([1, 1]);
    expect(ann.notes(at)).toEqual(["Note.Gone(Ogre)"]);
  });

  it("is finished and cleared away even if its home was deleted", async () => {
    const { table, join, bo, at, goldOf } = await cutOff(SHARE, updates(OGRE));
    table.byHand({ type: "deleteActor", uuid: ADA.uuid });
    join("gm");
    await table.settle();
    expect(goldOf(BEA, OGRE)).toEqual([1, 1]);
    expect(table.paperwork()).toEqual([]);
    expect(bo.card(at).state).toBe("lost");
  });

  it("leaves an Item with its giver if the taker was deleted", async () => {
    const { table, join, itemsOf } = await cutOff({ changes: [GIVE_ROPE] }, ({ type }) => type === "createItem");
    table.byHand({ type: "deleteActor", uuid: BEA.uuid });
    join("gm");
    await table.settle();
    expect(itemsOf(ADA)).toEqual(["lamp", "rope"]);
  });

  it("does not bring back an Item that left its giver meanwhile", async () => {
    const { table, join, ann, at, itemsOf } = await cutOff(
      { changes: [GIVE_ROPE] },
      ({ type }) => type === "createItem",
    );
    table.byHand({ type: "deleteItem", uuid: ADA.uuid, id: "rope" });
    join("gm");
    await table.settle();
    expect([itemsOf(ADA), itemsOf(BEA)]).toEqual([["lamp"], []]);
    expect(ann.notes(at)).toEqual(["Note.ItemSkipped(rope)"]);
  });

  it("leaves a clock that was moved by hand meanwhile", async () => {
    const script: Script = { changes: [{ op: "setClock", from: 0, to: 60 }] };
    const { table, join } = await cutOff(script, ({ type }) => type === "setClock");
    table.byHand({ type: "setClock", time: 500 });
    join("gm");
    await table.settle();
    expect(table.server.state.time).toBe(500);
  });

  it.each(["ann", "gm"])("is finished by %s when a player was writing alone", async (finisher) => {
    const { table, join, goldOf } = heroTable();
    const ann = join("ann");
    table.fate = (write, tab) => (tab === ann.tab && updates(ADA)(write) ? "lostWithTab" : "lands");
    const { action } = await ann.start(act, ADA, { changes: [gold(ADA, 1), gold(SHIP, 1)] });
    join(finisher);
    await table.settle();
    expect(goldOf(ADA, SHIP)).toEqual([1, 1]);
    expect(table.server.state.cards[action]?.author).toBe("ann");
  });
});

describe("a write that keeps failing", () => {
  async function stuck(script: Script, fails: (write: Write) => boolean, fate: "ignored" | "rejected" = "ignored") {
    const setup = fullTable();
    const at = await setup.ann.start(act, ADA, asking(ADA, { go: script }));
    setup.table.fate = (write) => (fails(write) ? fate : "lands");
    await setup.ann.choose(at, "go");
    const giveUp = async () => {
      void setup.gm.tab.ledger.giveUp(setup.gm.card(at).unfinished!);
      await setup.table.wait(120_000);
    };
    return { ...setup, at, giveUp };
  }

  it.each(["ignored", "rejected"] as const)("is retried ever more slowly until it lands (%s)", async (fate) => {
    const { table, goldOf } = await stuck(SHARE, updates(OGRE), fate);
    await table.wait(300_000);
    expect(table.writes.filter(updates(OGRE)).length).toBeLessThan(15);
    expect(table.faults).not.toEqual([]);
    table.fate = () => "lands";
    await table.wait(60_000);
    expect(goldOf(ADA, BEA, OGRE)).toEqual([1, 1, 1]);
    expect(table.paperwork()).toEqual([]);
  });

  it("holds up no other action", async () => {
    const { bo } = await stuck(SHARE, updates(OGRE));
    expect((await bo.start(quietly, BEA, pays(BEA, 1))).result).toBe("done");
  });

  it("is passed over and named when the GM gives up, and undo leaves it out", async () => {
    const { gm, at, giveUp, goldOf } = await stuck(SHARE, updates(OGRE));
    await giveUp();
    expect(goldOf(ADA, BEA, OGRE)).toEqual([1, 1, 0]);
    expect(gm.notes(at)).toEqual(["Note.NotWritten(Ogre)"]);
    expect(await gm.undo(at)).toBe("done");
    expect(goldOf(ADA, BEA, OGRE)).toEqual([0, 0, 0]);
  });

  it("stops for good when the GM gives up on the home itself", async () => {
    const { table, ann, giveUp } = await stuck(SHARE, updates(ADA));
    await giveUp();
    expect(table.paperwork()).toEqual([]);
    expect(ann.told).toContain("Refused.GivenUp");
  });

  it("is not recorded for undo when it was the clock's", async () => {
    const script: Script = { changes: [{ op: "setClock", from: 0, to: 60 }] };
    const { table, gm, at, giveUp } = await stuck(script, ({ type }) => type === "setClock");
    await giveUp();
    table.fate = () => "lands";
    expect(await gm.undo(at)).toBe("done");
    expect(table.server.state.time).toBe(0);
  });

  it.each(["ignored", "rejected"] as const)("is told to the asker when it is her request (%s)", async (fate) => {
    const { table, ann } = fullTable();
    table.fate = () => fate;
    expect((await ann.start(act, ADA, pays(ADA, 1))).result).toBe("Refused.NotSent");
  });
});
