import { parseFormula } from "../../../rules/common/formula.ts";
import { say } from "../../../rules/common/text.ts";
import { ARMOUR_KINDS, GEAR_USES } from "../../../rules/old-school/items.ts";
import { MAX_MODIFIER, REACHES } from "../../../rules/old-school/modifiers.ts";
import { standardCoin } from "../../../rules/old-school/money.ts";
import { NATURES } from "../../../rules/old-school/natures.ts";
import { saveName, SAVES } from "../../../rules/old-school/saves.ts";
import { MAX_SPELL_LEVEL } from "../../../rules/old-school/spells.ts";
import { EFFECTS, ON_SAVE } from "../../../rules/old-school/workings.ts";
import { named, number, select, tick, words, type Choices, type Control } from "../../common/windows/form-controls.ts";
import { rulesInForce } from "../settings.ts";
import { ArmourModel } from "./armour-model.ts";
import { GearModel } from "./gear-model.ts";
import { DelverSpellModel } from "./spell-model.ts";
import { WeaponModel } from "./weapon-model.ts";

/** Which fields each kind of Item shows. A field's label is `PRIMROSE.ItemForm.Field.` and its path, without dots. */

export type Section = { id: string; controls: (Control | false)[] };

const fraction = (path: string): Control => ({ path, type: "number", bounds: { min: 0, step: "any" } });
const bonus = (path: string): Control => number(path, -MAX_MODIFIER, MAX_MODIFIER);

function dice(path: string, text: string): Control {
  return { ...words(path), problem: parseFormula(text) ? undefined : say("PRIMROSE.ItemForm.BadDice") };
}

function carried(): Section {
  const rules = rulesInForce();
  const coin = say(rules.silverStandard ? "PRIMROSE.Money.Shillings" : `PRIMROSE.Money.Coin.${standardCoin(rules)}`);
  const bulk = rules.loadMode === "slots" ? [number("slots"), number("bundle", 1)] : [fraction("weight")];
  return {
    id: "carried",
    controls: [number("quantity"), { ...fraction("cost"), values: { coin } }, number("lot", 1), ...bulk],
  };
}

function weapon({ damage, missile }: WeaponModel, supplies: Choices): Section[] {
  const qualities = ["melee", "missile", "twoHanded", "slow", "blunt", "undeadOnly"].map(tick);
  const ranges = ["short", "medium", "long"].map((range) => number(`range.${range}`));
  return [
    { id: "weapon", controls: [dice("damage", damage), bonus("bonus"), ...qualities] },
    {
      id: "missile",
      controls: missile ? [...ranges, select("ammunition", supplies), tick("reload"), tick("spent")] : [],
    },
  ];
}

function gear({ use }: GearModel, supplies: Choices): Section {
  const light = use === "light" ? [number("light.turns"), number("light.radius"), select("light.fuel", supplies)] : [];
  const holds = (use === "bag" || use === "container") && number("capacity");
  const awarded = use === "treasure" && tick("awarded");
  return {
    id: "gear",
    controls: [select("use", named(GEAR_USES, "PRIMROSE.ItemForm.Use.")), holds, awarded, ...light],
  };
}

function spell({ effect, roll, save }: DelverSpellModel): Section[] {
  const rolled = effect === "damage" || effect === "healing" ? [dice("roll", roll), tick("perLevel")] : [];
  const reaches = named(REACHES, "PRIMROSE.Timed.Reach.");
  const timed =
    effect === "modifier"
      ? [bonus("modifier.value"), select("modifier.applies", reaches), number("modifier.turns")]
      : [];
  const saves = [
    { id: "", label: say("PRIMROSE.Working.NoSave") },
    ...SAVES.map((id) => ({ id, label: saveName(id) })),
  ];
  const nature = effect !== "healing" && select("nature", named(NATURES, "PRIMROSE.Nature.Name."));
  const halving = !!save && effect === "damage" && select("onSave", named(ON_SAVE, "PRIMROSE.Working.OnSave."));
  return [
    { id: "spell", controls: [number("level", 1, MAX_SPELL_LEVEL), words("range"), words("duration")] },
    { id: "effect", controls: [select("effect", named(EFFECTS, "PRIMROSE.Working.Effect.")), ...rolled, ...timed] },
    { id: "resisting", controls: [select("save", saves), halving, nature, tick("mindAffecting")] },
  ];
}

/** `supplies` is the gear that a weapon could shoot, or a light burn. */
export function sectionsOf({ system }: Item.Implementation, supplies: Choices): Section[] {
  if (system instanceof WeaponModel) return [...weapon(system, supplies), carried()];
  if (system instanceof GearModel) return [gear(system, supplies), carried()];
  if (system instanceof DelverSpellModel) return spell(system);
  if (!(system instanceof ArmourModel)) return [];
  const kind = select("kind", named(ARMOUR_KINDS, "PRIMROSE.ItemForm.Kind."));
  return [{ id: "armour", controls: [kind, number("protection"), bonus("bonus")] }, carried()];
}
