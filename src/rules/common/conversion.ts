import type { Intent, Unit } from "./intents.ts";
import { sum } from "./numbers.ts";
import type { Play } from "./play.ts";
import { say, type Text } from "./text.ts";
import type { Doc } from "./world.ts";

/** Between hit points, Hurt and Wounds. A Hurt is a Wound, and either is a die of hit points. */

export const WOUND_DIE = 6;
const MOST_CONVERTED = 3;

/** Favor, as a modifier to a d20. */
export const FAVOR_ON_D20 = 2;

export function inUnits(unit: Unit, amount: number): Text {
  return say(`PRIMROSE.Crossover.${amount === 1 ? "One" : "Many"}.${unit}`, { amount });
}

/** The amount for someone who counts Hurt or Wounds. */
export function inBlows(intent: Intent): number {
  if (intent.type === "gainXp" || intent.unit !== "hitPoints") return intent.amount;
  return Math.min(Math.ceil(intent.amount / WOUND_DIE), MOST_CONVERTED);
}

/** Says what an amount of another game's comes to for her. Her own game's passes without a word. */
export function noteConversion(play: Play, doc: Doc, intent: Intent, amount: number): void {
  const [given, own] = [intent.type !== "gainXp" && intent.unit, play.rulebook.kinds[doc.type]?.unit];
  if (!given || !own || given === own || amount < 1) return;
  const values = { name: doc.name, from: inUnits(given, intent.amount), to: inUnits(own, amount) };
  play.note(say("PRIMROSE.Crossover.Converted", values), doc);
}

export async function rollHitPoints(play: Play, doc: Doc, unit: Unit, count: number): Promise<number> {
  const faces = await play.dice.roll({ count, sides: WOUND_DIE });
  const values = { name: doc.name, from: inUnits(unit, count), count, sides: WOUND_DIE, faces: faces.join(" + ") };
  play.note(say("PRIMROSE.Crossover.Rolled", values), doc);
  return sum(faces);
}
