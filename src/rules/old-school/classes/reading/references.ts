import { clamp } from "../../../common/numbers.ts";
import { NORMAL_HUMAN, savesFrom, type Saves } from "../../saves.ts";

/** How the B/X classes attack and save, for tables that only point at one. A test holds these to the compendium. */

const THAC0_BY_BAND = [19, 17, 14, 12, 10];

const DWARF = { span: 3, saves: ["8 9 10 13 12", "6 7 8 10 10", "4 5 6 7 8", "2 3 4 4 6"] };

/** Each line of `saves` holds for `span` levels. */
const BANDS = {
  cleric: { span: 4, saves: ["11 12 14 16 15", "9 10 12 14 12", "6 7 9 11 9", "3 5 7 8 7"] },
  dwarf: DWARF,
  elf: { span: 3, saves: ["12 13 13 15 15", "10 11 11 13 12", "8 9 9 10 10", "6 7 8 8 8"] },
  fighter: { span: 3, saves: ["12 13 14 15 16", "10 11 12 13 14", "8 9 10 10 12", "6 7 8 8 10", "4 5 6 5 8"] },
  halfling: { span: 3, saves: DWARF.saves.slice(0, 3) },
  "magic-user": { span: 5, saves: ["13 14 13 16 15", "11 12 11 14 12", "8 9 8 11 8"] },
  thief: { span: 4, saves: ["13 14 13 16 15", "12 13 11 14 13", "10 11 9 12 10", "8 9 7 10 8"] },
};

export type BaseClass = keyof typeof BANDS;
export const BASE_CLASSES = Object.keys(BANDS) as BaseClass[];

const NAMES: Record<BaseClass, RegExp> = {
  cleric: /^(c|clerics?)$/,
  dwarf: /^(d|dwarf|dwarves)$/,
  elf: /^(e|elf|elves)$/,
  fighter: /^(f|ftr|fighters?)$/,
  halfling: /^(h|halflings?)$/,
  "magic-user": /^(m|mu|magicusers?)$/,
  thief: /^(t|thief|thieves)$/,
};

export function baseClassNamed(name: string): BaseClass | undefined {
  const letters = name.toLowerCase().replace(/^(as )?(an? )?|[^a-z]/g, "");
  return BASE_CLASSES.find((slug) => NAMES[slug].test(letters));
}

/** Level 0 is a normal human's, and past the class's last level its last numbers hold. */
export function baseNumbers(base: BaseClass, level: number): { thac0: number; saves: Saves } {
  const { span, saves } = BANDS[base];
  const band = Math.min(Math.ceil(level / span), saves.length) - 1;
  const [thac0, line] = [THAC0_BY_BAND[band], saves[band]];
  return thac0 && line ? { thac0, saves: savesFrom(line.split(" ").map(Number)) } : NORMAL_HUMAN;
}

export function isNormalHuman(cell: string): boolean {
  return /^(n[hm]|normal (man|human))$/i.test(cell);
}

/** `Fighter 4-6`, `F4` or `Fighter`. Within a range, or with no number, the row's own level counts. */
export function savesByReference(cell: string, level: number): Saves | undefined {
  if (isNormalHuman(cell)) return NORMAL_HUMAN.saves;
  const [, name = "", from, to, andUp] = /^(\D+)(?:(\d{1,2})(?: ?- ?(\d{1,2})|(\+))?)?$/.exec(cell) ?? [];
  const base = baseClassNamed(name.replace(/\b(levels?|lvl)\W*$/i, ""));
  if (!base) return undefined;
  const [least, most] = from ? [Number(from), andUp ? Infinity : Number(to ?? from)] : [0, Infinity];
  return least <= most ? baseNumbers(base, clamp(level, least, most)).saves : undefined;
}
