import { describe, expect, it } from "vitest";
import { MAX_STEPS } from "./planner.ts";
import { ADA, asking, BEA, fullTable, OGRE, pays, SHIP } from "./testing/heroes.ts";
import { act, type Question, type Script } from "./testing/scripts.ts";

const both = (wants: Question["wants"]): Script => ({
  asks: [{ choosers: [ADA, BEA], wants, options: { one: pays(SHIP, 1), ten: pays(SHIP, 10) } }],
});

describe("a choice", () => {
  it("that wants one is settled by the first of its choosers", async () => {
    const { ann, bo, goldOf } = fullTable();
    const at = await ann.start(act, ADA, both("one"));
    await bo.choose(at, "ten");
    expect([goldOf(SHIP), ann.card(at).state]).toEqual([[10], "settled"]);
  });

  it("that wants each applies, and undoes, every answer by itself", async () => {
    const { ann, bo, goldOf } = fullTable();
    const at = await ann.start(act, ADA, both("each"));
    await bo.choose(at, "ten");
    expect([goldOf(SHIP), bo.options(at), ann.options(at)]).toEqual([[10], [], ["one", "ten"]]);
    await ann.choose(at, "one");
    await bo.undo(at, 1);
    expect(goldOf(SHIP)).toEqual([1]);
  });

  it("that wants all applies nothing until the last answer, which rests on the others", async () => {
    const { gm, ann, bo, goldOf } = fullTable();
    const at = await ann.start(act, ADA, both("all"));
    await bo.choose(at, "ten");
    expect(goldOf(SHIP)).toEqual([0]);
    await ann.choose(at, "one");
    expect(goldOf(SHIP)).toEqual([11]);
    await gm.undo(at, 1);
    expect([goldOf(SHIP), gm.card(at).places.length]).toEqual([[0], 2]);
  });

  it("that wants all is ended by one skip, where one that wants each goes on", async () => {
    const { gm, ann } = fullTable();
    const [all, each] = [await ann.start(act, ADA, both("all")), await ann.start(act, ADA, both("each"))];
    await gm.skip(all);
    await gm.skip(each);
    expect([gm.card(all).state, gm.card(each).state]).toEqual(["settled", "open"]);
  });

  it("that is standing can be taken again and again, and nobody waits for it", async () => {
    const { ann, goldOf } = fullTable();
    const at = await ann.start(act, ADA, asking(ADA, { more: pays(ADA, 1) }, { standing: true }));
    await ann.choose(at, "more");
    await ann.choose(at, "more");
    expect([goldOf(ADA), ann.card(at).state, ann.options(at)]).toEqual([[2], "settled", ["more"]]);
  });

  it("is refused once its action has grown too long", async () => {
    const { table, ann } = fullTable();
    const at = await ann.start(act, ADA, asking(ADA, { more: {} }, { standing: true }));
    const { action } = ann.card(at);
    const filler = Array.from({ length: MAX_STEPS - 1 }, (_, n) => ({ ...action.steps[0], id: `s${n}`, asks: [] }));
    const s0 = JSON.stringify({ uuid: ADA.uuid, order: 1, record: { ...action, steps: [...action.steps, ...filler] } });
    table.byHand({ type: "update", uuid: ADA.uuid, update: { system: {}, slots: { actions: { s0 } } } });
    expect(await ann.choose(at, "more")).toBe(`Refused.TooManySteps(${MAX_STEPS})`);
  });

  it("is shut when the GM closes the card, and opens again when that is undone", async () => {
    const { gm, ann, bo } = fullTable();
    const at = await ann.start(act, ADA, both("one"));
    const answer = bo.order(at, "ten");
    await gm.close(at);
    expect([await bo.send(answer), bo.card(at).state]).toEqual(["Refused.NotOpen", "closed"]);
    await gm.undo(at);
    expect(await bo.send(answer)).toBe("done");
  });
});

describe("the fields of an answer", () => {
  const FORM = asking(
    ADA,
    { go: {} },
    {
      requires: ["who"],
      fields: [
        { id: "who", type: "actor", label: "Who", except: [ADA.uuid], types: ["hero"] },
        { id: "size", type: "select", label: "Size", initial: "big", options: [{ id: "big", label: "Big" }] },
        { id: "loud", type: "checkbox", label: "Loud", initial: true },
        { id: "why", type: "text", label: "Why" },
      ],
    },
  );

  it("are filled in where she left them, and trimmed to what was asked", async () => {
    const { ann } = fullTable();
    const at = await ann.start(act, ADA, FORM);
    await ann.choose(at, "go", { who: OGRE.uuid, why: " spite ", extra: "x" });
    expect(ann.card(at).action.steps[1]?.answer?.values).toEqual({
      who: OGRE.uuid,
      size: "big",
      loud: true,
      why: "spite",
    });
  });

  it.each<[Record<string, string>, string]>([
    [{}, "Refused.MissingValue(Who)"],
    [{ who: ADA.uuid }, "Refused.BadValue(Who)"],
    [{ who: "Actor.Nobody" }, "Refused.BadValue(Who)"],
    [{ who: BEA.uuid, size: "vast" }, "Refused.BadValue(Size)"],
  ])("are refused as %o", async (values, reason) => {
    const { ann } = fullTable();
    expect(await ann.choose(await ann.start(act, ADA, FORM), "go", values)).toBe(reason);
  });
});

describe("an invitation", () => {
  const invites = (wants: Question["wants"]): Script => ({
    asks: [{ choosers: [ADA, BEA], wants, invite: pays(SHIP, 1) }],
  });

  it("is taken up with an action of her own, on the inviter's terms", async () => {
    const { gm, bo, goldOf } = fullTable();
    const at = await gm.start(act, OGRE, invites("each"));
    await bo.accept(at, BEA, act, pays(SHIP, 99));
    expect(goldOf(SHIP)).toEqual([1]);
    expect(gm.card(at)).toMatchObject({
      state: "open",
      replies: [{ home: BEA, title: "Act" }],
      places: [{ chooser: ADA }],
    });
  });

  it("that wants one is settled by whichever of them replies", async () => {
    const { gm, bo } = fullTable();
    const at = await gm.start(act, OGRE, invites("one"));
    await bo.accept(at, BEA, act, {});
    expect(gm.card(at).state).toBe("settled");
  });

  it("cannot be taken up for someone else", async () => {
    const { gm, ann } = fullTable();
    const at = await gm.start(act, OGRE, invites("each"));
    expect((await ann.accept(at, BEA, act, {})).result).toBe("Refused.NotYours(Bea)");
  });

  it("cannot be undone from under its reply, and reopens when the reply is undone", async () => {
    const { gm, bo, goldOf } = fullTable();
    const at = await gm.start(act, OGRE, invites("each"));
    const first = await bo.accept(at, BEA, act, {});
    expect(await gm.undo(at)).toBe("Refused.UndoInvited(Bea, Act)");
    await gm.undo(first);
    const second = await bo.accept(at, BEA, act, {});
    expect(second.action).not.toBe(first.action);
    expect(goldOf(SHIP)).toEqual([1]);
  });
});

describe("a warning", () => {
  const GRAVE: Script = { ...pays(BEA, 1), warnsAt: 1 };

  it.each([
    [true, "done", 1],
    [false, "cancelled", 0],
  ])("is put to the asker first, and her %s decides", async (confirms, result, paid) => {
    const { table, ann, goldOf } = fullTable();
    table.edit(ADA, { gold: 1 });
    ann.tab.confirms = confirms;
    expect((await ann.start(act, ADA, GRAVE)).result).toBe(result);
    expect([ann.tab.warned, goldOf(BEA)]).toEqual([["Are you sure?"], [paid]]);
  });

  it("that arises after the click refuses the step, which she can at once send again", async () => {
    const { table, ann, goldOf } = fullTable();
    const order = ann.order(await ann.start(act, ADA, asking(ADA, { go: GRAVE })), "go");
    const retried = ann.tab.ledger.send(order).then(() => ann.tab.ledger.send(order));
    await table.tick();
    table.edit(ADA, { gold: 1 });
    expect(await table.outcomeOf(retried)).toEqual({ status: "done" });
    expect([ann.told, goldOf(BEA)]).toEqual([["Refused.Unconfirmed(Are you sure?)"], [1]]);
  });
});
