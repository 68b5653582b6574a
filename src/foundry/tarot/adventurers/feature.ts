import { adventurerOf, denizenOf } from "../../../rules/tarot/adventurer.ts";
import type { Feature } from "../../common/feature.ts";
import { docOf } from "../../common/ledger/store.ts";
import { artsContext } from "./arts-context.ts";
import { deeds, listenForListEdits } from "./deeds.ts";
import { dropGear } from "./dropping.ts";
import { adventurerContext, denizenContext, influenceContext } from "./sheet-context.ts";
import { slotContext } from "./slot-context.ts";
import { statuses } from "./statuses.ts";

/** The sheets of adventurers and denizens, and the GM's control over what befalls them. */
export const adventurers: Feature = {
  partials: {
    "primrose-adventurer-play": "systems/primrose/templates/tarot/adventurers/adventurer-play.hbs",
    "primrose-arts": "systems/primrose/templates/tarot/adventurers/arts.hbs",
    "primrose-denizen-play": "systems/primrose/templates/tarot/adventurers/denizen-play.hbs",
    "primrose-influences": "systems/primrose/templates/tarot/adventurers/influences.hbs",
    "primrose-pocket": "systems/primrose/templates/tarot/adventurers/slot.hbs",
    "primrose-pockets": "systems/primrose/templates/tarot/adventurers/slots.hbs",
  },
  statuses,
  tools: [
    {
      label: "PRIMROSE.Bestow.Open",
      glyph: "hurt",
      isOffered: () => game.user.isGM,
      open: async () => (await import("./prompts.ts")).askBestow(),
    },
  ],
  deeds,
  listen: listenForListEdits,
  dropItem: dropGear,
  context(actor, tab) {
    const doc = docOf(actor);
    const [adventurer, denizen] = [adventurerOf(doc), denizenOf(doc)];
    return {
      ...(adventurer && adventurerContext(doc, adventurer)),
      ...(denizen && denizenContext(doc, denizen)),
      ...influenceContext(doc),
      ...(tab === "gear" && slotContext(doc)),
      ...(tab === "arts" && artsContext(doc)),
    };
  },
};
