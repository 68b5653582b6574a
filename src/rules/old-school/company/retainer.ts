import { UNITS } from "../../common/clock.ts";
import { clamp } from "../../common/numbers.ts";
import type { Play } from "../../common/play.ts";
import { employeesOf } from "../../common/presence.ts";
import { Refusal } from "../../common/text.ts";
import type { Doc, World } from "../../common/world.ts";
import { lookUp } from "../abilities.ts";
import { delverOf, requireDelver, type Service } from "../delver.ts";
import { isDead } from "../fighter.ts";
import type { HouseRules } from "../house-rules.ts";
import { inCopper } from "../money.ts";

/** A retainer is a delver who has an employer. */

export const FULL_SHARE = 100;
export const SHARES = [0, 25, 50, FULL_SHARE] as const;
export const MAX_WAGE = 10_000;
export const MAX_LOYALTY_SHIFT = 8;
const LOYALTY = { min: 2, max: 12 };

export type Retainer = { doc: Doc; employer: Doc; service: Service };

/** One whose employer was deleted is her own woman. */
export function asRetainer(world: World, doc: Doc): Retainer | undefined {
  const delver = delverOf(doc);
  const employer = delver?.employer ? world.read(delver.employer) : undefined;
  return delver && employer && { doc, employer, service: delver.service };
}

export function requireRetainer(play: Play, uuid: string): Retainer {
  const { doc } = requireDelver(play, uuid);
  const retainer = asRetainer(play.draft, doc);
  if (!retainer) throw new Refusal("PRIMROSE.Retainer.Refused.NotOne", { name: doc.name });
  return retainer;
}

export function retainersOf(world: World, employer: Doc): Retainer[] {
  return employeesOf(world, employer).flatMap((doc) => asRetainer(world, doc) ?? []);
}

export function charismaOf(doc: Doc): number {
  return delverOf(doc)?.abilities.cha ?? 0;
}

/** How many living retainers she has, and how many her CHA allows. */
export function retinueOf(world: World, employer: Doc): { count: number; limit: number } {
  const count = retainersOf(world, employer).filter(({ doc }) => !isDead(doc)).length;
  return { count, limit: lookUp("retainers", charismaOf(employer)) };
}

export function loyaltyOf({ employer, service }: Retainer): { base: number; score: number } {
  const base = lookUp("loyalty", charismaOf(employer));
  return { base, score: clamp(base + service.loyalty, LOYALTY.min, LOYALTY.max) };
}

/** Wages fall due for each whole day, and the dead are owed none. */
export function wagesDue(
  { doc, service }: Retainer,
  time: number,
  rules: HouseRules,
): { days: number; copper: number } {
  const days = isDead(doc) ? 0 : Math.max(0, Math.floor((time - service.paidUntil) / UNITS.days));
  return { days, copper: days * inCopper(service.wage, rules) };
}

export function shareOf(world: World, doc: Doc): number {
  return asRetainer(world, doc)?.service.share ?? FULL_SHARE;
}
