import { CARRIED_TYPES } from "../../../rules/old-school/items.ts";
import { MAX_LOT } from "../../../rules/seas/cargo.ts";
import { isEaten } from "../../../rules/seas/good.ts";
import { seaOf, watersOf } from "../../../rules/seas/sea.ts";
import { shipIn } from "../../../rules/seas/ship.ts";
import { docOf } from "../../common/ledger/store.ts";
import type { Feature } from "../../common/feature.ts";
import { actionsOf } from "../../common/windows/feature-sheet.ts";
import { LogSheet } from "../../old-school/log-sheet.ts";
import { SEA_FEATURES } from "../features.ts";
import { seaProse } from "../items/sea-prose.ts";
import { SeaModel } from "../sea-model.ts";
import { everyGood } from "../shelf.ts";
import { crewContext } from "./crew-context.ts";

export class ShipSheet extends LogSheet {
  static override DEFAULT_OPTIONS = { position: { width: 780, height: 720 }, actions: actionsOf(SEA_FEATURES) };
  static override PARTS = { body: { template: "systems/primrose/templates/seas/ship/sheet.hbs" } };

  protected override primroseFeatures(): Feature[] {
    return [...SEA_FEATURES, ...super.primroseFeatures()];
  }

  protected override primroseTabs(): string[] {
    return ["voyage", "crew", "hold", "gear", "log", "fittings", "notes", "history"];
  }

  /** What must be fetched or enriched, which a feature cannot wait for. */
  protected override async primroseContext(): Promise<object> {
    const [shared, goods] = [await super.primroseContext(), await everyGood()];
    const [doc, tab] = [docOf(this.document), this.primroseTab];
    const ship = shipIn(doc);
    const sea = tab === "voyage" ? this.document.items.get(seaOf(doc)?._id ?? "") : undefined;
    const free = goods.filter(({ system }) => watersOf(doc).goods.includes(system.slug));
    return {
      ...shared,
      muster: ship && tab === "crew" && crewContext(doc, ship, goods),
      seaProse: sea?.system instanceof SeaModel && (await seaProse(sea, sea.system.description)),
      freeGoods: free.map(({ name, img, system }) => ({ name, img, slug: system.slug, canEat: isEaten(system) })),
      maxLot: MAX_LOT,
    };
  }

  protected override primroseItemTypes(): string[] {
    return [...CARRIED_TYPES];
  }
}
