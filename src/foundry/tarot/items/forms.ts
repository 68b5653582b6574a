import { say } from "../../../rules/common/text.ts";
import { MAX_QUANTITY } from "../../../rules/tarot/adventurers/packing.ts";
import { suitName, SUITS } from "../../../rules/tarot/cards.ts";
import { effectName, EFFECTS } from "../../../rules/tarot/effects.ts";
import {
  ERAS,
  GEAR,
  GEAR_KINDS,
  gearOf,
  TIERS,
  XP_TO_MASTER,
  type Gear,
  type Spell,
} from "../../../rules/tarot/items.ts";
import { hasTrait } from "../../../rules/tarot/traits.ts";
import { FRAME_IDS } from "../../../rules/tarot/weapons/traits.ts";
import { MOST_WOUNDS } from "../../../rules/tarot/wounds.ts";
import { campaign } from "../../common/ledger/campaign.ts";
import { itemData } from "../../common/ledger/store.ts";
import { named, number, select, tick, type Choices, type Control } from "../../common/windows/form-controls.ts";
import { AugmentModel } from "../augments/augment-model.ts";
import { augmentControls } from "../augments/form.ts";
import { AfflictionModel } from "../plagues/affliction-model.ts";
import { afflictionControls } from "../plagues/controls.ts";
import { WormGearModel } from "./gear-model.ts";
import { WormSpellModel } from "./spell-model.ts";

/** Which fields each kind of Item shows. */

const [MOST_SLOTS, MOST_NOTCHES, MOST_FLICKERS] = [21, 6, 99];

const NONE = { id: "", label: say("PRIMROSE.WormForm.None") };

/** What is stored stays on offer, even if this user cannot see it or it has gone. */
function offering(choices: Choices, stored: string): Choices {
  const all = [NONE, ...choices];
  return all.some(({ id }) => id === stored) ? all : [...all, { id: stored, label: say("PRIMROSE.WormForm.Unknown") }];
}

async function supplies(item: Item.Implementation, { kind, uses }: Gear): Promise<Choices> {
  const items = [...(await campaign.catalogue([GEAR])), ...(item.parent?.items.map(itemData) ?? [])];
  const fitting = gearOf({ items }).filter(({ system }) => system.kind === (kind === "light" ? "" : "ammunition"));
  const choices = [
    ...new Map(fitting.map(({ name, system }) => [system.slug, { id: system.slug, label: name }])).values(),
  ];
  return offering(
    choices.sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang)),
    uses,
  );
}

async function gearControls(item: Item.Implementation, gear: Gear): Promise<(Control | false)[]> {
  const isLight = gear.kind === "light";
  return [
    select("kind", named(GEAR_KINDS, "PRIMROSE.WormForm.Kind.")),
    select("tier", named(TIERS, "PRIMROSE.WormForm.Tier.")),
    select("era", named(["", ...ERAS], "PRIMROSE.Arms.Era.")),
    (gear.kind === "weapon" || !!gear.frame) && select("frame", named(["", ...FRAME_IDS], "PRIMROSE.Arms.Frame.")),
    number("quantity", 0, MAX_QUANTITY),
    !gear.frame && number("slots", 0, MOST_SLOTS),
    number("bundle", 1, MAX_QUANTITY),
    number("durability", 0, MOST_NOTCHES),
    gear.durability > 0 && number("notches", 0, gear.durability),
    isLight && number("flickers.max", 0, MOST_FLICKERS),
    isLight && number("flickers.value", 0, MOST_FLICKERS),
    (isLight || gear.kind === "weapon" || hasTrait(gear, "attachment")) && select("uses", await supplies(item, gear)),
  ];
}

function spellControls({ maleficence }: Spell): Control[] {
  const tables = game.tables.filter(({ visible }) => visible).map(({ uuid, name }) => ({ id: uuid, label: name }));
  return [
    number("wounds", 0, MOST_WOUNDS),
    number("heals", 0, MOST_WOUNDS),
    select("effect", [NONE, ...EFFECTS.map((id) => ({ id, label: effectName(id) }))]),
    select("maleficence", offering(tables, maleficence)),
    tick("concentration"),
  ];
}

export async function controlsOf(item: Item.Implementation): Promise<(Control | false)[]> {
  const { system } = item;
  if (system instanceof WormGearModel) return gearControls(item, system.rules);
  if (system instanceof AugmentModel) return augmentControls(system.rules);
  if (system instanceof WormSpellModel) return spellControls(system.rules);
  if (system instanceof AfflictionModel) return afflictionControls(system.rules);
  const paths = [{ id: "", label: say("PRIMROSE.WormForm.Kin") }, ...SUITS.map((id) => ({ id, label: suitName(id) }))];
  return [select("path", paths), number("training", 0, XP_TO_MASTER), tick("twoHanded")];
}
