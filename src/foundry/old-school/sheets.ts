import { CLASS } from "../../rules/old-school/class.ts";
import { CARRIED_TYPES } from "../../rules/old-school/items.ts";
import { SPELL } from "../../rules/old-school/spells.ts";
import { docOf } from "../common/ledger/store.ts";
import { LogSheet } from "./log-sheet.ts";
import { isCaster } from "./play/spell-context.ts";
import { rulesInForce } from "./settings.ts";

function spellTab(actor: Actor.Implementation): string[] {
  return isCaster(docOf(actor)) ? ["spells"] : [];
}

export class DelverSheet extends LogSheet {
  static override DEFAULT_OPTIONS = { position: { width: 720, height: 700 } };
  static override PARTS = { body: { template: "systems/primrose/templates/old-school/delver-sheet.hbs" } };

  protected override primroseTabs(): string[] {
    return ["play", ...spellTab(this.document), "gear", "class", "company", "notes", "history"];
  }

  protected override primroseItemTypes(): string[] {
    return [...CARRIED_TYPES, SPELL, CLASS];
  }
}

export class PartySheet extends LogSheet {
  static override DEFAULT_OPTIONS = { position: { width: 760, height: 680 } };
  static override PARTS = { body: { template: "systems/primrose/templates/old-school/party-sheet.hbs" } };

  protected override primroseTabs(): string[] {
    const { haggling, playReports } = rulesInForce();
    const optional = [...(haggling ? ["deeds"] : []), ...(playReports ? ["chronicle"] : [])];
    return ["journey", "spoils", ...optional, "notes", "history"];
  }

  protected override primroseItemTypes(): string[] {
    return [...CARRIED_TYPES];
  }
}
