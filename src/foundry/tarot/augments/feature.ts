import { QUICK_BONDS } from "../../../rules/tarot/adventurers/quick-bonds.ts";
import { AUGMENT, augmentsThat } from "../../../rules/tarot/augments/augment.ts";
import { armourSurcharge } from "../../../rules/tarot/augments/body.ts";
import { linkDrone, resetAugment } from "../../../rules/tarot/augments/fittings.ts";
import { installAugment, removeAugment } from "../../../rules/tarot/augments/surgery.ts";
import { useAugment, useInterface } from "../../../rules/tarot/augments/uses.ts";
import type { Feature } from "../../common/feature.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf, itemData } from "../../common/ledger/store.ts";
import { dataOf } from "../../common/windows/controls.ts";
import { registerItemSheet } from "../../common/windows/register-sheet.ts";
import { WormItemSheet } from "../items/item-sheet.ts";
import { isOn, registerSettings } from "./settings.ts";
import { augmentsContext, signalsOf } from "./tab-context.ts";

const itemAt = (control: HTMLElement): { item: string } => ({ item: dataOf(control, "item-id") });

/** The cyberpunk hack: augments, and Bonds that restore Resolve at once. */
export const augments: Feature = {
  register() {
    registerSettings();
    registerItemSheet(AUGMENT, WormItemSheet);
  },
  partials: { "primrose-augments": "systems/primrose/templates/tarot/augments/tab.hbs" },
  deeds: {
    installAugment: async (actor) => (await import("./prompts.ts")).askToInstall(actor),
    fitAugment: async (actor, control) => (await import("./prompts.ts")).askToFit(actor, itemAt(control).item),
    removeAugment: ({ uuid }, control) => ledger().start(removeAugment, uuid, itemAt(control)),
    resetAugment: ({ uuid }, control) => ledger().start(resetAugment, uuid, itemAt(control)),
    useAugment: ({ uuid }, control) => ledger().start(useAugment, uuid, itemAt(control)),
    useInterface: ({ uuid }) => ledger().start(useInterface, uuid, {}),
  },
  dropItem: ({ actor, dropped }) =>
    dropped.type === AUGMENT && !actor.pack
      ? ledger().start(installAugment, actor.uuid, { item: itemData(dropped) })
      : undefined,
  dropActor({ actor, dropped }) {
    const unit = augmentsThat(docOf(actor), "drone").find(({ system }) => !system.holds.name);
    return unit && ledger().start(linkDrone, actor.uuid, { item: unit._id, drone: dropped.uuid });
  },
  context(actor, tab) {
    const doc = docOf(actor);
    return {
      hasQuickBonds: isOn(QUICK_BONDS),
      armourSurcharge: armourSurcharge(doc),
      ownSignals: signalsOf(doc),
      ...(tab === "augments" && augmentsContext(doc)),
    };
  },
};
