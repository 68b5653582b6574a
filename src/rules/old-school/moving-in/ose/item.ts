import { MAX_LINE } from "../../../common/input.ts";
import { signed } from "../../../common/text.ts";
import type { Arrival, Report, Thing } from "../arrival.ts";
import { wordsIn } from "../markup.ts";
import { findNamed } from "../names.ts";
import { carriedFrom, twinOf } from "./carried.ts";
import { abilityText } from "./possessions.ts";
import type { Source } from "./source.ts";
import { spellFrom } from "./spell.ts";

const SHOWN = ["level", "range", "duration", "damage", "protection", "quantity", "cost", "weight"];

function thingFrom(report: Report, source: Source): Thing {
  const { name, type, pictures } = source;
  if (type === "ability") {
    report.doubt("ability");
    return { name, type: "belonging", pictures, system: { description: abilityText(report, source) } };
  }
  const thing = (type === "spell" ? spellFrom : carriedFrom)(report, source);
  // With a shipped Item's slug it would take that Item's place in the shop. And it is nobody's yet.
  const unowned = type === "spell" ? { memorised: 0, spent: 0 } : { equipped: false };
  return { ...thing, system: { ...thing.system, ...unowned, slug: "" } };
}

/** An Item that was exported by itself. */
export function itemFrom(report: Report, source: Source): Arrival {
  const thing = thingFrom(report, source);
  const { bonus, effect, roll, description } = thing.system;
  for (const id of SHOWN) {
    const value = thing.system[id];
    if (value && (typeof value === "string" || typeof value === "number")) report.understand(id, value);
  }
  if (source.type === "ability")
    report.understand("description", wordsIn(source.html("description")).trim().slice(0, MAX_LINE));
  if (bonus) report.understand("bonus", signed(Number(bonus)));
  if (typeof roll === "string" && effect) report.understand(effect === "healing" ? "healing" : "damage", roll);
  const twin =
    source.type === "spell" ? findNamed(report.surroundings.catalogue.spells, source.name) : twinOf(report, source);
  const system = { ...thing.system, description: (typeof description === "string" ? description : "") + report.notes };
  const isPlain = twin && !bonus && !/[+-]\d/.test(source.name);
  return { ...thing, system, ...report.findings, ...(isPlain && { twin: twin.name }) };
}
