import type { Play } from "../../common/play.ts";
import { Refusal, say, type Text } from "../../common/text.ts";
import type { Campaign, ItemData } from "../../common/world.ts";
import { ERAS, type Era } from "../items.ts";

export const DEFAULT_ERA: Era = "antiquity";

export function eraSetting<Name extends Era>(era: Name): `${Name}Weapons` {
  return `${era}Weapons`;
}

export function eraName(era: Era): Text {
  return say(`PRIMROSE.Arms.Era.${era}`);
}

export function isEraOn(campaign: Campaign, era: Era): boolean {
  return !!(campaign.setting(eraSetting(era)) ?? era === DEFAULT_ERA);
}

function closedEraOf(campaign: Campaign, { system }: ItemData): Era | undefined {
  return ERAS.find((era) => era === system.era && !isEraOn(campaign, era));
}

export function onOffer<Item extends ItemData>(campaign: Campaign, items: Item[]): Item[] {
  return items.filter((item) => !closedEraOf(campaign, item));
}

/** The GM may hand out a thing of any era, as a relic. */
export function requireOnOffer(play: Play, item: ItemData): void {
  const era = closedEraOf(play.campaign, item);
  if (era && !play.asker.isGM) throw new Refusal("PRIMROSE.Arms.Refused.Era", { item: item.name, era: eraName(era) });
}
