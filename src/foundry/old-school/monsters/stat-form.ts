import { MAX_DICE, parseFormula } from "../../../rules/common/formula.ts";
import { MAX_LINE } from "../../../rules/common/input.ts";
import { say, signed, type Text } from "../../../rules/common/text.ts";
import { CLASS, MAX_LEVEL } from "../../../rules/old-school/class.ts";
import { PIVOT, shownArmour } from "../../../rules/old-school/fighter.ts";
import { MAX_MODIFIER } from "../../../rules/old-school/modifiers.ts";
import {
  AIMS,
  ARMOUR_RANGE,
  BRINGS,
  IMMUNITIES,
  MAX_STRIKES,
  usualNumbers,
  type Monster,
  type MonsterAttack,
} from "../../../rules/old-school/monster.ts";
import { MORALE_RANGE } from "../../../rules/old-school/monsters/morale.ts";
import { NATURES } from "../../../rules/old-school/natures.ts";
import { isDilemma } from "../../../rules/old-school/riders.ts";
import { saveName, SAVES } from "../../../rules/old-school/saves.ts";
import { campaign } from "../../common/ledger/campaign.ts";
import { byName } from "../../common/words.ts";
import { rulesInForce } from "../settings.ts";
import { TRAITS } from "./stat-block.ts";

const MAX_TARGET = 30;
const MAX_XP = 1_000_000;

function formulaProblem(text: string): Text | undefined {
  return text && !parseFormula(text) ? say("PRIMROSE.Refused.BadFormula", { text, dice: MAX_DICE }) : undefined;
}

function dilemmaProblem(attack: MonsterAttack): Text | undefined {
  return attack.brings === "choice" && !isDilemma(attack) ? say("PRIMROSE.Dilemma.Incomplete") : undefined;
}

function way(stat: string, ids: readonly string[], chosen: string, prefix: string): object {
  return { stat, choices: ids.map((id) => ({ id, label: say(prefix + id), isChosen: id === chosen })) };
}

/** A field that is left blank follows the hit dice, and shows what they give as its placeholder. */
function override(stat: string, label: Text, value: number, usual: number, max = MAX_TARGET): object {
  return { stat, label, value: value || "", usual, min: 1, max };
}

function attackOverride(value: number, usual: number): object {
  if (!rulesInForce().ascendingArmour) return override("thac0", say("PRIMROSE.Attack.Thac0"), value, usual);
  const shown = { value: value ? PIVOT - value : "", usual: signed(PIVOT - usual) };
  return { stat: "thac0", label: say("PRIMROSE.Attack.Bonus"), ...shown, min: PIVOT - MAX_TARGET, max: PIVOT - 1 };
}

/** The class that it saves as stays on the list, even if it has since left the world. */
async function classChoices({ savesAs }: Monster): Promise<object[]> {
  const classes = (await campaign.catalogue([CLASS])).map(({ name, system }) => ({ slug: system.slug, name }));
  const isLost = savesAs.name && !classes.some(({ slug }) => slug === savesAs.slug);
  return [...classes, ...(isLost ? [savesAs] : [])]
    .sort(byName)
    .map(({ slug, name }) => ({ slug, name, isChosen: !!savesAs.name && slug === savesAs.slug }));
}

/** What the stat block's form reads, while it is being edited. */
export async function statForm(monster: Monster): Promise<object> {
  const [rules, usual, { overrides }] = [rulesInForce(), usualNumbers(monster), monster];
  const armour = Object.values(ARMOUR_RANGE).map((ac) => shownArmour(ac, rules));
  return {
    limits: { line: MAX_LINE, strikes: MAX_STRIKES, bonus: MAX_MODIFIER, level: MAX_LEVEL, morale: MORALE_RANGE },
    armour: {
      label: say(rules.ascendingArmour ? "PRIMROSE.Monster.Stat.ascending" : "PRIMROSE.Monster.Stat.descending"),
      value: shownArmour(monster.ac, rules),
      min: Math.min(...armour),
      max: Math.max(...armour),
    },
    appearingProblem: formulaProblem(monster.appearing),
    traits: TRAITS.filter((id) => id !== "cart" || monster.burden).map((id) => ({ id, isOn: monster[id] })),
    immunities: IMMUNITIES.map((id) => ({ id, isOn: monster.immune[id] })),
    attacks: monster.attacks.map((attack) => ({
      ...attack,
      problem: formulaProblem(attack.damage) ?? dilemmaProblem(attack),
      ways: [
        way("aim", AIMS, attack.aim, "PRIMROSE.Monster.Attack.Aim."),
        way("brings", BRINGS, attack.brings, "PRIMROSE.Monster.Attack.Brings."),
        way("nature", NATURES, attack.nature, "PRIMROSE.Nature.Name."),
      ],
      saves: SAVES.map((id) => ({ id, label: saveName(id), isChosen: id === attack.save })),
    })),
    classes: await classChoices(monster),
    numbers: [
      attackOverride(overrides.thac0, usual.thac0),
      override("xp", say("PRIMROSE.Field.xp"), overrides.xp, usual.xp, MAX_XP),
    ],
    saves: SAVES.map((save) => override(`saves.${save}`, saveName(save), overrides.saves[save], usual.saves[save])),
  };
}
