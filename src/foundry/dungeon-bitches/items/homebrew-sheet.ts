import type { ItemData } from "../../../rules/common/world.ts";
import type { Edit } from "../../../rules/common/path-edits.ts";
import { pressedEach } from "../../common/windows/controls.ts";
import { PathSheet } from "../../common/windows/path-sheet.ts";
import { prose } from "../../common/windows/sheet-saving.ts";
import { inBackground } from "../../common/words.ts";
import { everyMove } from "./library.ts";
import { copyToChange, originOf, separate } from "./origin.ts";
import { isInWorld } from "../../common/slugs.ts";

type Base = foundry.applications.sheets.ItemSheetV2;

const ITEM_HOOKS = ["createItem", "updateItem", "deleteItem"] as const;

/** The base of the sheets of moves, classes and spells: a page to read, which a GM can turn into a form. */
export class HomebrewSheet extends PathSheet {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    position: { width: 600, height: 660 },
    actions: pressedEach<HomebrewSheet>({
      toggleEditing: (_control, sheet) => sheet.#toggleEditing(),
      copyToChange: (_control, sheet) => copyToChange(sheet.document),
      separate: (_control, sheet) => separate(sheet.document),
    }),
  };

  #wantsToEdit = isInWorld(this.document);
  #moves: Promise<ItemData[]> | undefined;

  /** A move on a sheet is there to be read. Rewriting the rules is for the GM. */
  protected get primroseMayEdit(): boolean {
    return this.isEditable && game.user.isGM;
  }

  get primroseIsEditing(): boolean {
    return this.#wantsToEdit && this.primroseMayEdit;
  }

  async primroseEdit(edit: Edit): Promise<void> {
    if (this.primroseMayEdit) await this.primroseEditing.apply(edit);
  }

  /** Every move in the compendia and the world, fetched again only when the world's Items change. */
  primroseMoves(): Promise<ItemData[]> {
    return (this.#moves ??= everyMove());
  }

  async #toggleEditing(): Promise<void> {
    await this.primroseSaveText();
    this.#wantsToEdit = !this.#wantsToEdit;
    await this.render();
  }

  readonly #onItemChange = (item: Item.Implementation): void => {
    if (!isInWorld(item) || item === this.document) return;
    this.#moves = undefined;
    inBackground(this.render());
  };

  protected override async primroseContext(): Promise<object> {
    const { system } = this.document;
    const isEditing = this.primroseIsEditing;
    return {
      isEditing,
      mayEdit: this.primroseMayEdit,
      origin: await originOf(this.document, isEditing),
      description: await prose(
        this.document,
        "description",
        "description" in system ? system.description : "",
        isEditing,
      ),
    };
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    for (const hook of ITEM_HOOKS) Hooks.on(hook, this.#onItemChange);
  }

  protected override _onClose(...args: Parameters<Base["_onClose"]>): void {
    super._onClose(...args);
    for (const hook of ITEM_HOOKS) Hooks.off(hook, this.#onItemChange);
    this.#moves = undefined;
  }
}
