import type { JsonObject } from "../../common/json.ts";
import { clamp } from "../../common/numbers.ts";
import { listOf, say, type Text } from "../../common/text.ts";
import { PIVOT } from "../fighter.ts";
import { ARMOUR_RANGE, MONSTER, usualNumbers, type Monster, type MonsterAttack } from "../monster.ts";
import { NORMAL_HUMAN, SAVES, savesFrom, type Saves } from "../saves.ts";
import { oneLine, term, type Arrival, type Possession, type Report } from "./arrival.ts";
import { averageHitPoints, HIT_POINTS, readAppearing, readMorale, TARGETS } from "./monster-stats.ts";

export type Attack = Omit<MonsterAttack, "id">;

/** What either reader found. Whatever is absent follows the hit dice. */
export interface MonsterFacts {
  name: string;
  pictures: string[];
  hitDice: string;
  hp: { max?: number; value?: number; isFixed?: boolean };
  ac: number;
  thac0?: number;
  xp?: number;
  saves?: Saves;
  savesAs?: Monster["savesAs"];
  attacks: Attack[];
  /** In inches. */
  movement: number;
  morale: string;
  appearing: string;
  alignment: string;
  treasure: string;
  /** Its description and its special abilities, a line each. */
  prose: string[];
  items?: Possession[];
  coins?: JsonObject;
}

const BY_HIT_DICE = { slug: "", name: "", level: 1, saves: NORMAL_HUMAN.saves };
const MAX_ATTACKS = 20;

const TRAITS = {
  undead: /^\W*undead\b|\b(?:as with|like) all undead\b/i,
  mundane:
    /^\W*mundane damage immunity\W*(?:$|can only|only)|\bonly be (?:harmed|hit|damaged) (?:by|with) (?:silver|magic)/i,
  poison: /\b(?:immune to|unharmed by|unaffected by) [^.]{0,60}\bpoison/i,
};

function attackInWords({ name, count, damage, effect }: Attack): Text {
  const harm = [damage, effect === name ? "" : effect].filter(Boolean).join(" + ");
  return harm
    ? say("PRIMROSE.MovingIn.Attack", { count, name, harm })
    : say("PRIMROSE.MovingIn.Several", { count, name });
}

/** Only what differs from the usual is stored, so the rest still follows its hit dice when the GM changes them. */
function overridesFor(report: Report, facts: MonsterFacts): Monster["overrides"] {
  const { hitDice, savesAs = BY_HIT_DICE } = facts;
  const usual = usualNumbers({ hitDice, savesAs });
  const thac0 = report.within(term("thac0"), facts.thac0 ?? usual.thac0, TARGETS);
  const xp = report.within(term("xp"), facts.xp ?? usual.xp, { min: 0, max: 1_000_000 }) || usual.xp;
  const saves = facts.saves ?? usual.saves;
  report.understand("thac0", thac0);
  report.understand("saves", SAVES.map((save) => saves[save]).join(" / "));
  if (savesAs.name)
    report.understand("savesAs", say("PRIMROSE.MovingIn.AtLevel", { name: savesAs.name, level: savesAs.level }));
  report.understand("xp", xp);
  return {
    thac0: thac0 === usual.thac0 ? 0 : thac0,
    xp: xp === usual.xp ? 0 : xp,
    saves: savesFrom(SAVES.map((save) => (saves[save] === usual.saves[save] ? 0 : saves[save]))),
  };
}

function traitsIn(report: Report, prose: string[]): JsonObject {
  const has = (trait: keyof typeof TRAITS): boolean => prose.some((line) => TRAITS[trait].test(line));
  const found = (["undead", "mundane", "poison"] as const).filter(has);
  if (found.length) report.understand("traits", listOf(found.map(term)));
  return { undead: has("undead"), immune: { mundane: has("mundane"), poison: has("poison") } };
}

export function monsterFrom(report: Report, facts: MonsterFacts): Arrival {
  const { name, pictures, hitDice, savesAs, items = [], coins } = facts;
  const max = report.within(term("hp"), facts.hp.max ?? averageHitPoints(hitDice), HIT_POINTS);
  const ac = report.within(term("ac"), facts.ac, ARMOUR_RANGE);
  const attacks = facts.attacks.slice(
    0,
    report.within(term("attacks"), facts.attacks.length, { min: 0, max: MAX_ATTACKS }),
  );
  const stats = {
    movement: report.within(term("movement"), Math.round(facts.movement), { min: 0, max: 999 }),
    morale: readMorale(report, facts.morale),
    appearing: readAppearing(report, facts.appearing),
    alignment: oneLine(facts.alignment),
  };
  report.understand("hitDice", hitDice);
  report.understand("hp", max);
  report.understand("ac", `${String(ac)} [${String(PIVOT - ac)}]`);
  if (attacks.length) report.understand("attacks", listOf(attacks.map(attackInWords)));
  else report.doubt("noAttacks");
  const overrides = overridesFor(report, facts);
  for (const [id, value] of Object.entries({ ...stats, movement: `${String(stats.movement * 10)}′` }))
    report.understand(id, value);
  report.understand("treasure", facts.treasure);
  report.keep("treasure", facts.treasure);

  const system = {
    ...stats,
    ...traitsIn(report, facts.prose),
    hitDice,
    hp: { max, value: clamp(Math.round(facts.hp.value ?? max), 0, max) },
    fixedHp: !!facts.hp.isFixed,
    ac,
    overrides,
    ...(savesAs && { savesAs }),
    ...(coins && { coins }),
    attacks: attacks.map((attack, index) => ({ ...attack, id: `attack-${String(index + 1)}` })),
    notes: report.notes,
  };
  return { name, type: MONSTER, pictures, system, items, ...report.findings };
}
