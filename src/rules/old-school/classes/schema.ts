import * as v from "valibot";
import { ABILITIES } from "../abilities.ts";
import { ARMOUR_RIGHTS, COLUMN_ROLLS, MAX_LEVEL, TRAITS, WEAPON_RIGHTS, type DelverClass } from "../class.ts";
import { SAVES } from "../saves.ts";

const whole = v.pipe(v.number(), v.integer());
const count = v.pipe(whole, v.minValue(0));
const scores = v.object(v.entriesFromList(ABILITIES, count));

const level = v.object({
  level: v.pipe(count, v.maxValue(MAX_LEVEL)),
  xp: count,
  hitDice: v.string(),
  thac0: whole,
  saves: v.object(v.entriesFromList(SAVES, count)),
  spells: v.array(count),
  extras: v.array(v.string()),
});

/** A class that comes from another client. */
export const classSchema = v.object({
  slug: v.string(),
  requirements: scores,
  primes: v.array(v.picklist(ABILITIES)),
  xpBonuses: v.array(v.object({ percent: count, needs: scores })),
  armour: v.picklist(ARMOUR_RIGHTS),
  shield: v.boolean(),
  weapons: v.picklist(WEAPON_RIGHTS),
  weaponList: v.array(v.string()),
  like: v.string(),
  languages: v.string(),
  features: v.array(
    v.object({ level: count, name: v.string(), text: v.string(), trait: v.picklist(TRAITS), amount: whole }),
  ),
  columns: v.array(v.object({ name: v.string(), roll: v.picklist(COLUMN_ROLLS), secret: v.boolean() })),
  levels: v.pipe(v.array(level), v.maxLength(MAX_LEVEL + 1)),
}) satisfies v.GenericSchema<DelverClass>;
