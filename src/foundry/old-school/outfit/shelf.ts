import type { ItemData } from "../../../rules/common/world.ts";
import { readCatalogue, type Catalogue } from "../../../rules/old-school/outfit/catalogue.ts";
import { descriptionsOf } from "../../common/builder/descriptions.ts";
import { campaign } from "../../common/ledger/campaign.ts";

const PARTIALS = {
  "primrose-outfit-classes": "systems/primrose/templates/old-school/outfit/classes.hbs",
  "primrose-outfit-kit": "systems/primrose/templates/old-school/outfit/kit.hbs",
};

/** The catalogue, ready to be drawn. */
export interface Shelf {
  catalogue: Catalogue;
  /** Enriched HTML, for the classes and spells. */
  descriptions: Map<ItemData, string>;
}

export async function loadShelf(): Promise<Shelf> {
  const [catalogue] = await Promise.all([
    readCatalogue(campaign),
    foundry.applications.handlebars.loadTemplates(PARTIALS),
  ]);
  return { catalogue, descriptions: await descriptionsOf([...catalogue.classes, ...catalogue.spells]) };
}
