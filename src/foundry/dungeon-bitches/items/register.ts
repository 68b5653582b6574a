import { CLASS } from "../../../rules/dungeon-bitches/class.ts";
import { MOVE } from "../../../rules/dungeon-bitches/move.ts";
import { SPELL } from "../../../rules/dungeon-bitches/spell.ts";
import { registerItemSheet } from "../../common/windows/register-sheet.ts";
import { ClassSheet } from "./class-sheet.ts";
import { MoveSheet } from "./move-sheet.ts";
import { SpellSheet } from "./spell-sheet.ts";

export const itemPartials: Record<string, string> = {
  "primrose-item-control": "systems/primrose/templates/dungeon-bitches/items/control.hbs",
  "primrose-item-head": "systems/primrose/templates/dungeon-bitches/items/head.hbs",
  "primrose-item-move": "systems/primrose/templates/dungeon-bitches/items/class-move.hbs",
  "primrose-item-problems": "systems/primrose/templates/dungeon-bitches/items/problems.hbs",
  "primrose-item-row": "systems/primrose/templates/dungeon-bitches/items/row.hbs",
  "primrose-move-form": "systems/primrose/templates/dungeon-bitches/items/move-form.hbs",
};

export function registerItemSheets(): void {
  registerItemSheet(MOVE, MoveSheet);
  registerItemSheet(CLASS, ClassSheet);
  registerItemSheet(SPELL, SpellSheet);
}
