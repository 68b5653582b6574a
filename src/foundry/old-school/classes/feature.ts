import { CLASS } from "../../../rules/old-school/class.ts";
import { takeClass } from "../../../rules/old-school/classes/take-class.ts";
import { DELVER, delverOf } from "../../../rules/old-school/delver.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import { registerItemSheet } from "../../common/windows/register-sheet.ts";
import type { Feature } from "../../common/feature.ts";
import { DelverClassModel } from "./class-model.ts";
import { DelverClassSheet } from "./class-sheet.ts";
import { classTab } from "./class-tab.ts";
import { followOffers, isReviewDue } from "./offer-news.ts";
import { openBringClass } from "./open-bring-class.ts";

function giveClass(actor: Actor.Implementation, item: Item.Implementation): Promise<unknown> | undefined {
  const { name, img, system } = item;
  if (!(system instanceof DelverClassModel) || actor.type !== DELVER) return undefined;
  return ledger().start(takeClass, actor.uuid, { name, img: img ?? "", system: system.toObject() });
}

/** Classes: their sheet, a delver's Class tab, levelling up, and bringing one from elsewhere. */
export const classes: Feature = {
  register() {
    registerItemSheet(CLASS, DelverClassSheet);
  },
  ready: followOffers,
  partials: {
    "primrose-class-control": "systems/primrose/templates/old-school/classes/control.hbs",
    "primrose-class-features": "systems/primrose/templates/old-school/classes/features.hbs",
    "primrose-class-form": "systems/primrose/templates/old-school/classes/class-form.hbs",
    "primrose-class-panel": "systems/primrose/templates/old-school/classes/class-panel.hbs",
    "primrose-class-terms": "systems/primrose/templates/old-school/classes/terms.hbs",
    "primrose-level-table": "systems/primrose/templates/old-school/classes/level-table.hbs",
  },
  tools: [
    {
      label: "PRIMROSE.Bring.Review",
      glyph: "letter",
      isOffered: isReviewDue,
      open: async () => (await import("./review-window.ts")).openReview(),
    },
  ],
  deeds: {
    levelUp: async (actor) => (await import("./level-up-prompt.ts")).askLevelUp(actor),
    bringAClass: openBringClass,
    async chooseClass(actor) {
      const { pickItem } = await import("../../common/windows/pick-item.ts");
      const chosen = await pickItem("PRIMROSE.Class.Choose", [CLASS]);
      if (chosen) await giveClass(actor, chosen);
    },
  },
  context(actor, tab) {
    const doc = docOf(actor);
    const delver = tab === "class" ? delverOf(doc) : undefined;
    return delver && { classTab: classTab(doc, delver) };
  },
  dropItem: ({ actor, dropped, isEditable }) => (isEditable ? giveClass(actor, dropped) : undefined),
};
