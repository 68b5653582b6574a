import type { Outcome } from "../../../ledger/sender.ts";
import type { Held } from "../../../rules/common/items.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { gearOf, type Gear } from "../../../rules/tarot/items.ts";
import { hasTrait } from "../../../rules/tarot/traits.ts";
import { fitAttachment, obstacleToFitting, removeAttachment } from "../../../rules/tarot/weapons/attachments.ts";
import { fittingsOf } from "../../../rules/tarot/weapons/fittings.ts";
import { mayReload, reloadAtLeisure } from "../../../rules/tarot/weapons/loading.ts";
import { markWet, notchTank, scorchPowder } from "../../../rules/tarot/weapons/powder.ts";
import { ledger } from "../../common/ledger/connection.ts";
import type { Entries } from "../../common/windows/prompt.ts";

/** What guns, attachments and powder add to the menu of a piece of gear. */

export function armsMenu(doc: Doc, item: Held<Gear>): object {
  const { system } = item;
  const guns = gearOf(doc).filter((gun) => !obstacleToFitting(gun, item));
  return {
    guns,
    hasNoGun: hasTrait(system, "attachment") && !guns.length,
    parts: gearOf(doc).filter((part) => !obstacleToFitting(item, part)),
    fitted: fittingsOf(system),
    mayReload: mayReload(system),
    powder: hasTrait(system, "explosive") && { isWet: system.wet },
    hasTank: hasTrait(system, "tank"),
  };
}

export function sendAboutArms(home: string, item: string, entries: Entries): Promise<Outcome> | undefined {
  if (entries.has("gun")) return ledger().start(fitAttachment, home, { gun: entries.text("gun"), part: item });
  if (entries.has("fit")) return ledger().start(fitAttachment, home, { gun: item, part: entries.text("fit") });
  if (entries.has("unfit")) return ledger().start(removeAttachment, home, { gun: item, part: entries.text("unfit") });
  if (entries.has("reload")) return ledger().start(reloadAtLeisure, home, { item });
  if (entries.has("wet")) return ledger().start(markWet, home, { item, wet: entries.text("wet") === "true" });
  if (entries.has("scorch")) return ledger().start(scorchPowder, home, { item });
  return entries.has("notchTank") ? ledger().start(notchTank, home, { item }) : undefined;
}
