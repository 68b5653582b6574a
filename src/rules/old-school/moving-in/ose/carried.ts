import { parseFormula } from "../../../common/formula.ts";
import type { Held } from "../../../common/items.ts";
import type { JsonObject } from "../../../common/json.ts";
import { clamp } from "../../../common/numbers.ts";
import { PIVOT, UNARMOURED } from "../../fighter.ts";
import { ARMOUR, GEAR, WEAPON, type Armour, type Carried } from "../../items.ts";
import { MAX_MODIFIER } from "../../modifiers.ts";
import { saveName } from "../../saves.ts";
import { term, type Report, type Thing } from "../arrival.ts";
import { diceIn } from "../dice.ts";
import { paragraphs } from "../markup.ts";
import { findNamed } from "../names.ts";
import type { Source } from "./source.ts";

/** Weapons, armour and gear. One that the catalogue knows takes from it what `ose` has no field for, such as a torch's light. */

export const CARRIED = new Map([
  ["weapon", WEAPON],
  ["armor", ARMOUR],
  ["item", GEAR],
  ["container", GEAR],
]);
export const BONUSES = { min: -MAX_MODIFIER, max: MAX_MODIFIER };
export const AMOUNTS = { min: 0, max: 1_000_000_000 };

/** In `ose` their quantity counts feet, turns of light or stakes. */
const MEASURED = ["rope", "lantern", "stakes"];
const TAGS = { twoHanded: /two.?handed/i, blunt: /blunt/i, reload: /reload/i };

type Twin = Held<Carried> | undefined;

export function twinOf(report: Report, source: Source): Twin {
  const alike = report.surroundings.catalogue.equipment.filter(({ type }) => type === CARRIED.get(source.type));
  return source.flag("treasure") ? undefined : findNamed(alike, source.name);
}

function amount(source: Source, path: string): number {
  return clamp(source.number(path) ?? 0, 0, AMOUNTS.max);
}

function quantityOf(report: Report, source: Source, twin: Twin): number {
  const quantity = report.within(source.name, source.number("quantity.value") ?? 1, AMOUNTS);
  // Only gear is counted in `ose`: the rest may stand at 0 and still be there.
  if (source.type !== "item") return quantity || 1;
  if (!MEASURED.includes(twin?.system.slug ?? "") || amount(source, "quantity.max") <= 1) return quantity;
  report.doubt("measured", { name: source.name, quantity });
  return 1;
}

function bulkOf(source: Source, quantity: number): JsonObject {
  const slots = amount(source, "itemslots");
  if (slots >= 1) return { slots: Math.round(slots) };
  const bundle = slots ? 1 / slots : Math.max(amount(source, "quantity.max"), quantity);
  return { bundle: clamp(Math.round(bundle), 1, AMOUNTS.max) };
}

function weapon(report: Report, source: Source, twin: Twin): JsonObject {
  const [{ name, save }, text] = [source, source.text("damage")];
  const dice = parseFormula(text) ? text.replaceAll(" ", "") : diceIn(text).dice || "1d6";
  if (!parseFormula(text)) report.doubt("damage", { name, text, used: dice });
  const bonus = report.within(name, source.number("bonus") ?? 0, BONUSES);
  // An enchantment adds to damage by itself here, so a sword +1 that deals 1d8+1 must not have it twice.
  const damage = dice.replace(/[+-]\d+$/, (added) => (Number(added) === bonus ? "" : added));
  if (save) report.doubt("weaponSave", { name, save: saveName(save) });
  const reach = (band: string): number => Math.round(amount(source, `range.${band}`));
  const range = { short: reach("short"), medium: reach("medium"), long: reach("long") };
  const tagged = Object.entries(TAGS).filter(([, words]) => source.list("tags").some((tag) => words.test(tag)));
  return {
    ...Object.fromEntries(tagged.map(([flag]) => [flag, true])),
    ...((range.long || !twin) && { range }),
    damage,
    bonus,
    melee: source.flag("melee") || !source.flag("missile"),
    missile: source.flag("missile"),
    slow: source.flag("slow"),
  };
}

/** A sheet shows only one of the two armour classes, so the other may never have been set. */
function protectionOf(source: Source): number {
  const [down, up] = [source.number("ac.value") ?? UNARMOURED, source.number("aac.value") ?? PIVOT - UNARMOURED];
  if (source.text("type") !== "shield") return UNARMOURED - (down === UNARMOURED ? PIVOT - up : down);
  return [down, up].find((value) => value && value < UNARMOURED) ?? 1;
}

function armour(report: Report, source: Source, twin: Twin): JsonObject {
  const total = report.within(source.name, protectionOf(source), BONUSES);
  const named = Number(/(?:^| )([+-]\d)\b/.exec(source.name)?.[1] ?? 0);
  const protection = Math.max(0, total - named);
  const heavy = protection >= 6 ? "plate" : "chain";
  const byWeight = source.text("type") === "heavy" ? heavy : "leather";
  const kind =
    source.text("type") === "shield" ? "shield" : ((twin as Held<Armour> | undefined)?.system.kind ?? byWeight);
  if (source.text("type") === "unarmored") report.doubt("unarmoured", { name: source.name });
  return { kind, protection, bonus: total - protection };
}

function gear(source: Source, twin: Twin): JsonObject {
  if (source.type === "container") return twin?.system.use === "bag" ? {} : { use: "container" };
  return source.flag("treasure") ? { use: "treasure" } : {};
}

export function descriptionOf(report: Report, source: Source): string {
  const tags = source.list("tags").join(", ");
  return source.html("description") + paragraphs(tags ? [`${report.surroundings.inWords(term("tags"))}: ${tags}`] : []);
}

export function carriedFrom(report: Report, source: Source): Thing {
  const twin = twinOf(report, source);
  const type = CARRIED.get(source.type) ?? GEAR;
  const quantity = quantityOf(report, source, twin);
  const own = type === GEAR ? gear(source, twin) : (type === WEAPON ? weapon : armour)(report, source, twin);
  const system = {
    ...(twin?.system ?? bulkOf(source, quantity)),
    ...own,
    description: descriptionOf(report, source),
    quantity,
    cost: amount(source, "cost"),
    weight: amount(source, "weight") || (twin?.system.weight ?? 0),
    equipped: source.flag("equipped"),
    container: "",
  };
  return { name: source.name, type, pictures: twin?.img ? [...source.pictures, twin.img] : source.pictures, system };
}
