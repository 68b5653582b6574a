import type { Json } from "../../../rules/common/json.ts";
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
import { PathSheet } from "../../common/windows/path-sheet.ts";
import { prose } from "../../common/windows/sheet-saving.ts";
import { DelverClassModel } from "./class-model.ts";
import { classPage } from "./class-page.ts";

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
export class DelverClassSheet extends PathSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 740, height: 660 },
    actions: {
      toggleEditing: DelverClassSheet.#toggleEditing,
      editClass: DelverClassSheet.#edit,
      pasteTable: DelverClassSheet.#pasteTable,
    },
  };
  static override PARTS = { body: { template: "systems/primrose/templates/old-school/classes/class-sheet.hbs" } };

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
    if (edit && this.#mayEdit) whileBusy(event, control, () => this.primroseEditing.apply(edit));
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

  protected override primroseEditFor(path: string, value: Json): Edit {
    return editFor(path, value);
  }
}
