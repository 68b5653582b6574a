import { parseFormula } from "../../../common/formula.ts";
import { clamp } from "../../../common/numbers.ts";
import { PIVOT, UNARMOURED } from "../../fighter.ts";
import { parseHitDice } from "../../hit-dice.ts";
import { savesFrom } from "../../saves.ts";
import { term, type Arrival, type Report } from "../arrival.ts";
import { attackFrom } from "../attack.ts";
import { diceIn } from "../dice.ts";
import { refuseIfTooMany } from "../limits.ts";
import { withoutLinks, wordsIn } from "../markup.ts";
import { firstNumber, readHitDice, settle, TARGETS } from "../monster-stats.ts";
import { monsterFrom, type Attack, type MonsterFacts } from "../monster.ts";
import { BONUSES, descriptionOf } from "./carried.ts";
import { possessionsFrom } from "./possessions.ts";
import type { Source } from "./source.ts";

/** `ose` stores the roll for its hit points, and counts its stars apart. */
function bodyOf(report: Report, source: Source): Pick<MonsterFacts, "hitDice" | "hp"> {
  const [text, max] = [source.text("hp.hd"), source.number("hp.max") ?? 0];
  const stars = "*".repeat(clamp(source.number("details.specialAbilities") ?? 0, 0, 9));
  const isFlat = /^(?:0|1d1)$/.test(text) && max > 0;
  const { hitDice } = isFlat ? { hitDice: "1/2" } : readHitDice(report, text);
  const hp = max > 0 ? { max, value: source.number("hp.value"), isFixed: isFlat || !parseHitDice(text) } : {};
  return { hitDice: hitDice.includes("*") ? hitDice : hitDice + stars, hp };
}

/** A sheet shows only one of the two, so the other may still be at its 0. */
function armourOf(report: Report, source: Source): number {
  const [down, up] = [source.number("ac.value"), source.number("aac.value")];
  if (down || up) return !down && up ? PIVOT - up : (down ?? UNARMOURED);
  const used = down ?? UNARMOURED;
  settle(report, "ac", source.text("ac.value"), used, down !== undefined);
  return used;
}

function attackOf(report: Report, weapon: Source, abilities: Source[]): Attack {
  const [{ save }, text] = [weapon, weapon.text("damage")];
  const name = weapon.name || report.surroundings.inWords(term("attack"));
  const damage = parseFormula(text) ? text.replaceAll(" ", "") : diceIn(text).dice;
  if (text && !parseFormula(text)) report.doubt("damage", { name, text, used: damage || "–" });
  const description = descriptionOf(report, weapon);
  if (description) report.keepPassage(name, description);
  return attackFrom(report, {
    name,
    count: Math.max(1, weapon.number("counter.max") ?? 1),
    damage: damage === "0" ? "" : damage,
    bonus: report.within(name, weapon.number("bonus") ?? 0, BONUSES),
    save,
    // What a failed save brings is told by the ability that asks for the same one.
    effect: (save && abilities.find((ability) => ability.save === save)?.name) ?? "",
  });
}

export function oseMonsterFrom(report: Report, source: Source): Arrival {
  const all = source.embedded("items");
  refuseIfTooMany(all.length);
  const abilities = all.filter(({ type }) => type === "ability");
  const biography = source.html("details.biography");
  if (biography) report.keepPassage(term("description"), biography);
  report.keep("movement", source.text("details.movement"));
  report.keep("languages", source.list("languages.value").join(", "));
  report.keep("attacks", source.text("attacks"));
  if (source.flag("retainer.enabled"))
    report.keep("retainer", [source.text("retainer.wage"), source.text("retainer.loyalty")].join(" / "));

  const [dungeon, wilds] = [source.text("details.appearing.d"), source.text("details.appearing.w")];
  const [thac0 = PIVOT, bonus] = [source.number("thac0.value"), source.number("thac0.bba")];
  const [table, saves] = [source.text("details.treasure.table"), source.saves];
  const treasure = source.text("details.treasure.type") || withoutLinks(table);
  if (table && !treasure) report.keep("treasureTable", table.replace(/^@\w+\[|\]$/g, ""));
  return monsterFrom(report, {
    name: source.name,
    pictures: source.pictures,
    ...bodyOf(report, source),
    ac: armourOf(report, source),
    thac0: thac0 === PIVOT && bonus ? PIVOT - bonus : thac0,
    xp: firstNumber(report, "xp", source.text("details.xp")),
    saves: saves && savesFrom(saves.map((save) => report.within(term("saves"), save, TARGETS))),
    attacks: all.filter(({ type }) => type === "weapon").map((weapon) => attackOf(report, weapon, abilities)),
    movement: (firstNumber(report, "movement", source.text("movement.base")) ?? 120) / 10,
    morale: source.text("details.morale"),
    appearing: wilds && wilds !== "0" ? `${dungeon || "0"} (${wilds})` : dungeon,
    alignment: source.text("details.alignment"),
    treasure,
    prose: [
      wordsIn(biography),
      ...abilities.map((each) => `${each.name}: ${wordsIn(each.html("description")).trim()}`),
    ],
    ...possessionsFrom(
      report,
      source,
      all.filter(({ type }) => type !== "weapon"),
    ),
  });
}
