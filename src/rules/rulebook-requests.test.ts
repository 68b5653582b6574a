/** These walk the whole rulebook, so a new procedure is covered as soon as it is listed. */
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { rulebook } from "./rulebook.ts";
import { named, oneWorld } from "./testing/one-world.ts";
import { asSent, RandomPlay } from "./testing/random-play.ts";
import { forged, isClear } from "./testing/refusals.ts";
import { spoiled } from "./testing/samples.ts";

const SPOILED_TRIES = 12;

const world = oneWorld(1);
const { table, gm, ann, cy } = world;
const play = new RandomPlay(world);
const random = (limit: number) => table.random(limit);

describe.each(rulebook.procedures)("$id", (procedure) => {
  it("is refused to a player who has no right to it", async () => {
    // One that the writer would accept from its rightful user, where the world as it stands allows of one.
    const { order } = (await play.start(procedure)) ?? play.attempt(procedure);
    const on = (name: string) => ({ ...order, home: named(name).uuid });
    const refusal = (name: string) => (procedure.gmOnly ? "Refused.GMOnly" : `Refused.NotYours(${name})`);
    const { name, type } = table.doc({ uuid: order.home });

    if (!procedure.openTable || type !== "table") expect(await forged(table, cy, order)).toBe(refusal(name));
    expect(await forged(table, ann, on("boDelver"))).toBe(refusal("boDelver"));
    if (!procedure.openTable) expect(await forged(table, ann, on("Table"))).toBe(refusal("Table"));
    if (procedure.gmOnly) expect(await forged(table, ann, on("annDelver"))).toBe("Refused.GMOnly");
  });

  it("refuses malformed input by name, and is not thrown by odd input", async () => {
    const { user, order } = (await play.start(procedure)) ?? play.attempt(procedure);
    const inputs = Array.from({ length: SPOILED_TRIES }, () => asSent(spoiled(order.input, random)));
    const malformed = [7, ...inputs.filter((input) => !v.is(procedure.input, input))];
    for (const input of malformed.slice(0, 4)) {
      expect(await forged(table, user, { ...order, input }), JSON.stringify(input)).toMatch(/^Refused\.BadInput\(/);
    }
    for (const input of inputs) await play.judge(user, { ...order, input });
    expect(play.refusals.splice(0).filter((reason) => !isClear(reason))).toEqual([]);
    expect(table.faults).toEqual([]);
  });
});

it("refuses an Item that storage would reject, rather than retrying it for ever", async () => {
  const item = { name: "Rope", type: "delverGear", system: { lot: 1, weight: "heavy" } };
  const { order } = play.attempt(
    rulebook.procedures.find(({ id }) => id === "old-school.addLot"),
    named("annDelver").uuid,
  );
  for (const user of [ann, gm]) {
    expect(await forged(table, user, { ...order, input: { item } })).toMatch(/^Refused\.BadInput\(item, .*weight/);
  }
});
