import { expect, test } from "vitest";
import { ADA, BEA } from "../../old-school/testing/expedition.ts";
import { braveRings, douseBrazier, fuelBrazier, lightBrazier } from "./brazier.ts";
import { LEVERS, placeOf } from "./engines.ts";
import { placeLever, pullLever, revealLevers, setRange } from "./levers.ts";
import { island } from "./testing/island.ts";

const SUFFERING_HIGH = { lever: 3, setting: "high" } as const;

test("levers move only between lighting and putting out, and stay where they were left", async () => {
  const { ann, gm, home, engines, hp } = island({}, { fire: "cold" });
  const pull = async () => (await ann.start(pullLever, ADA, SUFFERING_HIGH)).result;
  expect(await pull()).toBe("Engines.Refused.Seized");
  expect((await ann.start(lightBrazier, ADA, { by: "arrow" })).result).toBe("Engines.Refused.Fire.cold");
  await ann.start(fuelBrazier, home, { fuel: "peat" });
  expect(await pull()).toBe("Engines.Refused.Seized");
  await ann.start(lightBrazier, ADA, { by: "arrow" });
  expect([await pull(), await pull()]).toEqual(["done", expect.stringMatching(/^Engines.Refused.There/)]);
  expect((await ann.start(fuelBrazier, ADA, { fuel: "coal" })).result).toBe("Engines.Refused.Fire.burning");
  expect((await ann.start(douseBrazier, home, {})).result).toBe("Refused.GMOnly");
  await gm.start(douseBrazier, home, {});
  expect([engines().fire, engines().levers.suffering.setting, hp(ADA)]).toEqual(["cold", "high", 10]);
});

test("whoever lights it by hand takes 3d6, and must be somebody", async () => {
  const { ann, home, engines, hp, dice, undoably } = island({}, { fire: "fuelled" });
  expect((await ann.start(lightBrazier, home, { by: "hand" })).result).toBe("Engines.Refused.Nobody");
  expect((await ann.start(braveRings, ADA, {})).result).toBe("Engines.Refused.Fire.fuelled");
  dice(1, 2, 4);
  await undoably(
    () => ann.start(lightBrazier, ADA, { by: "hand" }),
    () => expect([engines().fire, hp(ADA)]).toEqual(["burning", 3]),
  );
});

test("a player acts only for her own, only in range, and prepares nothing", async () => {
  const { ann, gm, home } = island();
  expect((await ann.start(braveRings, BEA, {})).result).toMatch(/^Refused.NotYours/);
  expect((await ann.start(pullLever, ADA, { lever: 8, setting: "low" })).result).toMatch(/^Refused.BadInput/);
  expect((await ann.start(placeLever, home, SUFFERING_HIGH)).result).toBe("Refused.GMOnly");
  expect((await ann.start(revealLevers, home, { revealed: true })).result).toBe("Refused.GMOnly");
  expect((await ann.start(setRange, home, { inRange: false })).result).toBe("Refused.GMOnly");
  await gm.start(setRange, home, { inRange: false });
  expect((await ann.start(pullLever, ADA, SUFFERING_HIGH)).result).toBe("Engines.Refused.OutOfRange");
});

test.each(LEVERS)("the lever of %s is pulled and undone, and only the GM reads its name", async (lever) => {
  const { ann, gm, home, engines, undoably } = island();
  const input = { lever: placeOf(lever), setting: "high" } as const;
  const seenBy = (user, card) =>
    JSON.stringify([user.card(card).parts, user.notes(card), user.history(ADA), user.history(home)]);
  await undoably(
    () => ann.start(pullLever, ADA, input),
    (card) => {
      expect(engines().levers[lever].setting).toBe("high");
      expect(seenBy(gm, card)).toContain(`Lever.${lever}.Name`);
      expect(seenBy(ann, card)).not.toContain(`Lever.${lever}`);
    },
  );
  await gm.start(revealLevers, home, { lever: input.lever, revealed: true });
  expect(LEVERS.filter((each) => engines().levers[each].revealed)).toEqual([lever]);
  expect(seenBy(ann, await ann.start(pullLever, ADA, input))).toContain(`Lever.${lever}.high`);
});

test("the GM sets a starting position on a cold engine, with no card", async () => {
  const { gm, home, engines, table } = island({}, { fire: "cold", inRange: false });
  expect(LEVERS.filter((lever) => engines().levers[lever].setting === "low")).toEqual(["potential", "animism"]);
  await gm.start(placeLever, home, SUFFERING_HIGH);
  expect([engines().levers.suffering.setting, table.server.state.cards]).toEqual(["high", {}]);
});
