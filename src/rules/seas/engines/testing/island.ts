import { expect } from "vitest";
import type { Pointer } from "../../../../ledger/testing/user.ts";
import { TABLE } from "../../../common/world.ts";
import { voyage } from "../../testing/voyage.ts";
import type { Lever, Setting } from "../engines.ts";

/** The `voyage`, in range of the Engines, with their fire burning and these levers moved. */
export function island(settings: Partial<Record<Lever, Setting>> = {}, engines: object = {}) {
  const game = voyage();
  const levers = Object.fromEntries(Object.entries(settings).map(([lever, setting]) => [lever, { setting }]));
  const home = game.add("Table", TABLE, { engines: { inRange: true, fire: "burning", levers, ...engines } });
  const state = () =>
    structuredClone([game.time(), Object.values(game.table.server.state.actors).map(({ doc }) => doc.system)]);

  return {
    ...game,
    home,
    engines: () => game.sheet(home).engines,
    /** Takes a step and checks it. Then the GM undoes it, which must leave the world as it was. */
    async undoably(step: () => Promise<Pointer & { result: string }>, check: (card: Pointer) => unknown) {
      const before = state();
      const card = await step();
      expect(card.result).toBe("done");
      await check(card);
      expect(await game.gm.undo(card, 0)).toBe("done");
      expect(state()).toEqual(before);
    },
  };
}
