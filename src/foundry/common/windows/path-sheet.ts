import type { Json } from "../../../rules/common/json.ts";
import { setValue, type Edit } from "../../../rules/common/path-edits.ts";
import { Editing } from "./editing.ts";
import { PrimroseItemSheet } from "./item-sheet.ts";

type Base = foundry.applications.sheets.ItemSheetV2;

/** An Item's sheet whose fields name a path in its data, lists included. What she is typing survives a redraw. */
export class PathSheet extends PrimroseItemSheet {
  protected readonly primroseEditing = new Editing(
    this.document,
    (path, value) => this.primroseEditFor(path, value),
    () => this.render(),
  );

  protected primroseEditFor(path: string, value: Json): Edit {
    return setValue(path, value);
  }

  protected override async primroseSaveText(): Promise<void> {
    await this.primroseEditing.saveTyping();
    await super.primroseSaveText();
  }

  protected override _replaceHTML(
    drawn: Record<string, HTMLElement>,
    content: HTMLElement,
    options: Parameters<Base["_replaceHTML"]>[2],
  ): void {
    for (const part of Object.values(drawn)) this.primroseEditing.carryInto(part);
    super._replaceHTML(drawn, content, options);
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.primroseEditing.listenTo(this.element);
  }
}
