import { endGameNight } from "../../rules/common/game-night.ts";
import { actorUuid } from "../../rules/common/world.ts";
import { fullTable } from "./heroes.ts";
import type { Pointer } from "./user.ts";

export const THE_TABLE = { uuid: actorUuid("Table"), name: "Table" };

/** A full table, and a way to end its game night. */
export function nightTable() {
  const kit = fullTable();
  const { table, gm } = kit;
  table.addActor({ id: "Table", name: "Table", type: "table", system: {}, items: [] });
  const { context } = gm.tab.ledger;
  const ending = (...spared: Pointer[]) => ({
    night: context.gameNight().ended + 1,
    until: Math.max(1, ...context.world.actors().map(({ uuid }) => context.archive.lastStamp(uuid))),
    spared: spared.map(({ home, action }) => `${home} ${action}`),
  });
  const endNight = (...spared: Pointer[]) => gm.start(endGameNight, THE_TABLE, ending(...spared));
  return { ...kit, context, ending, endNight };
}
