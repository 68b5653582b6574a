import type { Json } from "../../common/json.ts";
import { append, at, isList, setValue, type Edit } from "../../common/path-edits.ts";
import { MAX_LEVEL, type ClassLevel, type DelverClass } from "../class.ts";
import { parseClassDice } from "./hit-points.ts";
import { hitDiceByAnswer } from "./reading/answers.ts";
import { baseNumbers } from "./reading/references.ts";
import { NO_NEEDS } from "./terms.ts";

/** What a GM does on a class's sheet. */

function ofClass(change: (role: DelverClass) => Partial<DelverClass>): Edit {
  return (system) => ({ ...system, ...change(system as DelverClass) });
}

function toggle(path: string, entry: string, isOn: boolean): Edit {
  return at(path, (old) => (isList(old) ? [...old.filter((other) => other !== entry), ...(isOn ? [entry] : [])] : old));
}

/** A row may have fewer cells than there are columns. */
function setExtra(row: number, column: number, cell: string): Edit {
  return ofClass(({ levels, columns }) => ({
    levels: levels.map((level, index) => {
      const extras = columns.map((_, each) => (each === column ? cell : (level.extras[each] ?? "")));
      return index === row ? { ...level, extras } : level;
    }),
  }));
}

/** The edit that a control makes. A tick's path ends in the entry that it stands for. */
export function editFor(path: string, value: Json): Edit {
  const [field = "", key = "", cell, column] = path.split(".");
  const typed = typeof value === "string" ? value : "";
  if (field === "primes" || field === "weaponList") return toggle(field, key, value === true);
  if (cell === "extras") return setExtra(Number(key), Number(column), typed);
  if (cell === "hitDice") return setValue(path, typed.toLowerCase().replace(/\s/g, ""));
  if (cell !== "spells") return setValue(path, value);
  const slots = (typed.match(/\d{1,2}|[-–]/g) ?? []).slice(0, 9).map((slot) => Number(slot) || 0);
  return setValue(path, slots.slice(0, slots.findLastIndex(Boolean) + 1));
}

export const addFeature = append("features", { level: 1, name: "", text: "", trait: "", amount: 0 });
export const addXpBonus = append("xpBonuses", { percent: 5, needs: NO_NEEDS });
export const addColumn = append("columns", { name: "", roll: "", secret: false });

export function removeColumn(column: number): Edit {
  return ofClass(({ columns, levels }) => ({
    columns: columns.toSpliced(column, 1),
    levels: levels.map((level) => ({ ...level, extras: level.extras.toSpliced(column, 1) })),
  }));
}

const FIRST_LEVEL: ClassLevel = {
  level: 1,
  xp: 0,
  hitDice: "1d6",
  ...baseNumbers("fighter", 1),
  spells: [],
  extras: [],
};

/** It carries on from the rows above: XP doubles up to level 9, and then climbs by its last step. */
function levelAfter(last: ClassLevel, before: ClassLevel | undefined): ClassLevel {
  const level = last.level + 1;
  const [dice, earlier] = [parseClassDice(last.hitDice), parseClassDice(before?.hitDice ?? "")];
  const fixedHitPoints = Math.max(1, (dice?.bonus ?? 0) - (earlier?.bonus ?? 0));
  const step = level > 9 ? last.xp - (before?.xp ?? 0) : last.xp;
  const hitDice = hitDiceByAnswer(level, { hitDie: dice?.sides ?? 6, fixedHitPoints });
  return { ...last, level, xp: last.xp + (step > 0 ? step : 2000), hitDice };
}

export const addLevel = ofClass(({ levels }) => {
  const last = levels.at(-1);
  if (last && last.level >= MAX_LEVEL) return {};
  return { levels: [...levels, last ? levelAfter(last, levels.at(-2)) : FIRST_LEVEL] };
});

export const removeLastLevel = ofClass(({ levels }) => ({ levels: levels.slice(0, -1) }));
