import { denizenOf } from "../../../rules/tarot/adventurer.ts";
import { AFFLICTION, sufferedBy } from "../../../rules/tarot/plagues/afflictions.ts";
import { bringHawkers } from "../../../rules/tarot/plagues/hawkers.ts";
import { termsOf } from "../../../rules/tarot/plagues/onset.ts";
import { bringPlague, liftPlague } from "../../../rules/tarot/plagues/visitation.ts";
import type { Feature } from "../../common/feature.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf, store } from "../../common/ledger/store.ts";
import { startOnTable } from "../../common/table/table.ts";
import { dataOf } from "../../common/windows/controls.ts";
import { registerItemSheet } from "../../common/windows/register-sheet.ts";
import { WormItemSheet } from "../items/item-sheet.ts";

/** Afflictions, and the Skull Hawkers. */
export const plagues: Feature = {
  register() {
    registerItemSheet(AFFLICTION, WormItemSheet);
  },
  partials: {
    "primrose-afflictions": "systems/primrose/templates/tarot/plagues/afflictions.hbs",
    "primrose-crowding": "systems/primrose/templates/tarot/plagues/crowding.hbs",
    "primrose-hawkers": "systems/primrose/templates/tarot/plagues/hawkers.hbs",
  },
  deeds: {
    bringPlague: async (actor) => (await import("./prompt.ts")).askPlague(actor),
    liftPlague: ({ uuid }, control) => ledger().start(liftPlague, uuid, { item: dataOf(control, "item-id") }),
    bringCrowd: async ({ uuid }) => startOnTable(bringHawkers, { denizen: uuid }),
  },
  dropItem: ({ actor, dropped }) =>
    dropped.type === AFFLICTION && !actor.pack
      ? ledger().start(bringPlague, actor.uuid, { plague: dropped.uuid })
      : undefined,
  context(actor) {
    const doc = docOf(actor);
    const afflictions = sufferedBy(doc, store.time).map(({ _id, name, img, system }) => {
      return { id: _id, name, img, summary: system.summary, horror: system.horror, terms: termsOf(system) };
    });
    return {
      afflictions,
      mayPlague: game.user.isGM && !actor.pack,
      mayBringCrowd: game.user.isGM && !actor.pack && !actor.isToken && !!denizenOf(doc)?.crowd,
    };
  },
};
