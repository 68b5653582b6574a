import { describe, expect, it } from "vitest";
import type { Ref } from "../rules/common/world.ts";
import { SHELF_SIZES } from "./archive.ts";
import { ADA, asking, BEA, gold, heroTable, OGRE, pays } from "./testing/heroes.ts";
import { act, quietly } from "./testing/scripts.ts";
import type { User } from "./testing/user.ts";

async function playOn(user: User, who: Ref, steps: number) {
  for (let n = 1; n <= steps; n++) await user.start(quietly, who, { ...pays(who, 1), notes: [{ text: `step ${n}` }] });
}

describe("an actor's records", () => {
  it("keep her last 100 steps, at one slot a write, and forget the oldest action", async () => {
    const { table, join } = heroTable();
    const ann = join("ann");
    const first = await ann.start(act, ADA, asking(ADA, { go: {} }));
    const answer = ann.order(first, "go");
    await playOn(ann, ADA, 103);
    const notes = ann.history(ADA).flatMap((line) => line.notes);
    expect([notes.length, notes[0], notes.at(-1)]).toEqual([100, "step 103", "step 4"]);
    const last = table.writes.findLast((write) => write.type === "update")!;
    expect(Object.values(last.update.slots).map((slots) => Object.keys(slots).length)).toEqual([1, 1]);
    expect([ann.card(first).state, await ann.send(answer)]).toEqual(["lost", "Refused.NoSuchAction"]);
  });

  it("keep an action for as long as an answer to it, or a reply, is waiting", async () => {
    const { table, join, goldOf } = heroTable();
    const [ann, bo] = [join("ann"), join("bo")];
    await bo.choose(await ann.start(act, ADA, asking(BEA, { yes: pays(OGRE, 1) })), "yes");
    await bo.accept(await ann.start(act, ADA, { asks: [{ choosers: [BEA], invite: pays(OGRE, 10) }] }), BEA, act, {});
    bo.leave();
    await playOn(ann, ADA, SHELF_SIZES.actions);
    join("gm");
    await table.settle();
    expect(goldOf(OGRE)).toEqual([11]);
  });

  it("keep the receipt of an unfinished step, so that it is not applied again", async () => {
    const { table, join, goldOf } = heroTable();
    const gm = join("gm");
    table.fate = (write, tab) => (tab === gm.tab && write.type === "update" ? "last" : "lands");
    await gm.start(act, OGRE, { changes: [gold(ADA, 1000), gold(OGRE, 1)] });
    await playOn(join("ann"), ADA, SHELF_SIZES.steps);
    join("gm");
    await table.settle();
    expect(goldOf(ADA, OGRE)).toEqual([1100, 1]);
  });

  it.each(["Actor.Copy", "Scene.s.Token.t.Actor.Ada"])(
    "are not taken for its own by %s, which inherits them",
    async (uuid) => {
      const { table, join, goldOf } = heroTable();
      const [gm, copy] = [join("gm"), { uuid, name: "Copy" }];
      const at = await gm.start(act, ADA, asking(ADA, { go: pays(ADA, 1) }));
      const original = table.server.state.actors[ADA.uuid]!;
      table.meddle((server) => server.setActor(uuid, { ...original, doc: { ...original.doc, ...copy } }));
      expect(gm.history(copy)).toEqual([]);
      expect(await gm.send({ ...gm.order(at, "go"), home: uuid })).toBe("Refused.NoSuchAction");
      await gm.start(act, copy, pays(copy, 3));
      expect([goldOf(ADA, copy), gm.history(copy).length]).toEqual([[0, 3], 1]);
    },
  );

  it("keep hand edits on a shelf of their own, where they push out no step", async () => {
    const { table, join } = heroTable();
    const ann = join("ann");
    await playOn(ann, ADA, 1);
    for (let n = 0; n < SHELF_SIZES.edits + 5; n++) {
      const slots = ann.tab.ledger.recordEdit(ADA.uuid, { id: "ann", name: "ann" }, [{ text: `edit ${n}` }]);
      table.byHand({ type: "update", uuid: ADA.uuid, update: { system: {}, slots } });
    }
    expect(ann.history(ADA).map(({ type }) => type)).toEqual([...Array(SHELF_SIZES.edits).fill("edit"), "step"]);
  });
});
