import { ERAS, GEAR, gearOf } from "../../../rules/tarot/items.ts";
import { hasTrait } from "../../../rules/tarot/traits.ts";
import { fitAttachment } from "../../../rules/tarot/weapons/attachments.ts";
import { DEFAULT_ERA, eraSetting } from "../../../rules/tarot/weapons/eras.ts";
import type { Drop, Feature } from "../../common/feature.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf, itemData } from "../../common/ledger/store.ts";
import { registerSwitch } from "../../common/switches.ts";
import { dataOf, isElement } from "../../common/windows/controls.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "primrose.antiquityWeapons": boolean;
    "primrose.industrialWeapons": boolean;
    "primrose.modernWeapons": boolean;
    "primrose.futureWeapons": boolean;
  }
}

/** One that comes from another actor is only handed over. */
function dropAttachment({
  actor,
  dropped,
  event: { target },
}: Drop<Item.Implementation>): Promise<unknown> | undefined {
  const from = dropped.parent?.pack ? undefined : dropped.parent;
  if (dropped.type !== GEAR || actor.pack || !isElement(target) || (from && from.uuid !== actor.uuid)) return undefined;
  const [part] = gearOf({ items: [itemData(dropped)] });
  const gun = gearOf(docOf(actor)).find(({ _id }) => _id === dataOf(target, "item-id"));
  if (!part || gun?.system.kind !== "weapon" || !hasTrait(part.system, "attachment")) return undefined;
  return ledger().start(fitAttachment, actor.uuid, { gun: gun._id, part: from ? part._id : part });
}

/** Ranged weapons, attachments and grenades. */
export const weapons: Feature = {
  register() {
    for (const era of ERAS) {
      const setting = eraSetting(era);
      registerSwitch("tarot", setting, {
        name: `PRIMROSE.Arms.Setting.${era}`,
        hint: `PRIMROSE.Arms.SettingHint.${era}`,
        isOn: era === DEFAULT_ERA,
      });
    }
  },
  partials: {
    "primrose-arms-menu": "systems/primrose/templates/tarot/weapons/menu.hbs",
    "primrose-lingering": "systems/primrose/templates/tarot/weapons/lingering.hbs",
  },
  deeds: { openArmoury: async (actor) => (await import("./armoury.ts")).openArmoury(actor) },
  dropItem: dropAttachment,
};
