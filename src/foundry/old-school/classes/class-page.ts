import { listOf, say, signed, type Text } from "../../../rules/common/text.ts";
import { abilityName } from "../../../rules/old-school/abilities.ts";
import { rowAt, type DelverClass } from "../../../rules/old-school/class.ts";
import { attackLabel, attackShown, NONE } from "../../../rules/old-school/classes/gains.ts";
import { needsInWords } from "../../../rules/old-school/classes/terms.ts";
import { WEAPON } from "../../../rules/old-school/items.ts";
import { saveName, SAVES } from "../../../rules/old-school/saves.ts";
import { worldItem } from "../../common/slugs.ts";
import { rulesInForce } from "../settings.ts";

/** A class as a page to read: on its own sheet, on a delver's, and in the preview of one that is brought. */

export type Term = { name: Text; value: Text };

export function term(name: string, value: Text | undefined): Term {
  return { name: say(`PRIMROSE.Class.Term.${name}`), value: value ?? say("PRIMROSE.Class.None") };
}

export function inFigures(number: number): string {
  return number.toLocaleString(game.i18n.lang);
}

function weaponRights({ weapons, weaponList }: DelverClass): Text | undefined {
  const names = weaponList.map((slug) => worldItem(WEAPON, slug)?.name ?? slug.replaceAll("-", " "));
  if (weapons === "only" && !names.length) return undefined;
  const right = weapons === "except" && !names.length ? "any" : weapons;
  return say(`PRIMROSE.Class.Weapons.${right}`, { weapons: listOf(names) });
}

export function termsOf(role: DelverClass): Term[] {
  const bonuses = role.xpBonuses.map(({ percent, needs }) =>
    say("PRIMROSE.Class.BonusWith", { percent: signed(percent), needs: needsInWords(needs) ?? NONE }),
  );
  const armour = say(`PRIMROSE.Class.Armour.${role.armour}`);
  return [
    term("requirements", needsInWords(role.requirements)),
    term("primes", role.primes.length ? listOf(role.primes.map(abilityName)) : undefined),
    ...bonuses.map((bonus, index) => ({ ...term("xpBonus", bonus), ...(index && { name: "" }) })),
    term("armour", say(role.shield ? "PRIMROSE.Class.WithShield" : "PRIMROSE.Class.NoShield", { armour })),
    term("weapons", weaponRights(role)),
    ...(role.languages ? [term("languages", role.languages)] : []),
  ];
}

export function saveHeads(): { label: Text; hint: Text }[] {
  return SAVES.map((save) => ({ label: say(`PRIMROSE.Class.Initial.${save}`), hint: saveName(save) }));
}

function levelTable(role: DelverClass, level: number | undefined): object {
  const rules = rulesInForce();
  const slots = Array.from({ length: Math.max(0, ...role.levels.map(({ spells }) => spells.length)) }, (_, at) => at);
  const hers = level === undefined ? undefined : rowAt(role, level);
  return {
    attack: attackLabel(rules),
    saves: saveHeads(),
    slots: slots.map((at) => ({ label: String(at + 1), hint: say("PRIMROSE.Class.Slots", { level: at + 1 }) })),
    extras: role.columns.map(({ name }) => name || NONE),
    hasStar: role.levels.some(({ hitDice }) => hitDice.endsWith("*")),
    rows: role.levels.map((row) => ({
      level: row.level,
      isHers: row === hers,
      figures: [
        inFigures(row.xp),
        row.hitDice || NONE,
        attackShown(row.thac0, rules),
        ...SAVES.map((save) => row.saves[save]),
        ...slots.map((at) => row.spells[at] || NONE),
      ],
      extras: role.columns.map((_, at) => row.extras[at] || NONE),
    })),
  };
}

/** With a `level`, her row is marked, and so are the features that she has yet to reach. */
export function classPage(role: DelverClass, level?: number): object {
  return {
    terms: termsOf(role),
    features: role.features
      .toSorted((a, b) => a.level - b.level)
      .map((feature) => ({ ...feature, isAhead: level !== undefined && feature.level > level })),
    table: levelTable(role, level),
  };
}
