import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Order } from "./orders.ts";
import { ADA, BEA, EVERY_CHANGE, gold, heroTable, IMP, OGRE, pays, SHIP } from "./testing/heroes.ts";
import { act, type Script } from "./testing/scripts.ts";
import type { Fate } from "./testing/table.ts";

const USERS = ["gm", "gm2", "ann", "bo"];
const PAID = [ADA, BEA, SHIP, OGRE];
const HAND_EDIT = 1_000_000;

/** Each option pays in a digit of its own, so the gold says exactly how often each was applied. */
const CHOICES: Script = {
  asks: [
    { choosers: [BEA], options: { everything: { changes: EVERY_CHANGE } } },
    { choosers: [ADA], options: { alone: pays(ADA, 10) } },
    { choosers: [ADA], options: { aboard: { changes: [gold(SHIP, 100), gold(ADA, 100)] } } },
    {
      choosers: [SHIP],
      options: {
        port: { changes: [gold(BEA, 1000), gold(OGRE, 1000)] },
        starboard: { changes: [gold(OGRE, 10_000), gold(SHIP, 10_000)] },
      },
    },
  ],
};
const OPTIONS = ["everything", "alone", "aboard", "port", "starboard"];
const GOLD_BY_COURSE = [
  [111, 1002, 100, 1000],
  [111, 2, 10_100, 10_000],
];

const event = fc.oneof(
  { weight: 4, arbitrary: fc.record({ type: fc.constant("send"), tab: fc.nat(9), order: fc.nat(OPTIONS.length - 1) }) },
  { weight: 5, arbitrary: fc.record({ type: fc.constant("run"), events: fc.integer({ min: 1, max: 40 }) }) },
  { weight: 2, arbitrary: fc.record({ type: fc.constant("open"), user: fc.constantFrom(...USERS) }) },
  fc.record({ type: fc.constant("close"), tab: fc.nat(9) }),
  fc.record({ type: fc.constant("edit"), actor: fc.nat(PAID.length - 1) }),
  fc.record({ type: fc.constant("wait"), milliseconds: fc.constantFrom(2_500, 11_000) }),
);

const fate = fc.oneof(
  { weight: 2, arbitrary: fc.constant<Fate>("lands") },
  fc.constantFrom<Fate>("unacknowledged", "unacknowledged", "ignored", "rejected", "last", "lostWithTab"),
);

const evening = fc.record({
  seed: fc.nat(),
  present: fc.array(fc.constantFrom(...USERS), { minLength: 2, maxLength: 5 }),
  events: fc.array(event, { minLength: 10, maxLength: 40, size: "max" }),
  fates: fc.array(fate, { maxLength: 60, size: "max" }),
});

type Evening = typeof evening extends fc.Arbitrary<infer Value> ? Value : never;

/** Plays the evening's mishaps, then lets a GM finish, and answer whatever nobody got through. */
async function play({ seed, present, events, fates }: Evening) {
  const setup = heroTable(seed);
  const { table, join } = setup;
  const host = join("gm");
  const at = await host.start(act, ADA, CHOICES);
  const orders: Order[] = OPTIONS.map((option) => host.order(at, option));
  host.leave();
  present.forEach(join);

  const edits = PAID.map(() => 0);
  const mishaps = [...fates];
  table.fate = () => mishaps.shift() ?? "lands";
  for (const next of events) {
    const tab = "tab" in next ? table.tabs[next.tab % table.tabs.length] : undefined;
    if (next.type === "send") void tab?.ledger.send(orders[next.order]!);
    else if (next.type === "run") for (let n = 0; n < next.events; n++) await table.tick();
    else if (next.type === "open") join(next.user);
    else if (next.type === "wait") await table.wait(next.milliseconds);
    else if (next.type === "close" && tab) table.close(tab);
    else if (next.type === "edit") {
      table.catchUp();
      const who = PAID[next.actor]!;
      table.edit(who, { gold: Number(table.doc(who)?.system.gold) + HAND_EDIT });
      edits[next.actor]! += HAND_EDIT;
    }
  }

  table.fate = () => "lands";
  const gm = join("gm2");
  await table.wait(120_000);
  const leftOver = table.paperwork();
  for (const order of orders) void gm.tab.ledger.send(order);
  await table.wait(120_000);
  return { ...setup, gm, at, edits, leftOver };
}

describe("under any order of sends, arrivals, cut-offs, failed writes and hand edits", () => {
  it("every choice applies once, every step is finished, and undo takes back exactly what was applied", async () => {
    const property = fc.asyncProperty(evening, async (mishaps) => {
      const { table, gm, at, edits, leftOver, goldOf, itemsOf } = await play(mishaps);
      const earned = () => goldOf(...PAID).map((amount, index) => Number(amount) - edits[index]!);
      expect(leftOver).toEqual([]);
      expect(earned()).toBeOneOf(GOLD_BY_COURSE);
      expect([ADA, BEA, OGRE].map(itemsOf)).toEqual([[], ["rope"], ["club"]]);
      expect([goldOf(IMP), table.server.state.time]).toEqual([[3], 60]);
      expect(gm.card(at).action.steps).toHaveLength(5);

      await gm.undo(at, 0);
      await table.wait(60_000);
      expect(earned()).toEqual([0, 0, 0, 0]);
      expect([table.doc(IMP), table.server.state.time, table.paperwork()]).toEqual([undefined, 0, []]);
    });
    await fc.assert(property, { seed: 1, numRuns: 80 });
  });
});
