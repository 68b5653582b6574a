import { savesFrom, type Saves } from "../../saves.ts";
import type { Heading } from "./column-names.ts";
import { isNormalHuman, savesByReference } from "./references.ts";

/** Each reader takes one tidied cell, and returns nothing for what it cannot read. */

/** Drops footnote marks, and the decimals that a spreadsheet puts on a whole number. */
function bare(cell: string): string {
  return cell.replace(/ ?[*†‡¹²³]{1,3}$/, "").replace(/(?<=\d)[.,]00?$/, "");
}

export function isNone(cell: string): boolean {
  return /^(-+|n\/a|none|nil)$/i.test(cell);
}

function within(cell: string, min: number, max: number): number | undefined {
  const number = /^\d{1,3}$/.test(bare(cell)) ? Number(bare(cell)) : NaN;
  return number >= min && number <= max ? number : undefined;
}

/** One level, or the range that a row of a separate table covers. */
export function levelsIn(cell: string): { from: number; to: number } | undefined {
  if (isNormalHuman(cell)) return { from: 0, to: 0 };
  const ordinals = bare(cell).replace(/(?<=\d)(st|nd|rd|th)|^(level|lvl) ?|\.$/gi, "");
  const [, from, to, andUp] = /^(\d{1,3})(?: ?(?:-|to) ?(\d{1,3})|(\+))?$/.exec(ordinals) ?? [];
  return from ? { from: Number(from), to: andUp ? Infinity : Number(to ?? from) } : undefined;
}

function thousandsIn(text: string): number | undefined {
  const isWhole = /^(\d{1,10}|[1-9]\d{0,2}([,.' ])\d{3}(\2\d{3}){0,2})$/.test(text);
  return isWhole ? Number(text.replace(/\D/g, "")) : undefined;
}

/** Of a range, such as `2,001-4,000`, its start. */
export function xpIn(cell: string): number | undefined {
  if (isNone(cell)) return 0;
  const [from = "", to, more] = bare(cell.replace(/ ?(xp|\+)$/i, "")).split(/ ?- ?/);
  return more === undefined && (to === undefined || thousandsIn(to)) ? thousandsIn(from) : undefined;
}

/** What is left out comes from the row above, or from the class's hit die. */
export type DiceCell = { count?: number; sides?: number; bonus?: number; hasStar: boolean };

export function diceIn(cell: string): DiceCell | undefined {
  const terms = bare(cell.toLowerCase().replace(/ ?(hp|hit points?)( only)?/, ""));
  const [, count, sides, sign, bonus] = /^([1-9]\d{0,2})?(?:d(\d{1,3}))?(?: ?([+-]) ?(\d{1,3}))?$/.exec(terms) ?? [];
  if (!count && !sides && sign !== "+") return undefined;
  const dice = { count: count ? Number(count) : sides ? 1 : undefined, sides: sides ? Number(sides) : undefined };
  return { ...dice, bonus: bonus ? Number(`${sign ?? ""}${bonus}`) : undefined, hasStar: /[*†‡]$/.test(cell) };
}

/** `plain` has no sign, so only its column can tell which of the two it is. */
export type AttackCell = { thac0?: number; bonus?: number; plain?: number };

export function attackIn(cell: string): AttackCell | undefined {
  const pair = /^([+-]?\d{1,2}) ?(?:\[ ?([+-]?\d{1,2}) ?\]|\(([+-]?\d{1,2})\)|\/ ?([+-]?\d{1,2}))$/.exec(bare(cell));
  if (pair) {
    const [first, second] = [Number(pair[1]), Number(pair[2] ?? pair[3] ?? pair[4])];
    return cell.startsWith("+") ? { bonus: first, thac0: second } : { thac0: first, bonus: second };
  }
  if (/^[+-]\d{1,2}$/.test(bare(cell))) return { bonus: Number(bare(cell)) };
  const plain = within(cell, 0, 30);
  return plain === undefined ? undefined : { plain };
}

export function saveIn(cell: string): number | undefined {
  return within(cell.replace(/\+$/, ""), 1, 20);
}

/** A reference, or all five in their usual order: `12/13/14/15/16`, or `D12 W13 P14 B15 S16`. */
export function savesIn(cell: string, level: number): Saves | undefined {
  const five = /^d? ?(\d+)[ ,/]+w? ?(\d+)[ ,/]+p? ?(\d+)[ ,/]+b? ?(\d+)[ ,/]+s? ?(\d+)$/i.exec(cell)?.slice(1);
  const numbers = five?.flatMap((number) => saveIn(number) ?? []);
  return numbers?.length === 5 ? savesFrom(numbers) : savesByReference(bare(cell), level);
}

export function slotIn(cell: string): number | undefined {
  return isNone(cell) ? 0 : within(cell, 0, 20);
}

/** `2/2/1`. */
export function slotsIn(cell: string): number[] | undefined {
  const slots = cell.split(/ ?[/,] ?/).map(slotIn);
  return slots.length <= 9 && slots.every((slot) => slot !== undefined) ? slots : undefined;
}

/** Whether a cell that is not empty could belong to that column. */
export function fits({ kind }: Heading, cell: string): boolean {
  const readers = {
    level: levelsIn,
    xp: xpIn,
    hitDice: (dice: string) => (isNone(dice) ? 0 : diceIn(dice)),
    thac0: attackIn,
    bonus: (bonus: string) => (isNone(bonus) ? 0 : attackIn(bonus)),
    save: saveIn,
    saves: (saves: string) => savesIn(saves, 1),
    spell: slotIn,
    slots: slotsIn,
    extra: String,
  };
  return readers[kind](cell) !== undefined;
}
