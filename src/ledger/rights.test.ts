import { describe, expect, it } from "vitest";
import { skipOrder } from "./card-view.ts";
import { MAX_REQUEST, stepIdOf, type OrderOf } from "./orders.ts";
import { ADA, asking, BEA, fullTable, gold, OGRE, pays } from "./testing/heroes.ts";
import { act, decree } from "./testing/scripts.ts";

const OFFER = asking(BEA, { yes: pays(ADA, 1) });

function startOrder(more: Partial<OrderOf<"start">> = {}): OrderOf<"start"> {
  const order = { home: ADA.uuid, action: "forgedAction0001", procedure: act.id, input: pays(ADA, 1) };
  return { type: "start", mode: "public", ...order, ...more };
}

describe("only by right", () => {
  it("refuses another's choice at the click, without a write", async () => {
    const { table, ann } = fullTable();
    const at = await ann.start(act, ADA, OFFER);
    table.writes.length = 0;
    expect(await ann.choose(at, "yes")).toBe("Refused.NotYourChoice(Bea)");
    expect(table.writes).toEqual([]);
  });

  it("refuses it again at the writer, tells her, and leaves the choice open", async () => {
    const { table, ann, bo, goldOf } = fullTable();
    const at = await ann.start(act, ADA, OFFER);
    await ann.forge(ann.order(at, "yes"));
    expect(ann.told).toEqual(["Refused.NotYourChoice(Bea)"]);
    expect([goldOf(ADA), table.paperwork()]).toEqual([[0], []]);
    expect(await bo.choose(at, "yes")).toBe("done");
  });

  it.each([
    ["names herself as the chooser", { chooser: ADA.uuid }],
    ["takes an option that was not offered", { option: "jackpot" }],
    ["answers a later attempt", { attempt: 1 }],
    ["answers a choice that was never asked", { place: "nowhere" }],
  ])("refuses an answer that %s", async (_, forgery) => {
    const { ann, bo, goldOf } = fullTable();
    await bo.forge({ ...bo.order(await ann.start(act, ADA, OFFER), "yes"), ...forgery });
    expect([bo.told, goldOf(ADA)]).toEqual([["Refused.NotOpen"], [0]]);
  });

  it("works out the effects itself, whatever else the request holds", async () => {
    const { ann, bo, goldOf } = fullTable();
    const order = bo.order(await ann.start(act, ADA, OFFER), "yes");
    await bo.forge(Object.assign(order, { changes: [gold(BEA, 99)], next: pays(BEA, 99) }));
    expect(goldOf(ADA, BEA)).toEqual([1, 0]);
  });

  it.each([
    [{ home: BEA.uuid }, "Refused.NotYours(Bea)"],
    [{ home: "Actor.Nobody" }, "Refused.NoSuchActor"],
    [{ procedure: decree.id }, "Refused.GMOnly"],
    [{ procedure: "test.unknown" }, "Refused.UnknownRule(test.unknown)"],
  ])("refuses a start with %o", async (forgery, reason) => {
    const { ann, goldOf } = fullTable();
    await ann.forge(startOrder(forgery));
    expect([ann.told, goldOf(ADA)]).toEqual([[reason], [0]]);
  });

  it("lets only a GM skip or close", async () => {
    const { ann } = fullTable();
    const at = await ann.start(act, ADA, OFFER);
    const { action, places } = ann.card(at);
    await ann.forge(skipOrder(action, places[0]!.place));
    await ann.forge({ type: "close", home: at.home, action: at.action, attempt: 0 });
    expect(ann.told).toEqual(["Refused.GMOnly", "Refused.GMOnly"]);
    expect(ann.card(at).state).toBe("open");
  });

  it("lets a GM answer for a player, except to consent", async () => {
    const { gm, ann, bo } = fullTable();
    expect(await gm.choose(await ann.start(act, ADA, OFFER), "yes")).toBe("done");
    const at = await ann.start(act, ADA, asking(BEA, { yes: {} }, { consent: true }));
    expect(await gm.choose(at, "yes")).toBe("Refused.NotYourChoice(Bea)");
    expect(await bo.choose(at, "yes")).toBe("done");
  });

  it("lets a GM consent for someone who has no player", async () => {
    const { gm, ann } = fullTable();
    const at = await ann.start(act, ADA, asking(OGRE, { yes: {} }, { consent: true }));
    expect(await gm.choose(at, "yes")).toBe("done");
  });
});

describe("a malformed request", () => {
  const request = (more = {}) =>
    JSON.stringify({ order: startOrder(), throws: [], confirmed: false, sent: 0, ...more });
  const key = stepIdOf(startOrder());

  it.each([
    ["is not JSON", key, "{", "Refused.BadInput"],
    ["is not an object", key, "null", "Refused.BadInput"],
    ["has an unknown order", key, request({ order: { type: "win" } }), "Refused.BadInput"],
    ["shows a 7 on a d6", key, request({ throws: [{ sides: 6, faces: [7] }] }), "Refused.BadInput"],
    ["lies under another key", "anotherKey000001", request(), "Refused.WrongKey"],
    ["is too large", key, request({ padding: "x".repeat(MAX_REQUEST) }), "Refused.TooLarge"],
  ])("is refused and cleared when it %s", async (_, under, paper, reason) => {
    const { table, ann, goldOf } = fullTable();
    await ann.writeDesk("requests", under, paper);
    expect(ann.told).toEqual([expect.stringContaining(reason)]);
    expect([goldOf(ADA), table.paperwork(), table.faults]).toEqual([[0], [], []]);
  });

  it("is never sent when it is too large", async () => {
    const { ann } = fullTable();
    const { result } = await ann.start(act, ADA, { notes: [{ text: "x".repeat(MAX_REQUEST) }] });
    expect(result).toBe("Refused.TooLarge");
  });

  it("is refused and reported when it makes a rule throw", async () => {
    const { table, ann } = fullTable();
    await ann.forge(startOrder({ input: { crashes: true } }));
    expect(ann.told).toEqual(["Refused.Fault"]);
    expect(table.faults).toEqual([new Error("The rule is at fault.")]);
  });
});
