import { say, type Text } from "../../../rules/common/text.ts";
import type { ItemData } from "../../../rules/common/world.ts";
import { ABILITIES, abilityName, SCORE_RANGE, type Scores } from "../../../rules/old-school/abilities.ts";
import {
  ARMOUR_RIGHTS,
  COLUMN_ROLLS,
  MAX_LEVEL,
  TRAITS,
  WEAPON_RIGHTS,
  type DelverClass,
} from "../../../rules/old-school/class.ts";
import { weaponsOf } from "../../../rules/old-school/items.ts";
import { saveName, SAVES } from "../../../rules/old-school/saves.ts";
import { byName } from "../../common/words.ts";
import { saveHeads } from "./class-page.ts";
import { baseClassChoices, choices } from "./choices.ts";

/** What the control partial reads. It has a `path` and no name, since Foundry's forms cannot save part of a list. */
type Control = { path: string; label: Text; value: string | number | boolean; min?: number; max?: number };

const MAX_XP = 999_999_999;

function label(name: string): Text {
  return say(`PRIMROSE.ClassForm.Field.${name}`);
}

function scoreControls(path: string, scores: Scores): Control[] {
  return ABILITIES.map((id) => {
    return {
      path: `${path}.${id}`,
      label: say(`PRIMROSE.Ability.Short.${id}`),
      value: scores[id],
      min: 0,
      max: SCORE_RANGE.max,
    };
  });
}

function levelRows({ levels, columns }: DelverClass): object[] {
  return levels.map((row, index) => {
    const { level } = row;
    const cell = (field: string, column: Text, value: string | number, range = {}): Control => {
      return {
        path: `levels.${String(index)}.${field}`,
        label: say("PRIMROSE.ClassForm.Cell", { column, level }),
        value,
        ...range,
      };
    };
    const cells = [
      { ...cell("xp", say("PRIMROSE.Field.xp"), row.xp, { min: 0, max: MAX_XP }), isWide: true },
      { ...cell("hitDice", say("PRIMROSE.Class.Column.hitDice"), row.hitDice), isWide: true },
      cell("thac0", say("PRIMROSE.Class.Column.thac0"), row.thac0, { min: -20, max: 30 }),
      ...SAVES.map((save) => cell(`saves.${save}`, saveName(save), row.saves[save], { min: 1, max: 20 })),
      { ...cell("spells", say("PRIMROSE.Class.Column.spells"), row.spells.join("/")), isWide: true },
      ...columns.map(({ name }, at) => cell(`extras.${String(at)}`, name, row.extras[at] ?? "")),
    ];
    return { level, cells };
  });
}

function featureRows({ features }: DelverClass): object[] {
  return features.map(({ level, name, text, trait, amount }, index) => {
    const path = `features.${String(index)}`;
    const traits = choices(TRAITS, (id) => say(`PRIMROSE.ClassForm.Trait.${id || "none"}`), trait);
    const controls = [
      { path: `${path}.level`, label: label("level"), value: level, min: 0, max: MAX_LEVEL },
      { path: `${path}.name`, label: label("name"), value: name },
      { path: `${path}.trait`, label: label("trait"), choices: traits },
      ...(trait && trait !== "turnUndead"
        ? [{ path: `${path}.amount`, label: label("amount"), value: amount, min: -20, max: 20 }]
        : []),
    ];
    return { path, number: index + 1, controls, text };
  });
}

function columnRows({ columns }: DelverClass): object[] {
  return columns.map(({ name, roll, secret }, index) => {
    const path = `columns.${String(index)}`;
    const rolls = choices(COLUMN_ROLLS, (id) => say(`PRIMROSE.ClassForm.Roll.${id || "none"}`), roll);
    const controls = [
      { path: `${path}.name`, label: label("name"), value: name },
      { path: `${path}.roll`, label: label("roll"), choices: rolls },
      ...(roll ? [{ path: `${path}.secret`, label: label("secret"), value: secret, isTick: true }] : []),
    ];
    return { index, number: index + 1, controls };
  });
}

export function classForm(role: DelverClass, catalogue: ItemData[]): object {
  const tick = (path: string, name: Text, value: boolean): object => ({ path, label: name, value, isTick: true });
  const weapons = weaponsOf({ items: catalogue }).toSorted(byName);
  return {
    requirements: scoreControls("requirements", role.requirements),
    primes: ABILITIES.map((id) => tick(`primes.${id}`, abilityName(id), role.primes.includes(id))),
    xpBonuses: role.xpBonuses.map(({ percent, needs }, index) => {
      const path = `xpBonuses.${String(index)}`;
      const bonus = { path: `${path}.percent`, label: label("percent"), value: percent, min: 0, max: 100 };
      return { path, number: index + 1, controls: [bonus, ...scoreControls(`${path}.needs`, needs)] };
    }),
    rights: [
      {
        path: "armour",
        label: label("armour"),
        choices: choices(ARMOUR_RIGHTS, (id) => say(`PRIMROSE.Class.Armour.${id}`), role.armour),
      },
      tick("shield", label("shield"), role.shield),
      {
        path: "weapons",
        label: label("weapons"),
        choices: choices(WEAPON_RIGHTS, (id) => say(`PRIMROSE.ClassForm.Weapons.${id}`), role.weapons),
      },
      { path: "like", label: label("like"), choices: baseClassChoices(role.like, say("PRIMROSE.ClassForm.OwnPacks")) },
    ],
    weaponList:
      (role.weapons === "only" || role.weapons === "except") &&
      weapons.map(({ name, system: { slug } }) => tick(`weaponList.${slug}`, name, role.weaponList.includes(slug))),
    languages: { path: "languages", label: label("languages"), value: role.languages },
    features: featureRows(role),
    columns: columnRows(role),
    saves: saveHeads(),
    extras: role.columns.map(({ name }) => name || "–"),
    levels: levelRows(role),
  };
}
