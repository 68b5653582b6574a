import { parseFormula } from "../../../common/formula.ts";
import type { JsonObject } from "../../../common/json.ts";
import { MAX_SPELL_LEVEL, SPELL } from "../../spells.ts";
import { term, type Report, type Thing } from "../arrival.ts";
import { paragraphs, wordsIn } from "../markup.ts";
import { descriptionOf } from "./carried.ts";
import type { Source } from "./source.ts";

const COPIES = { min: 0, max: 99 };

/** In `ose` a spell's roll may as well be its duration, so it harms or heals only where its words say so. */
function workingOf(report: Report, source: Source): JsonObject {
  const [{ name }, roll] = [source, source.text("roll").replaceAll(" ", "")];
  if (!roll) return {};
  const words = wordsIn(source.html("description")).toLowerCase();
  const following = words
    .split(roll.toLowerCase())
    .slice(1)
    .map((after) => after.slice(0, 60));
  const harm = following.find((after) => /^ ?(?:hit points of |points of |hp )?damage/.test(after));
  const heals = /\b(?:cure|heal)/i.test(name);
  if (parseFormula(roll) && (heals || harm)) {
    const perLevel = /^[^.]*per (?:caster )?level/.test(harm ?? "");
    return {
      roll,
      effect: heals ? "healing" : "damage",
      perLevel,
      onSave: /\bhalf\b/.test(words) ? "half" : "negates",
    };
  }
  report.doubt("spellRoll", { name, roll });
  return parseFormula(roll) ? { roll } : {};
}

export function spellFrom(report: Report, source: Source): Thing {
  const { name, pictures } = source;
  // `cast` is how many castings are left.
  const left = report.within(name, source.number("cast") ?? 0, COPIES);
  const memorised = Math.max(left, report.within(name, source.number("memorized") ?? 0, COPIES));
  const calling = source.text("class");
  const lines = calling ? [`${report.surroundings.inWords(term("class"))}: ${calling}`] : [];
  const system = {
    description: descriptionOf(report, source) + paragraphs(lines),
    level: report.within(name, source.number("lvl") ?? 1, { min: 1, max: MAX_SPELL_LEVEL }),
    range: source.text("range"),
    duration: source.text("duration"),
    save: source.save ?? "",
    ...workingOf(report, source),
    memorised,
    spent: memorised - left,
  };
  return { name, type: SPELL, pictures, system };
}
