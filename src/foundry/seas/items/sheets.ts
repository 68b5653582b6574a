import type { Json } from "../../../rules/common/json.ts";
import { append, removeRow, setValue, type Edit } from "../../../rules/common/path-edits.ts";
import { say } from "../../../rules/common/text.ts";
import { dataOf, whileBusy } from "../../common/windows/controls.ts";
import { PathSheet } from "../../common/windows/path-sheet.ts";
import { prose } from "../../common/windows/sheet-saving.ts";
import { inWords } from "../../common/words.ts";
import { GoodModel } from "../good-model.ts";
import { SeaModel } from "../sea-model.ts";
import { goodTags } from "../ship/hold-context.ts";
import { seaProse } from "./sea-prose.ts";

type Base = foundry.applications.sheets.ItemSheetV2;

/** A page for the players, and for the GM a form. Odds and secrets are only in the form. */
class SeaItemSheet extends PathSheet {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    actions: { addCheck: SeaItemSheet.#addCheck, removeRow: SeaItemSheet.#removeRow },
  };

  protected get primroseMayEdit(): boolean {
    return this.isEditable && game.user.isGM;
  }

  static #addCheck(this: SeaItemSheet, event: PointerEvent, control: HTMLElement): void {
    const check = { id: foundry.utils.randomID(), name: inWords(say("PRIMROSE.SeaForm.NewCheck")) };
    if (this.primroseMayEdit) whileBusy(event, control, () => this.primroseEditing.apply(append("checks", check)));
  }

  static #removeRow(this: SeaItemSheet, event: PointerEvent, control: HTMLElement): void {
    if (this.primroseMayEdit)
      whileBusy(event, control, () => this.primroseEditing.apply(removeRow(dataOf(control, "row"))));
  }

  protected override async primroseContext(): Promise<object> {
    const [item, mayEdit] = [this.document, this.primroseMayEdit];
    const source = "description" in item.system ? item.system.description : "";
    return {
      editable: mayEdit,
      holder: game.user.isGM && item.parent?.name,
      isShipped: !!item.pack && !this.isEditable && game.user.isGM,
      description: await (mayEdit ? prose(item, "description", source, true) : seaProse(item, source)),
    };
  }

  /** Another outcome names another kind of thing, so its subject starts afresh. */
  protected override primroseEditFor(path: string, value: Json): Edit {
    if (path === "goods") return value ? append(path, value) : (system) => system;
    if (!path.endsWith(".outcome")) return setValue(path, value);
    return (system) => setValue(path.replace("outcome", "subject"), "")(setValue(path, value)(system));
  }
}

export class SeaSheet extends SeaItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 640 } };
  static override PARTS = { body: { template: "systems/primrose/templates/seas/items/sea-sheet.hbs" } };

  /** Fetched once for as long as the sheet is open. */
  #subjects: ReturnType<typeof import("./sea-form.ts").subjectsOnOffer> | undefined;

  protected override async primroseContext(): Promise<object> {
    const item = this.document;
    const shared = await super.primroseContext();
    if (!game.user.isGM || !(item.system instanceof SeaModel)) return shared;
    const { seaForm, subjectsOnOffer } = await import("./sea-form.ts");
    const subjects = await (this.#subjects ??= subjectsOnOffer());
    return { ...shared, form: seaForm(item.system.rules, subjects) };
  }

  protected override _onClose(...args: Parameters<Base["_onClose"]>): void {
    super._onClose(...args);
    this.#subjects = undefined;
  }
}

export class GoodSheet extends SeaItemSheet {
  static override DEFAULT_OPTIONS = { position: { width: 520 } };
  static override PARTS = { body: { template: "systems/primrose/templates/seas/items/good-sheet.hbs" } };

  protected override async primroseContext(): Promise<object> {
    const item = this.document;
    if (!(item.system instanceof GoodModel)) return {};
    const { rules } = item.system;
    const form = this.primroseMayEdit ? await import("./good-form.ts") : undefined;
    return {
      ...(await super.primroseContext()),
      tags: goodTags(rules),
      sections: await form?.goodForm(rules, !!item.parent),
    };
  }
}
