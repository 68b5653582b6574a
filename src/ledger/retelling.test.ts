import { describe, expect, test } from "vitest";
import { GMS_ONLY } from "../rules/common/audience.ts";
import { SHELF_SIZES } from "./archive.ts";
import { notable, retell } from "./retelling.ts";
import { ADA, asking, BEA, GIVE_ROPE, gold, pays } from "./testing/heroes.ts";
import { nightTable } from "./testing/nights.ts";
import { act, quietly } from "./testing/scripts.ts";

function rolling(face: number, tone: string, more = {}) {
  const dice = { type: "dice", faces: [face], total: face, modifiers: [], ...more };
  return { parts: [dice, { type: "outcome", tone, label: tone, text: "" }] };
}

function night() {
  const kit = nightTable();
  const told = (who = ADA, openness = {}) =>
    retell(kit.context, kit.context.gameNight(), who.uuid, { isOpenSheet: false, isGroup: false, ...openness });
  return { ...kit, told };
}

describe("retelling a night", () => {
  test("counts the steps of that night which still stand", async () => {
    const { gm, ann, endNight, told } = night();
    await ann.start(act, ADA, pays(ADA, 100));
    await endNight();
    await ann.start(act, ADA, { changes: [gold(ADA, 5), GIVE_ROPE] });
    await ann.start(act, ADA, pays(ADA, -2));
    await gm.undo(await ann.start(act, ADA, { ...pays(ADA, 20), ...rolling(6, "good") }));
    await endNight();
    await ann.start(act, ADA, pays(ADA, 1000));

    const { gains, rolls, isCutShort } = told();
    expect([gains.gained("gold"), gains.lost("gold"), gains.net("gold"), rolls, isCutShort]).toEqual([
      5,
      2,
      3,
      [],
      false,
    ]);
    expect(gains.items(["gear"])).toEqual({ got: [], gone: ["rope"] });
    expect(told(BEA).gains.items(["gear"])).toEqual({ got: ["rope"], gone: [] });
  });

  test("leaves out whatever was private, blind, secret or a matter of consent", async () => {
    const { gm, ann, bo, endNight, told } = night();
    const script = { ...pays(ADA, 1), ...rolling(6, "good") };
    for (const mode of ["gm", "blind", "self"] as const) await ann.start(act, ADA, script, { mode });
    await ann.start(act, ADA, rolling(6, "good", { audience: GMS_ONLY }));
    await gm.start(act, ADA, { ...pays(ADA, 1), notes: [{ text: "hush", audience: GMS_ONLY }] });
    await gm.choose(await gm.start(act, ADA, asking("gm", { go: pays(ADA, 1) }, { audience: GMS_ONLY })), "go");
    const scene = { ...script, ...asking(BEA, { yes: { changes: [gold(ADA, 1), gold(BEA, 1)] } }, { consent: true }) };
    expect(await bo.choose(await ann.start(act, ADA, scene), "yes")).toBe("done");
    await endNight();

    const open = { isOpenSheet: true };
    expect([told(ADA, open).gains.net("gold"), told(BEA, open).gains.net("gold"), told().rolls]).toEqual([0, 0, []]);
  });

  test("tells of a step with no card only if every player can read her sheet", async () => {
    const { ann, endNight, told } = night();
    await ann.start(quietly, ADA, pays(ADA, 4));
    await endNight();
    expect([told(), told(ADA, { isOpenSheet: true })].map(({ gains }) => gains.net("gold"))).toEqual([0, 4]);
  });

  test("picks her luckiest success and unluckiest failure, whichever way she had to roll", async () => {
    const { ann, endNight, told } = night();
    const under = { isRollUnder: true, sides: 20 };
    for (const script of [
      rolling(5, "good"),
      rolling(1, "good", under),
      rolling(2, "bad"),
      rolling(20, "bad", under),
    ]) {
      await ann.start(act, ADA, script);
    }
    await endNight();
    expect(notable(told().rolls)).toMatchObject({ best: { total: 1 }, worst: { total: 20 } });
  });

  test("says so when the night outran her history", async () => {
    const { gm, endNight, told } = night();
    for (let step = 0; step <= SHELF_SIZES.steps; step++) await gm.start(quietly, ADA, pays(ADA, 1));
    await endNight();
    expect(told().isCutShort).toBe(true);
  });
});
