import { removeRow, type Edit } from "../../../rules/common/path-edits.ts";
import {
  addColumn,
  addFeature,
  addLevel,
  addXpBonus,
  editFor,
  removeColumn,
  removeLastLevel,
} from "../../../rules/old-school/classes/edits.ts";
import { classOddities, classProblems } from "../../../rules/old-school/classes/problems.ts";
import { WEAPON } from "../../../rules/old-school/items.ts";
import { campaign } from "../../common/ledger/campaign.ts";
import { dataOf, whileBusy } from "../../common/windows/controls.ts";
import { Editing } from "../../common/windows/editing.ts";
import { PrimroseItemSheet } from "../../common/windows/item-sheet.ts";
import { prose } from "../../common/windows/sheet-saving.ts";
import { DelverClassModel } from "./class-model.ts";
import { classPage } from "./class-page.ts";

type Base = foundry.applications.sheets.ItemSheetV2;

/** What each button of the form does, by its `data-does`. */
function editOf(control: HTMLElement): Edit | undefined {
  const row = dataOf(control, "row");
  const edits: Partial<Record<string, Edit>> = {
    ...{ addColumn, addFeature, addLevel, addXpBonus, removeLastLevel },
    removeColumn: removeColumn(Number(row)),
    removeRow: removeRow(row),
  };
  return edits[dataOf(control, "does")];
}

/** A page to read, which a GM can turn into a form. */
export class DelverClassSheet extends PrimroseItemSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 740, height: 660 },
    actions: {
      toggleEditing: DelverClassSheet.#toggleEditing,
      editClass: DelverClassSheet.#edit,
      pasteTable: DelverClassSheet.#pasteTable,
    },
  };
  static override PARTS = { body: { template: "systems/primrose/templates/old-school/classes/class-sheet.hbs" } };

  readonly #editing = new Editing(this.document, editFor, () => this.render());
  /** A class with no levels yet opens as a form. */
  #wantsToEdit = this.document.system instanceof DelverClassModel && !this.document.system.levels.length;

  get #mayEdit(): boolean {
    return this.isEditable && game.user.isGM;
  }

  static #toggleEditing(this: DelverClassSheet, event: PointerEvent, control: HTMLElement): void {
    whileBusy(event, control, async () => {
      await this.primroseSaveText();
      this.#wantsToEdit = !this.#wantsToEdit;
      await this.render();
    });
  }

  static #edit(this: DelverClassSheet, event: PointerEvent, control: HTMLElement): void {
    const edit = editOf(control);
    if (edit && this.#mayEdit) whileBusy(event, control, () => this.#editing.apply(edit));
  }

  static #pasteTable(this: DelverClassSheet, event: PointerEvent, control: HTMLElement): void {
    if (!this.#mayEdit) return;
    whileBusy(event, control, async () => (await import("./bring-window.ts")).openTableFor(this.document));
  }

  protected override async primroseContext(): Promise<object> {
    const item = this.document;
    if (!(item.system instanceof DelverClassModel)) return {};
    const { rules, description } = item.system;
    const isEditing = this.#wantsToEdit && this.#mayEdit;
    return {
      isEditing,
      mayEdit: this.#mayEdit,
      holder: item.parent?.name,
      isShipped: !!item.pack && !this.isEditable && game.user.isGM,
      problems: [...classProblems(rules), ...(isEditing ? classOddities(rules) : [])],
      description: await prose(item, "description", description, isEditing),
      page: classPage(rules),
      controls: isEditing && (await import("./class-form.ts")).classForm(rules, await campaign.catalogue([WEAPON])),
    };
  }

  protected override async primroseSaveText(): Promise<void> {
    await this.#editing.saveTyping();
    await super.primroseSaveText();
  }

  protected override _replaceHTML(
    drawn: Record<string, HTMLElement>,
    content: HTMLElement,
    options: Parameters<Base["_replaceHTML"]>[2],
  ): void {
    for (const part of Object.values(drawn)) this.#editing.carryInto(part);
    super._replaceHTML(drawn, content, options);
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.#editing.listenTo(this.element);
  }
}
