import { MAX_LINE } from "../../../rules/common/input.ts";
import type { Json } from "../../../rules/common/json.ts";
import { at, isList, type Edit } from "../../../rules/common/path-edits.ts";
import { say } from "../../../rules/common/text.ts";
import type { Gear } from "../../../rules/tarot/items.ts";
import { hasTrait, TRAITS, type Trait } from "../../../rules/tarot/traits.ts";
import { frameOf, RANGED_TRAITS, TRAIT_GROUPS } from "../../../rules/tarot/weapons/traits.ts";
import { drawnControls } from "../../common/windows/form-controls.ts";
import { PathSheet } from "../../common/windows/path-sheet.ts";
import { prose } from "../../common/windows/sheet-saving.ts";
import { WormGearModel } from "./gear-model.ts";

/** Someone who cannot edit it is shown only those that it has. */
function traitRows(gear: Gear, traits: readonly Trait[], isEditable: boolean): { isOn: boolean }[] {
  return traits
    .map((id) => ({
      id,
      isOn: hasTrait(gear, id),
      isInherited: !!frameOf(gear)?.traits.includes(id),
      name: say(`PRIMROSE.Trait.Name.${id}`),
      hint: say(`PRIMROSE.Trait.Hint.${id}`),
    }))
    .filter(({ isOn }) => isOn || isEditable);
}

/** A group of which it has none is folded away. */
function traitGroups(gear: Gear, isEditable: boolean): object[] {
  const general = TRAITS.filter((trait) => !RANGED_TRAITS.some((ranged) => ranged === trait));
  return Object.entries<readonly Trait[]>({ general, ...TRAIT_GROUPS }).flatMap(([id, traits]) => {
    const rows = traitRows(gear, traits, isEditable);
    const isOpen = id === "general" || rows.some(({ isOn }) => isOn);
    return rows.length ? [{ id, rows, isOpen, name: say(`PRIMROSE.Trait.Group.${id}`) }] : [];
  });
}

/** The sheet of a piece of gear, a talent or a spell. */
export class WormItemSheet extends PathSheet {
  static override DEFAULT_OPTIONS = { position: { width: 520 } };
  static override PARTS = { body: { template: "systems/primrose/templates/tarot/adventurers/item-sheet.hbs" } };

  protected override async primroseContext(): Promise<object> {
    const item = this.document;
    const { system } = item;
    const { controlsOf } = await import("./forms.ts");
    return {
      kind: `TYPES.Item.${item.type}`,
      help: say(`PRIMROSE.WormForm.Help.${item.type}`),
      controls: drawnControls(item, "PRIMROSE.WormForm.Field.", await controlsOf(item)),
      summary: "summary" in system && { text: system.summary, limit: MAX_LINE },
      traits: system instanceof WormGearModel && traitGroups(system.rules, this.isEditable),
      description: await prose(
        item,
        "description",
        String(foundry.utils.getProperty(system, "description")),
        this.isEditable,
      ),
    };
  }

  /** Its only controls with a path are the boxes of its traits. */
  protected override primroseEditFor(trait: string, isOn: Json): Edit {
    return at("traits", (traits) => [
      ...(isList(traits) ? traits : []).filter((other) => other !== trait),
      ...(isOn ? [trait] : []),
    ]);
  }
}
