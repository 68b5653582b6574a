import { say } from "../../../rules/common/text.ts";
import { GEAR, gearOf } from "../../../rules/old-school/items.ts";
import { campaign } from "../../common/ledger/campaign.ts";
import { itemData } from "../../common/ledger/store.ts";
import { drawnControls, type Choices } from "../../common/windows/form-controls.ts";
import { PrimroseItemSheet } from "../../common/windows/item-sheet.ts";
import { prose } from "../../common/windows/sheet-saving.ts";

async function suppliesFor(item: Item.Implementation): Promise<Choices> {
  const items = [...(await campaign.catalogue([GEAR])), ...(item.parent?.items.map(itemData) ?? [])];
  const wanted = item.type === GEAR ? "fuel" : "ammunition";
  const names = new Map(
    gearOf({ items }).flatMap(({ name, system }) => (system.use === wanted ? [[system.slug, name]] : [])),
  );
  return [{ id: "", label: say("PRIMROSE.ItemForm.Nothing") }, ...[...names].map(([id, label]) => ({ id, label }))];
}

/** The sheet of a weapon, a piece of armour, other gear or a spell. */
export class FormSheet extends PrimroseItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 500 } };
  static override PARTS = { body: { template: "systems/primrose/templates/old-school/item-sheet.hbs" } };

  protected override async primroseContext(): Promise<object> {
    const item = this.document;
    const read = (path: string): unknown => foundry.utils.getProperty(item.system, path);
    const sections = (await import("./forms.ts")).sectionsOf(item, await suppliesFor(item));
    return {
      kind: `TYPES.Item.${item.type}`,
      sections: sections
        .map(({ id, controls }) => ({
          id,
          title: say(`PRIMROSE.ItemForm.Section.${id}`),
          controls: drawnControls(item, "PRIMROSE.ItemForm.Field.", controls),
        }))
        .filter(({ controls }) => controls.length),
      description: await prose(item, "description", String(read("description")), this.isEditable),
    };
  }
}
