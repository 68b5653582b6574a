import { expect, test } from "vitest";
import * as v from "valibot";
import { sendIntent } from "../common/intents.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { befall } from "./referee.ts";
import { JACK } from "./testing/classes.ts";
import { ADA, BAND, BEA, expedition, GOBLIN } from "./testing/expedition.ts";
import { setDead } from "./vitals.ts";

const to = [ADA.uuid, GOBLIN.uuid];

test("a trap with no save lands at once, and only a GM can spring it", async () => {
  const { gm, ann, dice, hp } = expedition();
  const trap = { to, effect: "damage", roll: "1d4+1" };
  expect((await ann.start(befall, BAND, trap)).result).toBe("Refused.GMOnly");
  dice(2);
  await gm.start(befall, BAND, trap);
  expect([hp(ADA), hp(GOBLIN)]).toEqual([7, 2]);
});

test("with a save, a monster rolls at once and a delver is asked", async () => {
  const { gm, ann, dice, hp } = expedition();
  dice(12);
  const card = await gm.start(befall, BAND, { to, effect: "damage", roll: "4", save: "death", onSave: "half" });
  expect([hp(ADA), hp(GOBLIN)]).toEqual([10, 3]);
  dice(13);
  await ann.choose(card, "Working.RollSave");
  expect(hp(ADA)).toBe(6);
});

test("the Dead icon takes her to 0 hit points, and back to 1", async () => {
  const { bo, hp } = expedition();
  await bo.start(setDead, BEA, { active: true });
  expect(hp(BEA)).toBe(0);
  await bo.start(setDead, BEA, { active: false });
  expect(hp(BEA)).toBe(1);
});

test("XP stops 1 short of a second new level, except near the end of the table", async () => {
  const { gm, table, give, sheet } = expedition();
  const grant = defineProcedure(v.number(), {
    id: "test.grant",
    start: (play, amount) => (sendIntent(play, ADA, { type: "gainXp", amount }), ""),
  });
  table.tabs.forEach(({ ledger }) =>
    Object.assign(ledger.context, { rulebook: { ...table.rulebook, procedures: [grant] } }),
  );
  give(ADA, JACK);
  await gm.start(grant, ADA, 5000);
  expect(sheet(ADA).xp).toBe(1999);
  table.edit(ADA, { level: 3 });
  await gm.start(grant, ADA, 5000);
  expect(sheet(ADA).xp).toBe(6999);
});
