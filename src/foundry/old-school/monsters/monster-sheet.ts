import { CARRIED_TYPES } from "../../../rules/old-school/items.ts";
import { monsterOf } from "../../../rules/old-school/monster.ts";
import { SPELL } from "../../../rules/old-school/spells.ts";
import { docOf } from "../../common/ledger/store.ts";
import { isElement } from "../../common/windows/controls.ts";
import { inBackground } from "../../common/words.ts";
import { LogSheet } from "../log-sheet.ts";
import { isCaster } from "../play/spell-context.ts";
import { statBlock } from "./stat-block.ts";
import { saveStat } from "./stat-edits.ts";

export class MonsterSheet extends LogSheet {
  static override DEFAULT_OPTIONS = { position: { width: 660, height: 650 } };
  static override PARTS = { body: { template: "systems/primrose/templates/old-school/monsters/monster-sheet.hbs" } };

  protected override primroseTabs(): string[] {
    return ["play", ...(isCaster(docOf(this.document)) ? ["spells"] : []), "gear", "notes", "history"];
  }

  protected override primroseItemTypes(): string[] {
    return [...CARRIED_TYPES, SPELL];
  }

  /** A monster that has just been made is there to be filled in. */
  protected override primroseIsBlank(): boolean {
    const { isToken, items } = this.document;
    const monster = monsterOf(docOf(this.document));
    return !isToken && !items.size && !monster?.attacks.length && !monster?.hp.max;
  }

  protected override async primroseContext(): Promise<object> {
    const shared = await super.primroseContext();
    const monster = monsterOf(docOf(this.document));
    if (!monster) return shared;
    const isEditing = "isEditing" in shared && shared.isEditing === true;
    const form = isEditing && (await (await import("./stat-form.ts")).statForm(monster));
    return { ...shared, block: statBlock(this.document, monster), form };
  }

  protected override _processFormData(...args: Parameters<LogSheet["_processFormData"]>): object {
    const [event] = args;
    if (event?.type !== "change" || !isElement(event.target) || !("stat" in event.target.dataset)) {
      return super._processFormData(...args);
    }
    // A value that is refused or unchanged causes no update, and so no redraw to put the stored one back.
    inBackground(saveStat(this.document, event.target).then(() => this.render()));
    return {};
  }

  protected override async _preClose(...args: Parameters<LogSheet["_preClose"]>): Promise<void> {
    await super._preClose(...args);
    const field = this.element.querySelector<HTMLInputElement>("input[data-stat]:focus");
    if (field && field.value !== field.defaultValue) await saveStat(this.document, field);
  }
}
