import { describe, expect, it } from "vitest";
import { shipped } from "../testing/content.ts";
import { ADA } from "../testing/expedition.ts";
import { kindle, radiusOf, tendLight } from "./light.ts";
import { trek } from "./testing/trek.ts";

function carrying(...slugs: string[]) {
  const trip = trek();
  const { ann, table, give, sheet, time } = trip;
  give(ADA, ...slugs.map((slug) => shipped(slug)));
  return {
    ...trip,
    light: (item: string) => ann.start(kindle, ADA, { item }),
    tend: (how: "douse" | "relight" | "discard") => ann.start(tendLight, ADA, { light: sheet(ADA).lights[0].id, how }),
    radiusAt: (at = time()) => radiusOf(table.doc(ADA), at),
  };
}

describe("a torch", () => {
  it("uses one up, needs no GM, and is undone", async () => {
    const { ann, gm, light, item, state, radiusAt } = carrying("torch");
    gm.leave();
    const before = state();
    const lit = await light("torch");
    expect([item(ADA, "torch").quantity, radiusAt(3599), radiusAt(3600)]).toEqual([5, 30, 0]);
    await ann.undo(lit);
    expect(state()).toEqual(before);
  });

  it("gutters, burns out once, and burns again if that turn is undone", async () => {
    const { ann, light, go, setTime, radiusAt, sheet, notes } = carrying("torch");
    await light("torch");
    setTime(2400);
    expect(notes(await go())).toContain("Ada's Torch has one turn left.");
    const last = await go();
    expect(notes(last)).toEqual(expect.arrayContaining(["Ada's Torch burns out.", "Nobody has a light burning."]));
    await ann.undo(last);
    expect(radiusAt()).toBe(30);
    await go();
    expect(notes(await go())).not.toContain("Ada's Torch burns out.");
    await light("torch");
    expect(sheet(ADA).lights).toHaveLength(1);
  });
});

describe("a lantern", () => {
  it("burns oil, one flask at a time, and says when there is none", async () => {
    const { light, item, setTime } = carrying("lantern", "oil-flask");
    await light("lantern");
    expect([item(ADA, "lantern").quantity, item(ADA, "oil-flask").quantity]).toEqual([1, 0]);
    expect((await light("lantern")).result).toBe("Light.Refused.Filled(Ada, Lantern)");
    setTime(24 * 600);
    expect((await light("lantern")).result).toContain("NoFuel");
  });

  it("keeps its oil while it is put out", async () => {
    const { light, tend, setTime, radiusAt, sheet } = carrying("lantern", "oil-flask");
    await light("lantern");
    setTime(4 * 600);
    await tend("douse");
    expect([radiusAt(), (await tend("douse")).result]).toEqual([0, expect.stringContaining("Changed")]);
    setTime(100 * 600);
    await tend("relight");
    expect([radiusAt(120 * 600 - 1), radiusAt(120 * 600)]).toEqual([30, 0]);
    await tend("discard");
    expect(sheet(ADA).lights).toEqual([]);
  });

  it("lights her only while she has it", async () => {
    const { table, light, radiusAt } = carrying("lantern", "oil-flask");
    await light("lantern");
    table.byHand({ type: "deleteItem", uuid: ADA.uuid, id: "lantern" });
    expect(radiusAt()).toBe(0);
  });
});
