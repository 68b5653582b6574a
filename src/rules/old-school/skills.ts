import { say, type Text } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { lookUp, type Ability } from "./abilities.ts";
import { classOf, rowAt } from "./class.ts";
import { delverOf } from "./delver.ts";
import { traitModifier } from "./fighter.ts";
import { hitDiceOf, monsterOf } from "./monster.ts";
import { chanceTrial, type Trial } from "./trial.ts";

/** A chance that she has: in 6, or in 100. A `secret` one is the GM's to see, since she cannot tell if it worked. */
export type Skill = { id: string; name: Text; sides: number; chance: number; secret: boolean; hasVictim?: boolean };

/** Each level of the victim past the fifth takes five points off picking her pocket. */
const POCKETS = { easyLevels: 5, perLevel: 5 };

/** The last number of `25%`, `1-2` or `2-in-6` that is a chance. */
function chanceIn(cell: string): number {
  return Number(/(\d+)\D*$/.exec(cell.replace(/[-\s]*(in|\/)[-\s]*6\s*$/i, ""))?.[1] ?? 0);
}

/** From the extra columns of her class's table. */
export function classSkills(doc: Doc): Skill[] {
  const role = classOf(doc);
  const cells = rowAt(role, delverOf(doc)?.level ?? 0)?.extras ?? [];
  return (role?.columns ?? []).flatMap(({ name, roll, secret }, index) => {
    const chance = chanceIn(cells[index] ?? "");
    const skill = { name, chance, secret, sides: roll === "inSix" ? 6 : 100, hasVictim: roll === "pockets" };
    return roll && chance ? [{ id: `column-${String(index)}`, ...skill }] : [];
  });
}

/** What any delver can try. */
export function dungeonSkills(doc: Doc): Skill[] {
  const skill = (id: string, chance: number, secret: boolean): Skill => {
    return { id, name: say(`PRIMROSE.Skill.Name.${id}`), sides: 6, chance, secret };
  };
  const searches = ["listen", "secretDoors", "roomTraps"] as const;
  return [
    skill("openDoors", lookUp("openDoors", delverOf(doc)?.abilities.str ?? 0), false),
    ...searches.map((id) => skill(id, traitModifier(doc, id)?.value ?? 1, true)),
  ];
}

export function findSkill(doc: Doc, id: string): Skill | undefined {
  return [...classSkills(doc), ...dungeonSkills(doc)].find((skill) => skill.id === id);
}

/** For a modifier that goes by ability: a chance in 6 is one of noticing, and one in 100 of deftness. */
function testedBy({ id, sides }: Skill): Ability {
  if (id === "openDoors") return "str";
  return sides === 6 ? "int" : "dex";
}

export function skillTrial(doc: Doc, time: number, skill: Skill, victim?: Doc): Trial {
  const trial = chanceTrial(
    doc,
    time,
    { title: skill.name, sides: skill.sides, target: skill.chance },
    testedBy(skill),
  );
  const monster = monsterOf(victim);
  const level = monster ? hitDiceOf(monster).count : (delverOf(victim)?.level ?? 0);
  const value = (POCKETS.easyLevels - level) * POCKETS.perLevel;
  if (!victim || !skill.hasVictim || value >= 0) return trial;
  return { ...trial, modifiers: [...trial.modifiers, { value, source: victim.name }] };
}
