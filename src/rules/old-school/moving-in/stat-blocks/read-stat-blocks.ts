import { asInertHtml } from "../../../common/inert-text.ts";
import { PIVOT, UNARMOURED } from "../../fighter.ts";
import { oneLine, Report, term, type Arrival, type Surroundings } from "../arrival.ts";
import { MAX_TEXT, refusal, refuseIfTooMany } from "../limits.ts";
import { paragraphs } from "../markup.ts";
import { firstNumber, readHitDice, readSaves, settle } from "../monster-stats.ts";
import { monsterFrom } from "../monster.ts";
import { readAttacks } from "./attacks.ts";
import type { Fields } from "./blocks.ts";
import { entriesIn, type Entry } from "./entries.ts";

/** Basic Fantasy's armour class rises from 11, and its movement is for a round. */
const BASIC_FANTASY = { unarmoured: 11, roundsToATurn: 3 };
const BOTH_WAYS = /^(-?\d+) ?(?:\[(-?\d+)\]|\/ ?(\d+))/;

function isBasicFantasy({ ac = "", thac0, attackBonus, alignment, damage, movement = "" }: Fields): boolean {
  const isAscending = parseInt(ac) >= BASIC_FANTASY.unarmoured && !BOTH_WAYS.test(ac);
  return isAscending && !!damage && !thac0 && !attackBonus && !alignment && !/^\d{3}' ?\(/.test(movement);
}

function readArmour(report: Report, fields: Fields): number {
  const { ac: text = "" } = fields;
  const [found, first, bracketed, slashed] = BOTH_WAYS.exec(text) ?? [];
  const pair = [Number(first), Number(bracketed ?? slashed)];
  if (found && (bracketed ?? Number(first) + Number(slashed) === PIVOT)) {
    if (found !== text) settle(report, "ac", text, found, true);
    return Math.min(...pair);
  }
  const ac = /\d/.test(text) ? firstNumber(report, "ac", text) : undefined;
  if (ac === undefined) settle(report, "ac", text, UNARMOURED, false);
  if (ac === undefined || ac < BASIC_FANTASY.unarmoured) return ac ?? UNARMOURED;
  const isBasic = isBasicFantasy(fields);
  const used = (isBasic ? UNARMOURED + BASIC_FANTASY.unarmoured : PIVOT) - ac;
  report.doubt(isBasic ? "basicFantasy" : "ascending", { ac, used });
  return used;
}

/** In inches, of ten feet a turn each. */
function readMovement(report: Report, fields: Fields): number {
  const { movement: text = "" } = fields;
  const [found, bracket, digits, unit] =
    /(\()?(\d{1,4}) ?('|ft\.?|feet|"|m\b)?(?: ?\(\d+ ?(?:'|ft\.?|m)?\))?\)?/.exec(text) ?? [];
  if (!found || unit === "m") {
    settle(report, "movement", text, "120′", false);
    return 12;
  }
  if (found !== text) report.keep("movement", text);
  const distance = Number(digits);
  if (bracket ?? isBasicFantasy(fields)) return (distance * BASIC_FANTASY.roundsToATurn) / 10;
  return unit === '"' || (!unit && distance < 30 && !found.includes("(")) ? distance : distance / 10;
}

function readThac0(report: Report, { thac0, attackBonus }: Fields): number | undefined {
  if (thac0) return firstNumber(report, "thac0", thac0.replace(/ ?[[(][+-]?\d+[\])]/, ""));
  const bonus = firstNumber(report, "thac0", attackBonus ?? "");
  return bonus === undefined ? undefined : PIVOT - bonus;
}

function monsterIn({ name, fields, block, prose }: Entry, surroundings: Surroundings): Arrival {
  const report = new Report(surroundings);
  if (!name) report.doubt("noName");
  if (prose.length) report.keepPassage(term("description"), paragraphs(prose));
  report.keepPassage(term("block"), `<p>${block.map(asInertHtml).join("<br>")}</p>`);
  const { hitDice, hp, isFlat } = readHitDice(report, fields.hitDice ?? "");
  const stated = firstNumber(report, "hp", fields.hp ?? "");
  return monsterFrom(report, {
    name: oneLine(name) || surroundings.inWords(term("unnamed")),
    pictures: [],
    hitDice,
    hp: { max: stated ?? hp, isFixed: isFlat ?? /^\d+(?: each)?$/.test(fields.hp ?? "") },
    ac: readArmour(report, fields),
    thac0: readThac0(report, fields),
    xp: firstNumber(report, "xp", fields.xp ?? ""),
    ...readSaves(report, fields.saves ?? ""),
    attacks: readAttacks(report, fields.attacks, fields.damage),
    movement: readMovement(report, fields),
    morale: fields.morale ?? "",
    appearing: fields.appearing ?? "",
    alignment: fields.alignment ?? "",
    treasure: fields.treasure ?? "",
    prose,
  });
}

/** A monster for each stat block in the text. */
export function readStatBlocks(text: string, surroundings: Surroundings): Arrival[] {
  if (text.length > MAX_TEXT) throw refusal("tooLong", { limit: MAX_TEXT });
  const entries = entriesIn(text);
  if (!entries.length) throw refusal("noBlock");
  refuseIfTooMany(entries.length);
  return entries.map((entry) => monsterIn(entry, surroundings));
}
