import { removeRow, type Edit } from "../../../rules/common/path-edits.ts";
import { say } from "../../../rules/common/text.ts";
import { addChoice, addEffect, addList, addOption } from "../../../rules/dungeon-bitches/homebrew/edits.ts";
import { confirmed } from "../../common/windows/confirm.ts";
import { dataOf, pressedEach } from "../../common/windows/controls.ts";
import { MoveModel } from "../move-model.ts";
import { HomebrewSheet } from "./homebrew-sheet.ts";
import { movePage } from "./move-page.ts";

type Base = foundry.applications.sheets.ItemSheetV2;

/** For a move that has no outcomes to show. */
const SHORT_HEIGHT = 420;

/** Adds a row to the list that the button names, and leaves the keyboard in it. */
function adding(editFor: (path: string) => Edit): (button: HTMLElement, sheet: HomebrewSheet) => Promise<void> {
  return async (button, sheet) => {
    const path = dataOf(button, "rows");
    await sheet.primroseEdit(editFor(path));
    if (!sheet.rendered || !button.matches(":focus")) return;
    const newest = [...sheet.element.querySelectorAll(`[data-row-of="${path}"]`)].at(-1);
    newest?.querySelector<HTMLElement>("[data-path]")?.focus();
  };
}

async function remove(button: HTMLElement, sheet: HomebrewSheet): Promise<void> {
  const [row, rows] = [dataOf(button, "row"), dataOf(button, "row-of")];
  if (rows === "lists" && !(await confirmed([say("PRIMROSE.Homebrew.List.ConfirmRemove")]))) return;
  await sheet.primroseEdit(removeRow(row));
  if (sheet.rendered) sheet.element.querySelector<HTMLElement>(`[data-rows="${rows}"]`)?.focus();
}

export class MoveSheet extends HomebrewSheet {
  static override DEFAULT_OPTIONS = {
    actions: pressedEach({
      addEffect: adding(addEffect),
      addOption: adding(addOption),
      addChoice: adding((path) => addChoice(path, foundry.utils.randomID())),
      addList: adding(() => addList(foundry.utils.randomID())),
      removeRow: remove,
    }),
  };
  static override PARTS = { body: { template: "systems/primrose/templates/dungeon-bitches/items/move-sheet.hbs" } };

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    const { system } = this.document;
    const isShort = system instanceof MoveModel && !system.rolled && !this.primroseIsEditing;
    if (isShort) this.setPosition({ height: SHORT_HEIGHT });
  }

  protected override async primroseContext(): Promise<object> {
    const [shared, moves] = await Promise.all([super.primroseContext(), this.primroseMoves()]);
    const view = this.primroseIsEditing ? (await import("./move-form.ts")).moveForm : movePage;
    const { system } = this.document;
    return system instanceof MoveModel ? { ...shared, ...view(system.move, moves) } : shared;
  }
}
