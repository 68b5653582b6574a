import { afflictionName, hasEnded } from "../../../rules/common/hazards.ts";
import { listOf, say, signed, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { ABILITIES, abilityName, lookUp, SCORE_RANGE } from "../../../rules/old-school/abilities.ts";
import { classItemOf, classOf, rowAfter, rowAt } from "../../../rules/old-school/class.ts";
import { delverOf, MAX_HIT_POINTS, type Delver } from "../../../rules/old-school/delver.ts";
import {
  armourClassOf,
  bodyOf,
  isDead,
  numbersOf,
  PIVOT,
  shownArmour,
  UNARMOURED,
} from "../../../rules/old-school/fighter.ts";
import { timedModifiersOf, type TimedModifier } from "../../../rules/old-school/modifiers.ts";
import { saveName, SAVES } from "../../../rules/old-school/saves.ts";
import { classSkills, dungeonSkills, skillTrial, type Skill } from "../../../rules/old-school/skills.ts";
import { chanceOf, neededFace, saveTrial, type Trial } from "../../../rules/old-school/trial.ts";
import { turningAt, turningLevel, UNDEAD_COLUMNS } from "../../../rules/old-school/turning.ts";
import { timingOf } from "../../common/timing.ts";
import { rulesInForce } from "../settings.ts";
import { attackRows } from "./attack-rows.ts";
import { explained, inPercent } from "./explain.ts";

function trialRow(kind: string, id: string, name: Text, trial: Trial): object {
  const { aim, sides, target, modifiers } = trial;
  const needs = say(`PRIMROSE.Trial.Hint.${aim}`, { chance: inPercent(chanceOf(trial)), sides, target });
  const shown = say(`PRIMROSE.Trial.Shown.d${String(sides)}`, { needed: neededFace(trial) });
  return { kind, id, name, shown, hint: explained(needs, modifiers) };
}

function skillRows(doc: Doc, skills: Skill[]): object[] {
  return skills.map((skill) => ({
    ...trialRow("skill", skill.id, skill.name, skillTrial(doc, game.time.worldTime, skill)),
    isSecret: skill.secret,
  }));
}

function reachOf({ applies, abilities = [] }: TimedModifier): Text {
  if (!abilities.length) return say(`PRIMROSE.Timed.Reach.${applies}`);
  if (abilities.length === ABILITIES.length) return say("PRIMROSE.Timed.AnyAbility");
  return say("PRIMROSE.Timed.ByAbility", { abilities: listOf(abilities.map(abilityName)) });
}

function timedRow(modifier: TimedModifier): object {
  const { id, value } = modifier;
  return {
    id,
    value: value ? signed(value) : "",
    source: afflictionName(modifier),
    reach: value ? reachOf(modifier) : "",
    ...timingOf(modifier),
  };
}

function turningCells(doc: Doc, { level }: Delver): object[] | undefined {
  const power = turningLevel(doc, level);
  if (power === undefined) return undefined;
  return UNDEAD_COLUMNS.map((hitDice, index) => {
    const needed = turningAt(power, index + 1);
    const key = typeof needed === "number" ? "roll" : needed;
    const values = { needed, hitDice };
    return {
      hitDice,
      shown: say(`PRIMROSE.Turning.Cell.${key}`, values),
      hint: say(`PRIMROSE.Turning.Hint.${key}`, values),
    };
  });
}

function progress(doc: Doc, { level, xp }: Delver): object {
  const role = classOf(doc);
  const [from, next] = [rowAt(role, level)?.xp ?? 0, rowAfter(role, level)];
  return {
    name: classItemOf(doc)?.name,
    xp: Math.floor(xp),
    next: next?.xp,
    nextLevel: next?.level,
    mayRise: !!next && xp >= next.xp && !isDead(doc),
    percent: next ? inPercent(Math.min(1, Math.max(0, xp - from) / (next.xp - from))) : 100,
  };
}

function delverContext(doc: Doc, delver: Delver): object {
  return {
    abilities: ABILITIES.map((id) => {
      const score = delver.abilities[id];
      const values = { modifier: signed(lookUp("modifier", score)), slight: signed(lookUp("slightModifier", score)) };
      const extras = { languages: lookUp("languages", score), retainers: lookUp("retainers", score) };
      const hint = say(`PRIMROSE.Ability.Hint.${id}`, { ...values, ...extras });
      const modifier = id === "cha" ? values.slight : id === "int" ? "" : values.modifier;
      return { id, score, modifier, name: abilityName(id), short: say(`PRIMROSE.Ability.Short.${id}`), hint };
    }),
    scoreRange: SCORE_RANGE,
    calling: progress(doc, delver),
    classSkills: skillRows(doc, classSkills(doc)),
    dungeonSkills: skillRows(doc, dungeonSkills(doc)),
    turning: turningCells(doc, delver),
  };
}

export function playContext(doc: Doc): object {
  const [time, rules, delver] = [game.time.worldTime, rulesInForce(), delverOf(doc)];
  const { value, max } = bodyOf(doc)?.hp ?? { value: 0, max: 0 };
  const { ac, protections } = armourClassOf(doc, time);
  const { thac0 } = numbersOf(doc);
  const asShown = protections.map((each) => ({ ...each, value: rules.ascendingArmour ? each.value : -each.value }));
  return {
    isDead: isDead(doc),
    hp: { value, max, percent: max ? inPercent(Math.min(1, value / max)) : 0, limit: MAX_HIT_POINTS },
    armour: {
      shown: shownArmour(ac, rules),
      hint: explained(say("PRIMROSE.Armour.Unarmoured", { ac: shownArmour(UNARMOURED, rules) }), asShown),
    },
    prowess: {
      label: say(rules.ascendingArmour ? "PRIMROSE.Attack.BonusShort" : "PRIMROSE.Attack.Thac0"),
      shown: rules.ascendingArmour ? signed(PIVOT - thac0) : thac0,
      hint: say("PRIMROSE.Attack.ProwessHint", { thac0, bonus: signed(PIVOT - thac0) }),
    },
    attacks: attackRows(doc),
    saves: SAVES.map((save) => trialRow("save", save, saveName(save), saveTrial(doc, time, save))),
    timed: timedModifiersOf(doc)
      .filter((modifier) => !hasEnded(modifier, time))
      .map(timedRow),
    ...(delver && delverContext(doc, delver)),
  };
}
