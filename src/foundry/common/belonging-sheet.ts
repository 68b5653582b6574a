import { BelongingModel } from "./belonging-model.ts";
import { PrimroseItemSheet } from "./windows/item-sheet.ts";
import { prose } from "./windows/sheet-saving.ts";

export class BelongingSheet extends PrimroseItemSheet {
  static override PARTS = { body: { template: "systems/primrose/templates/common/belonging-sheet.hbs" } };

  protected override async primroseContext(): Promise<object> {
    const { system } = this.document;
    const source = system instanceof BelongingModel ? system.description : "";
    return { description: await prose(this.document, "description", source, this.isEditable) };
  }
}
