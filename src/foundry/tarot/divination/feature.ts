import { isBuilt } from "../../../rules/tarot/divination/spread.ts";
import type { Feature } from "../../common/feature.ts";
import { docOf } from "../../common/ledger/store.ts";

async function openBuilder(actor?: Actor.Implementation): Promise<unknown> {
  return (await import("./builder.ts")).openDivination(actor);
}

/** Adventurers and NPCs, as the cards deal them. */
export const divination: Feature = {
  partials: { "primrose-place": "systems/primrose/templates/tarot/divination/place.hbs" },
  tools: [
    { label: "PRIMROSE.Divination.Open", glyph: "builder", open: () => openBuilder() },
    {
      label: "PRIMROSE.NpcSpread.Open",
      glyph: "cards",
      isOffered: () => game.user.isGM,
      open: async () => (await import("./npc-window.ts")).openNpcSpread(),
    },
  ],
  deeds: { divine: (actor) => openBuilder(actor) },
  context: (actor) => ({ mayDivine: actor.type === "adventurer" && actor.isOwner && !isBuilt(docOf(actor)) }),
};
