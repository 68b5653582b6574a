import { expect, it } from "vitest";
import { COMA } from "../common/hazards.ts";
import { roll } from "../dungeon-bitches/roll.ts";
import { attack } from "../old-school/attack.ts";
import { attempt } from "../old-school/attempt.ts";
import { test } from "../tarot/fate-tests.ts";
import { ADA } from "../tarot/testing/guild.ts";
import { mixedNight } from "./testing/mixed-night.ts";

it("refuses anyone in a coma her own rolls until it ends, but not a save", async () => {
  const { table, world, ann, kit, dot } = await mixedNight(1);
  const coma = { id: "coma", key: COMA, source: "", value: 0, start: world.time, length: 60 };
  table.edit(dot, { modifiers: [{ ...coma, applies: "all" }] });
  table.edit(kit, { afflictions: [{ ...coma, stats: [] }] });
  table.edit(ADA, { modifiers: [{ ...coma, suits: [] }] });
  const results = async () =>
    [
      await ann.start(attempt, dot, { kind: "save", id: "breath" }),
      await ann.start(attempt, dot, { kind: "ability", id: "str" }),
      await ann.start(attempt, dot, { kind: "skill", id: "openDoors" }),
      await ann.start(attack, dot, {}),
      await ann.start(roll, kit, { stat: "hard" }),
      await ann.start(test, ADA, { suit: "cups" }),
    ].map(({ result }) => result);

  const refused = ["Dot", "Dot", "Dot", "Kit", "Ada"].map((name) => `Refused.Coma(${name})`);
  expect(await results()).toEqual(["done", ...refused]);
  table.byHand({ type: "setClock", time: coma.start + coma.length });
  expect(await results()).toEqual(Array(6).fill("done"));
});
