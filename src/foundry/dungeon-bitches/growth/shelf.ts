import { say, type Text } from "../../../rules/common/text.ts";
import type { ItemData } from "../../../rules/common/world.ts";
import { readCatalogue, slugOf, type Catalogue } from "../../../rules/dungeon-bitches/catalogue.ts";
import { statName } from "../../../rules/dungeon-bitches/character.ts";
import { MOVE, rulesOf, traitsOf } from "../../../rules/dungeon-bitches/move.ts";
import { TIERS } from "../../../rules/dungeon-bitches/odds.ts";
import { SPELL, spellRules } from "../../../rules/dungeon-bitches/spell.ts";
import { descriptionsOf } from "../../common/builder/descriptions.ts";
import { ledger } from "../../common/ledger/connection.ts";

const PARTIALS = { "primrose-offer": "systems/primrose/templates/dungeon-bitches/offer.hbs" };

/** What the offer partial reads of an Item. */
export interface Offer {
  slug: string;
  name: string;
  img: string | undefined;
  /** Enriched HTML. */
  description: string;
  summary?: string;
  tag?: Text;
  outcomes?: { label: Text; text: string }[];
}

/** The catalogue, ready to be drawn. */
export interface Shelf {
  catalogue: Catalogue;
  offer(item: ItemData): Offer;
}

function particulars(item: ItemData): Partial<Offer> {
  if (item.type === SPELL) {
    const { summary, duration } = spellRules(item);
    return { summary, tag: say(`PRIMROSE.Learning.Lasts.${duration}`) };
  }
  if (item.type !== MOVE) return {};
  const { trigger: summary, rolled } = traitsOf(item);
  if (!rolled) return { summary };
  const { stat, outcomes } = rulesOf(item);
  return {
    summary,
    tag: say("PRIMROSE.Build.RolledWith", { stat: statName(stat) }),
    outcomes: TIERS.map((tier) => ({ label: say(`PRIMROSE.Build.Tier.${tier}`), text: outcomes[tier].text })),
  };
}

export async function loadShelf(): Promise<Shelf> {
  const [catalogue] = await Promise.all([
    readCatalogue(ledger().context.campaign),
    foundry.applications.handlebars.loadTemplates(PARTIALS),
  ]);
  const { classes, moves, sexMoves, spells } = catalogue;
  const descriptions = await descriptionsOf([...classes, ...moves, ...sexMoves, ...spells]);
  const offer = (item: ItemData): Offer => {
    const { name, img } = item;
    return { slug: slugOf(item), name, img, description: descriptions.get(item) ?? "", ...particulars(item) };
  };
  return { catalogue, offer };
}

/** How a box stands when `wanted` of its kind are to be ticked. A single pick is a radio button, which needs no unticking. */
export function box(field: string, slug: string, chosen: readonly string[], wanted: number): object {
  const isChosen = chosen.includes(slug);
  const isSingle = wanted === 1;
  const isDisabled = !isSingle && !isChosen && chosen.length >= wanted;
  return { field, control: isSingle ? "radio" : "checkbox", isChosen, isDisabled };
}
