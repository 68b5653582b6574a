import { show } from "../common/announcement.ts";
import { sum, upTo } from "../common/numbers.ts";
import { totalOf, type Modifier } from "../common/parts.ts";
import type { Play } from "../common/play.ts";
import { say, type Text } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { abilityName, type Ability } from "./abilities.ts";
import { delverOf } from "./delver.ts";
import { abilityModifier, numbersOf } from "./fighter.ts";
import { counted, inForce } from "./modifiers.ts";
import { monsterOf } from "./monster.ts";
import { saveName, type Save } from "./saves.ts";

/** One die against a number. Every modifier is in the roller's favour, whichever way the die must fall. */
export type Trial = { title: Text; sides: number; target: number; aim: "over" | "under"; modifiers: Modifier[] };

export type Result = Trial & { face: number; passed: boolean };

/** A monster has no scores, and is tried as an ordinary person. */
const ORDINARY_SCORE = 10;

/** What a save tests, for a modifier that goes by ability. The score itself adds nothing. */
const TESTED_BY: Record<Save, Ability> = { death: "con", paralysis: "str", breath: "dex", wands: "wis", spells: "wis" };

/** WIS helps against magic. Wands and spells always are. */
export function saveTrial(doc: Doc, time: number, save: Save, isMagical = false): Trial {
  const isMagic = isMagical || save === "wands" || save === "spells";
  return {
    title: say("PRIMROSE.Save.Title", { save: saveName(save) }),
    sides: 20,
    target: numbersOf(doc).saves[save],
    aim: "over",
    modifiers: counted([isMagic && abilityModifier(doc, "wis"), ...inForce(doc, time, "save", TESTED_BY[save])]),
  };
}

export function chanceTrial(
  doc: Doc,
  time: number,
  chance: Pick<Trial, "title" | "sides" | "target">,
  tested: Ability,
): Trial {
  return { ...chance, aim: "under", modifiers: inForce(doc, time, "check", tested) };
}

export function abilityTrial(doc: Doc, time: number, ability: Ability): Trial {
  const title = say("PRIMROSE.Ability.Check", { ability: abilityName(ability) });
  return chanceTrial(
    doc,
    time,
    { title, sides: 20, target: delverOf(doc)?.abilities[ability] ?? ORDINARY_SCORE },
    ability,
  );
}

/** The face that she needs, after her modifiers. */
export function neededFace({ target, aim, modifiers }: Trial): number {
  return aim === "over" ? target - totalOf(modifiers) : target + totalOf(modifiers);
}

/** A 100 always fails. */
export function passes(trial: Trial, face: number): boolean {
  return trial.aim === "over" ? face >= neededFace(trial) : face <= neededFace(trial) && face < 100;
}

export function chanceOf(trial: Trial): number {
  return upTo(trial.sides).filter((face) => passes(trial, face)).length / trial.sides;
}

export async function rollTrial(play: Play, trial: Trial): Promise<Result> {
  const bonus = trial.aim === "over" ? totalOf(trial.modifiers) : 0;
  const face = sum(await play.dice.roll({ count: 1, sides: trial.sides, bonus }));
  return { ...trial, face, passed: passes(trial, face) };
}

/** For a card that is about this roll. A monster's saves are the GM's to know. */
export function showResult(play: Play, doc: Doc, result: Result, label?: Text): void {
  const { face, sides, modifiers, aim, passed } = result;
  const total = aim === "over" ? face + totalOf(modifiers) : face;
  const needed = aim === "over" ? result.target : neededFace(result);
  show(play, { type: "dice", label, faces: [face], sides, total, modifiers, isRollUnder: aim === "under" });
  show(play, {
    type: "outcome",
    tone: passed ? "good" : "bad",
    label: say(passed ? "PRIMROSE.Trial.Passed" : "PRIMROSE.Trial.Failed"),
    text: monsterOf(doc) ? "" : say(`PRIMROSE.Trial.Needed.${aim}`, { needed }),
  });
}

/** For a roll that is one line of some other card. */
export function noteResult(play: Play, doc: Doc, result: Result): void {
  const { title, face, aim, passed } = result;
  const needs = say(`PRIMROSE.Trial.Needs.${aim}`, { face, needed: neededFace(result) });
  const values = { name: doc.name, title, roll: monsterOf(doc) ? face : needs };
  play.note(say(passed ? "PRIMROSE.Trial.Note.Passed" : "PRIMROSE.Trial.Note.Failed", values), doc);
}
