import { formulaText } from "../../../rules/common/formula.ts";
import type { Held } from "../../../rules/common/items.ts";
import { listOf, say, signed, type Text } from "../../../rules/common/text.ts";
import { abilityName, type Scores } from "../../../rules/old-school/abilities.ts";
import { rowAt, xpPercent, type DelverClass } from "../../../rules/old-school/class.ts";
import { diceGained } from "../../../rules/old-school/classes/hit-points.ts";
import { findIn } from "../../../rules/old-school/outfit/catalogue.ts";
import { classLock, levelRange } from "../../../rules/old-school/outfit/design.ts";
import type { Shelf } from "./shelf.ts";

export function hitDiceAt(role: DelverClass, level: number): string {
  const dice = diceGained(role, 0, level);
  return dice ? formulaText({ ...dice, times: 1 }) : "";
}

function arms(role: DelverClass, { catalogue }: Shelf): Text {
  const names = role.weaponList.map((slug) => findIn(catalogue.equipment, slug)?.name ?? slug);
  return say(role.shield ? "PRIMROSE.Outfit.Gives.WithShield" : "PRIMROSE.Outfit.Gives.NoShield", {
    armour: say(`PRIMROSE.Outfit.Gives.Armour.${role.armour}`),
    weapons: say(`PRIMROSE.Outfit.Gives.Weapons.${role.weapons}`, { weapons: listOf(names) }),
  });
}

function talents(role: DelverClass, level: number): Text[] {
  const casts = role.levels.find(({ spells }) => spells.some(Boolean))?.level ?? Infinity;
  const key = casts <= level ? "PRIMROSE.Outfit.Gives.Spells" : "PRIMROSE.Outfit.Gives.SpellsLater";
  const features = role.features.filter((feature) => feature.level <= level).map(({ name }) => name);
  return [...(casts < Infinity ? [say(key, { level: casts })] : []), ...features];
}

/** What a class would give these scores at that level, or at the nearest that it has. */
export function classOffer(item: Held<DelverClass>, scores: Scores | undefined, wanted: number, shelf: Shelf): object {
  const { name, img, system: role } = item;
  const { min, max } = levelRange(role);
  const level = Math.min(Math.max(Number.isInteger(wanted) ? wanted : 1, min), max);
  const percent = scores && xpPercent(role, scores);
  const primes = listOf(role.primes.map(abilityName));
  return {
    ...{ name, img, slug: role.slug, lock: scores && classLock(role, scores) },
    figures: say("PRIMROSE.Outfit.Gives.Figures", { dice: hitDiceAt(role, level), max }),
    hasLevels: !!rowAt(role, level),
    primes: role.primes.length ? say("PRIMROSE.Outfit.Gives.Primes", { primes }) : undefined,
    xp: percent ? say("PRIMROSE.Outfit.Gives.Xp", { percent: signed(percent) }) : undefined,
    tone: percent && percent > 0 ? "good" : "bad",
    arms: arms(role, shelf),
    talents: talents(role, level),
  };
}
