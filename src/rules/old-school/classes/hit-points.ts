import { sum } from "../../common/numbers.ts";
import type { Part } from "../../common/parts.ts";
import type { Play } from "../../common/play.ts";
import { Refusal, say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { abilityName, lookUp } from "../abilities.ts";
import { rowAt, type DelverClass } from "../class.ts";
import { delverOf, MAX_HIT_POINTS } from "../delver.ts";
import { counted } from "../modifiers.ts";

/** All the dice that she has at a level. The bonus is a running total. */
export type ClassDice = { count: number; sides: number; bonus: number; countsCon: boolean };

const NO_DICE: ClassDice = { count: 0, sides: 0, bonus: 0, countsCon: true };
const PATTERN = /^([1-9]\d?|100)d([2-9]|[1-9]\d|100)([+-]\d{1,3})?(\*?)$/;

/** From the stored form: `3d6`, or `9d6+2*`. */
export function parseClassDice(text: string): ClassDice | undefined {
  const [, count, sides, bonus = "0", star] = PATTERN.exec(text) ?? [];
  return count ? { count: Number(count), sides: Number(sides), bonus: Number(bonus), countsCon: !star } : undefined;
}

function diceAt(role: DelverClass, level: number): ClassDice | undefined {
  return parseClassDice(rowAt(role, level)?.hitDice ?? "");
}

/** What she rolls between two levels. From level 0 that is every die, since she has none to keep. */
export function diceGained(role: DelverClass, fromLevel: number, toLevel: number): ClassDice | undefined {
  const [before, after] = [fromLevel > 0 ? diceAt(role, fromLevel) : NO_DICE, diceAt(role, toLevel)];
  if (!before || !after) return undefined;
  const count = Math.max(0, after.count - before.count);
  return { ...after, count, bonus: after.bonus - before.bonus };
}

/** CON counts on the dice that she gained at levels with no star. */
function diceWithCon(role: DelverClass, fromLevel: number, toLevel: number): number {
  const last = role.levels.findLast(({ level, hitDice }) => level <= toLevel && !hitDice.endsWith("*"));
  return (last && diceGained(role, fromLevel, last.level)?.count) ?? 0;
}

export type HitPointRoll = { gained: number; faces: number[]; part: Part };

/** `con` is her score, and a new delver starts from level 0. No die gives less than 1. `part` shows the roll on a card. */
export async function rollHitPoints(
  play: Play,
  role: DelverClass,
  con: number,
  fromLevel: number,
  toLevel: number,
): Promise<HitPointRoll> {
  const dice = diceGained(role, fromLevel, toLevel);
  if (!dice) throw new Refusal("PRIMROSE.LevelUp.Refused.NoDice", { level: toLevel });
  const { count, sides, bonus } = dice;
  const withCon = Math.min(count, diceWithCon(role, fromLevel, toLevel));
  const modifier = lookUp("modifier", con);
  const added = modifier * withCon + bonus;
  const faces = count ? await play.dice.roll({ count, sides, bonus: added }) : [];
  const earned = sum(faces.map((face, index) => Math.max(1, face + (index < withCon ? modifier : 0))));
  const gained = Math.max(count, earned + bonus);
  const modifiers = counted([
    { value: modifier * withCon, source: abilityName("con") },
    { value: bonus, source: say("PRIMROSE.LevelUp.Fixed") },
    { value: gained - sum(faces) - added, source: say("PRIMROSE.LevelUp.AtLeastOne") },
  ]);
  const part: Part = count
    ? { type: "dice", label: say("PRIMROSE.LevelUp.HitPoints"), faces, sides, modifiers, total: gained }
    : { type: "text", text: say("PRIMROSE.LevelUp.NoRoll", { gained }) };
  return { gained, faces, part };
}

/** Her wounds stay as they were. */
export function gainHitPoints(play: Play, doc: Doc, gained: number): void {
  const { uuid, name } = doc;
  const from = delverOf(doc)?.hp.max ?? 0;
  const by = Math.min(gained, MAX_HIT_POINTS - from);
  play.draft.add({ uuid, path: "hp.max", by });
  play.draft.add({ uuid, path: "hp.value", by });
  play.note(say("PRIMROSE.LevelUp.Gains", { name, from, to: from + by }), doc);
}
