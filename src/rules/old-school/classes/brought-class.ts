import { ABILITIES, SCORE_RANGE, type Ability, type Scores } from "../abilities.ts";
import type { DelverClass } from "../class.ts";
import type { Labels } from "./reading/labels.ts";
import type { BaseClass } from "./reading/references.ts";
import type { LevelTable } from "./reading/survey.ts";
import { NO_NEEDS } from "./terms.ts";

/** Makes a class of a level table and the `Label: value` lines around it. What a line does not settle is left open. */

export type NamedWeapon = { slug: string; name: string };

const ABILITY = /\b(str|int|wis|dex|con|cha)(?:ength|elligence|dom|terity|stitution|risma)?\b/g;

function abilitiesIn(text: string): Ability[] {
  const named = [...text.toLowerCase().matchAll(ABILITY)].map(([, short]) => short);
  return [...new Set(named.flatMap((short) => ABILITIES.filter((ability) => ability === short)))];
}

/** `CON 9, DEX 9`, `9 CON`, or `DEX and CON 9`. */
function requirementsIn(text: string): Scores {
  const needs = { ...NO_NEEDS };
  const parts = text.split(/(\d+)/);
  const isNumberFirst = !abilitiesIn(parts[0] ?? "").length;
  for (let at = 1; at < parts.length; at += 2) {
    const least = Math.min(Number(parts[at]), SCORE_RANGE.max);
    for (const ability of abilitiesIn(parts[isNumberFirst ? at + 1 : at - 1] ?? "")) needs[ability] = least;
  }
  return needs;
}

const EXCEPTION = /\b(?:except|but|no|not|cannot|excluding|other than)\b/;

function armourIn(text: string): Pick<DelverClass, "armour" | "shield"> {
  const [allowed = "", ...barred] = text.toLowerCase().split(EXCEPTION);
  const bars = (pattern: RegExp): boolean => pattern.test(barred.join(" "));
  const isAny = !text || /\b(any|all|plate)\b/.test(allowed) || (!allowed.trim() && bars(/metal|plate|chain/));
  const shield = !bars(/shield/) && (isAny || allowed.includes("shield"));
  if (isAny && !/up to|only/.test(allowed)) {
    return { armour: bars(/chain|metal/) ? "leather" : bars(/plate/) ? "chain" : "any", shield };
  }
  if (allowed.includes("plate")) return { armour: "any", shield };
  if (allowed.includes("chain")) return { armour: "chain", shield };
  if (/leather|light/.test(allowed)) return { armour: "leather", shield };
  return { armour: /^\W*$|\bnone\b|shield/.test(allowed) ? "none" : "any", shield };
}

/** Longer names go first, so that a short sword is not also a sword. */
function weaponsNamed(text: string, weapons: NamedWeapon[]): string[] {
  const squeezed = (words: string): string => words.toLowerCase().replace(/[^\p{L},;]/gu, "");
  let rest = squeezed(text);
  return weapons
    .toSorted((a, b) => b.name.length - a.name.length)
    .filter(({ name }) => {
      const isNamed = !!squeezed(name) && rest.includes(squeezed(name));
      if (isNamed) rest = rest.replaceAll(squeezed(name), ",");
      return isNamed;
    })
    .map(({ slug }) => slug)
    .sort();
}

function weaponsIn(text: string, weapons: NamedWeapon[]): Pick<DelverClass, "weapons" | "weaponList"> {
  const [allowed = "", ...barred] = text.toLowerCase().split(EXCEPTION);
  if (allowed.includes("blunt")) return { weapons: "blunt", weaponList: [] };
  if (/^none\W*$/.test(allowed)) return { weapons: "only", weaponList: [] };
  const only = /\b(any|all)\b/.test(allowed) ? [] : weaponsNamed(allowed, weapons);
  if (only.length) return { weapons: "only", weaponList: only };
  const except = weaponsNamed(barred.join(","), weapons);
  return { weapons: except.length ? "except" : "any", weaponList: except };
}

/** Whose starting packs it can most nearly use. */
function mostLike({ armour, weapons }: Pick<DelverClass, "armour" | "weapons">, { levels }: LevelTable): BaseClass {
  if (armour === "none") return "magic-user";
  if (armour === "leather") return "thief";
  if (weapons === "blunt") return "cleric";
  return levels.some(({ level, spells }) => level === 1 && spells.length) ? "elf" : "fighter";
}

export function broughtClass(table: LevelTable, labels: Labels, weapons: NamedWeapon[]): DelverClass {
  const rights = { ...armourIn(labels.armour ?? ""), ...weaponsIn(labels.weapons ?? "", weapons) };
  return {
    slug: "",
    requirements: requirementsIn(labels.requirements ?? ""),
    primes: abilitiesIn(labels.primes ?? ""),
    xpBonuses: [],
    ...rights,
    like: mostLike(rights, table),
    languages: (labels.languages ?? "").replace(/^alignment\W+/i, ""),
    features: [],
    ...table,
  };
}
