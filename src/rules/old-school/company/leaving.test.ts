import { describe, expect, it } from "vitest";
import { GEAR } from "../items.ts";
import { made } from "../testing/content.ts";
import { ADA, BAND, BEA, GOBLIN } from "../testing/expedition.ts";
import { leavePlay, returnToPlay } from "./leaving.ts";
import { company } from "./testing/company.ts";

describe("leaving play", () => {
  it("hands on her gear, coins and retainers in one step, which she can undo", async () => {
    const { ann, set, give, retainer, sheet, item, table, members } = company();
    const hob = retainer("Hob");
    set(ADA, { "hp.value": 0, "coins.gp": 3, countedCoin: 100 });
    give(ADA, made(GEAR, "Sack", { use: "bag" }), made(GEAR, "Rope", { container: "sack" }));
    const before = structuredClone([ADA, BEA, hob, BAND].map(sheet));

    const card = await ann.start(leavePlay, ADA, { heir: BEA.uuid });

    expect([table.doc(ADA).items, item(BEA, "rope").container]).toEqual([[], "sack"]);
    expect(sheet(BEA)).toMatchObject({ coins: { gp: 3 }, countedCoin: 100 });
    expect(sheet(ADA)).toMatchObject({ coins: { gp: 0 }, archived: true });
    expect([sheet(hob).employer, members()]).toEqual([BEA.uuid, ["Bea", "Hob"]]);

    expect(await ann.undo(card)).toBe("done");
    expect([ADA, BEA, hob, BAND].map(sheet)).toEqual(before);
    expect([table.doc(BEA).items, item(ADA, "rope").container]).toEqual([[], "sack"]);
  });

  it("lets her own retainer take her place, and keep as many others as Charisma allows", async () => {
    const { ann, set, retainer, sheet, members } = company();
    const [hob, ina, jo] = ["Hob", "Ina", "Jo"].map((name) => retainer(name));
    set(hob, { "abilities.cha": 3 });
    await ann.start(leavePlay, ADA, { heir: hob.uuid });
    expect([hob, ina, jo].map((who) => sheet(who).employer)).toEqual(["", hob.uuid, ""]);
    expect([sheet(hob).heirTo, members()]).toEqual([ADA.uuid, ["Bea", "Hob", "Ina"]]);
  });

  it.each([
    ["the hoard", BAND.uuid, 0],
    ["nobody", undefined, 70],
  ])("frees her retainers when her heir is %s", async (_, heir, kept) => {
    const { ann, set, retainer, worth, members } = company();
    retainer("Hob");
    set(ADA, { "coins.sp": 7 });
    await ann.start(leavePlay, ADA, { heir });
    expect([worth(ADA), worth(BAND), members()]).toEqual([kept, 70 - kept, ["Bea"]]);
  });

  it("refuses an heir who is dead, a monster or herself, and a second leaving until she returns", async () => {
    const { ann, set } = company();
    set(BEA, { "hp.value": 0 });
    for (const { uuid } of [BEA, GOBLIN, ADA]) {
      expect((await ann.start(leavePlay, ADA, { heir: uuid })).result).toMatch(/NoHeir/);
    }
    await ann.start(leavePlay, ADA, {});
    expect((await ann.start(leavePlay, ADA, {})).result).toBe("Leaving.Refused.Left(Ada)");
    await ann.start(returnToPlay, ADA, {});
    expect((await ann.start(leavePlay, ADA, {})).result).toBe("done");
  });
});
