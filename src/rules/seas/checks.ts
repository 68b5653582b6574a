import { GMS_ONLY } from "../common/audience.ts";
import { parseFormula, rollFormula } from "../common/formula.ts";
import type { Play } from "../common/play.ts";
import { say, type Text } from "../common/text.ts";
import type { Ref } from "../common/world.ts";
import { rollChance, type Chance } from "./chance.ts";
import { goodNamed, readTable, summon } from "./library.ts";
import { record } from "./log.ts";
import { PERIL_HOOKS } from "./perils/hooks.ts";
import { watersOf, type Sea, type SeaCheck } from "./sea.ts";
import { requireShip, type Ship } from "./ship.ts";
import { lotInWords, stow } from "./stow.ts";
import type { Watch } from "./watch.ts";

export function oddsOf({ orders }: Ship, sea: Sea, check: SeaCheck): Chance {
  const { id, name, chance, sides, searchSides, cumulative } = check;
  const tally = cumulative ? `${sea.slug}/${id}` : undefined;
  return { name, chance, sides: (orders.searching && searchSides) || sides, tally };
}

/** A check that names no table, good or monster is a place left for the GM to fill. */
export function isBlank({ outcome, subject }: SeaCheck): boolean {
  return outcome !== "text" && outcome !== "peril" && !subject;
}

export function isMade({ orders }: Ship, check: SeaCheck, isDay: boolean): boolean {
  const isTime = check.when === "watch" || (check.when === "day") === isDay;
  return isTime && !isBlank(check) && (orders.searching || !check.needsSearch);
}

async function howMany(play: Play, { number, secret }: SeaCheck): Promise<number> {
  const formula = parseFormula(number);
  return formula ? Math.max(1, (await rollFormula(play.dice, formula, secret)).total) : 1;
}

/** What it brings, in words. */
async function bring(play: Play, ship: Ref, check: SeaCheck): Promise<Text | undefined> {
  const { outcome, subject: name, secret } = check;
  if (outcome === "table") return readTable(play, name, secret);
  if (outcome === "good") {
    const good = await goodNamed(play, name);
    if (!good) return say("PRIMROSE.Sea.Missing.good", { name });
    return say("PRIMROSE.Sea.Check.Stowed", { gained: await stow(play, ship, good, await howMany(play, check)) });
  }
  if (outcome !== "monsters") return undefined;
  const monster = await summon(play, name);
  if (!monster) return say("PRIMROSE.Sea.Missing.monsters", { name });
  play.note(say("PRIMROSE.Sea.Check.Place", { name: monster.name }), undefined, GMS_ONLY);
  return say("PRIMROSE.Sea.Check.Appear", { lot: lotInWords(monster, await howMany(play, check)) });
}

export async function makeChecks(play: Play, watch: Watch): Promise<void> {
  const { doc, ship } = requireShip(play, watch.ship);
  const sea = watersOf(doc);
  for (const check of sea.checks.filter((each) => isMade(ship, each, watch.isDay))) {
    if (!(await rollChance(play, doc, oddsOf(ship, sea, check)))) continue;
    const { name, text, outcome, secret } = check;
    if (text || outcome === "text") record(play, doc, text || name, secret);
    const brought = await bring(play, doc, check);
    if (brought) record(play, doc, brought, secret);
    if (outcome === "peril") await PERIL_HOOKS[sea.peril]?.found?.(play, watch, check);
    if (check.halts) watch.halts.push(name);
  }
}
