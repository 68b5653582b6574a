import { deriveId } from "../../../common/ids.ts";
import type { JsonObject } from "../../../common/json.ts";
import { listOf, say, signed } from "../../../common/text.ts";
import { ABILITIES, abilityName, SCORE_RANGE } from "../../abilities.ts";
import { CLASS, MAX_LEVEL, rowAt } from "../../class.ts";
import { FULL_SHARE, MAX_WAGE } from "../../company/retainer.ts";
import { DELVER } from "../../delver.ts";
import { gearOf, weaponsOf } from "../../items.ts";
import type { TimedModifier } from "../../modifiers.ts";
import { worthOf } from "../../money.ts";
import { NORMAL_HUMAN, SAVES } from "../../saves.ts";
import { term, type Arrival, type Possession, type Report } from "../arrival.ts";
import { HIT_POINTS, settle } from "../monster-stats.ts";
import { findNamed } from "../names.ts";
import { AMOUNTS, BONUSES } from "./carried.ts";
import { dailyWage } from "./coins.ts";
import { possessionsFrom } from "./possessions.ts";
import type { Source } from "./source.ts";

/** Tweaks that have no field here, and the value at which each says nothing. */
const TWEAKS = {
  initiative: ["initiative.mod", 0],
  magicSaves: ["details.magic.bonus", 0],
  listen: ["exploration.ld", 1],
  secretDoors: ["exploration.sd", 1],
  roomTraps: ["exploration.ft", 1],
  maxLoad: ["encumbrance.max", 1600],
} as const;

function whole(report: Report, source: Source, id: string, path: string, range: typeof AMOUNTS, usual: number): number {
  const value = source.number(path);
  if (value === undefined) settle(report, id, source.text(path), usual, false);
  return report.within(term(id), value ?? usual, range);
}

function scoresOf(report: Report, source: Source): JsonObject {
  const scores = ABILITIES.map((ability) => {
    const [what, path] = [abilityName(ability), `scores.${ability}`];
    // A sheet that was never filled in has 0.
    const [value = 0, bonus] = [source.number(`${path}.value`), source.number(`${path}.bonus`)];
    if (!value) report.doubt("unread", { what, text: source.text(`${path}.value`), used: 10 });
    if (bonus) report.doubt("ignored", { what, text: signed(bonus) });
    return { ability, what, score: report.within(what, value || 10, SCORE_RANGE) };
  });
  report.understand(
    "scores",
    listOf(scores.map(({ what, score }) => say("PRIMROSE.MovingIn.AtLevel", { name: what, level: score }))),
  );
  return Object.fromEntries(scores.map(({ ability, score }) => [ability, score]));
}

/** Her saves and THAC0 follow her class here, so it says where the file had others. */
function classOf(report: Report, source: Source, level: number): Possession | undefined {
  const calling = source.text("details.class");
  const role = findNamed(report.surroundings.catalogue.classes, calling);
  if (role) report.understand("class", role.name);
  else report.doubt(calling ? "unknownClass" : "noClass", { calling });
  if (role && calling.toLowerCase() !== role.name.toLowerCase()) report.keep("class", calling);

  const row = rowAt(role?.system, level) ?? NORMAL_HUMAN;
  const [saves, used] = [source.saves?.join(" / "), SAVES.map((save) => row.saves[save]).join(" / ")];
  if (saves && saves !== used) report.doubt("byClass", { what: term("saves"), text: saves, used });
  const thac0 = source.number("thac0.value") ?? row.thac0;
  if (thac0 !== row.thac0) report.doubt("byClass", { what: term("thac0"), text: thac0, used: row.thac0 });
  return (
    role && {
      _id: deriveId("class"),
      name: role.name,
      type: CLASS,
      pictures: role.img ? [role.img] : [],
      system: role.system,
    }
  );
}

/** Her standing bonuses to armour and attack become modifiers that last until they are removed. */
function modifiersOf(report: Report, source: Source): TimedModifier[] {
  const [melee = 0, missile = 0] = [source.number("thac0.mod.melee"), source.number("thac0.mod.missile")];
  if (melee !== missile) report.doubt("attackTweaks", { melee: signed(melee), missile: signed(missile) });
  const armour = [source.number("ac.mod"), source.number("aac.mod")].find(Boolean) ?? 0;
  const tweaks = [["armour", armour] as const, ["attack", melee === missile ? melee : 0] as const];
  return tweaks.flatMap(([applies, given]) => {
    const value = report.within(term(`${applies}Tweak`), given, BONUSES);
    if (value) report.understand(`${applies}Tweak`, signed(value));
    return value
      ? [{ id: applies, value, applies, source: "", key: "PRIMROSE.MovingIn.Tweak", start: 0, length: 0 }]
      : [];
  });
}

function termsOf(report: Report, source: Source): { service: JsonObject; loyalty: number } {
  const text = source.text("retainer.wage");
  const { wage: asked, isSure } = dailyWage(text);
  const wage = Math.min(asked, MAX_WAGE);
  if (text && (!isSure || wage < asked)) report.doubt("wage", { text, wage });
  const share = report.within(term("retainer"), source.number("details.xp.share") ?? FULL_SHARE, {
    min: 0,
    max: FULL_SHARE,
  });
  const loyalty = report.within(term("retainer"), source.number("retainer.loyalty") ?? 0, { min: 0, max: 12 });
  const terms = say("PRIMROSE.MovingIn.Terms", { wage, share, loyalty: loyalty || "–" });
  report.understand("retainer", terms);
  report.keep("retainer", terms);
  return { service: { wage, share }, loyalty };
}

function checkAmmunition(report: Report, possessions: Possession[]): void {
  const items = possessions.map(({ _id, name, type, system }) => ({ _id, name, type, system }));
  const stock = new Set(gearOf({ items }).map(({ system }) => system.slug));
  for (const { name, system } of weaponsOf({ items })) {
    if (system.ammunition && !stock.has(system.ammunition)) report.doubt("ammunition", { name });
  }
}

export function characterFrom(report: Report, source: Source): Arrival {
  const level = whole(report, source, "level", "details.level", { min: 0, max: MAX_LEVEL }, 1);
  const role = classOf(report, source, level);
  const xp = whole(report, source, "xp", "details.xp.value", AMOUNTS, 0);
  const max = whole(report, source, "hp", "hp.max", HIT_POINTS, 1);
  const value = whole(report, source, "hp", "hp.value", { min: 0, max }, max);
  const words = {
    epithet: source.text("details.title"),
    alignment: source.text("details.alignment"),
    languages: source.list("languages.value").join(", "),
  };
  for (const [id, fact] of Object.entries({ level, xp, hp: `${String(value)} / ${String(max)}`, ...words }))
    report.understand(id, fact);
  const [abilities, modifiers] = [scoresOf(report, source), modifiersOf(report, source)];
  const terms = source.flag("retainer.enabled") ? termsOf(report, source) : undefined;
  for (const [id, [path, usual]] of Object.entries(TWEAKS)) {
    if ((source.number(path) ?? usual) !== usual) report.keep(id, source.text(path));
  }
  for (const id of ["biography", "notes"]) {
    const html = source.html(`details.${id}`);
    if (html) report.keepPassage(term(id), html);
  }
  const { items, coins } = possessionsFrom(report, source, source.embedded("items"));
  checkAmmunition(report, items);

  // What she brings with her has given its XP already.
  const owned = items.map((item) =>
    item.system.use === "treasure" ? { ...item, system: { ...item.system, awarded: true } } : item,
  );
  const body = { abilities, level, xp, hp: { value, max }, modifiers, coins, countedCoin: worthOf(coins) };
  return {
    name: source.name,
    type: DELVER,
    pictures: [...source.pictures, ...(role?.pictures ?? [])],
    system: { ...body, ...words, ...(terms && { service: terms.service }), notes: report.notes },
    items: role ? [role, ...owned] : owned,
    ...(terms && { retainer: { loyalty: terms.loyalty } }),
    ...report.findings,
  };
}
