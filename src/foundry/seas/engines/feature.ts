import { findEngines } from "../../../rules/seas/engines/engines.ts";
import { SHIP } from "../../../rules/seas/ship.ts";
import type { Feature } from "../../common/feature.ts";
import { ledger } from "../../common/ledger/connection.ts";

/** Players are offered them only in range, so that the bar does not give them away. */
function isOffered(): boolean {
  const { inRange = false, fire = "cold" } = findEngines(ledger().context.world)?.engines ?? {};
  return inRange || (game.user.isGM && (fire !== "cold" || game.actors.some(({ type }) => type === SHIP)));
}

export const engines: Feature = {
  partials: {
    "primrose-gyroscope": "systems/primrose/templates/seas/engines/gyroscope.hbs",
    "primrose-lever": "systems/primrose/templates/seas/engines/lever.hbs",
  },
  tools: [
    {
      label: "PRIMROSE.Engines.Open",
      glyph: "engines",
      isOffered,
      open: async () => (await import("./engines-window.ts")).openEngines(),
    },
  ],
};
