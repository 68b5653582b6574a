import { MOVE } from "../../../rules/dungeon-bitches/move.ts";
import { MoveSheet } from "./move-sheet.ts";

export const itemPartials: Record<string, string> = {};

export function registerItemSheets(): void {
  const { Items } = foundry.documents.collections;
  Items.registerSheet("primrose", MoveSheet, { types: [MOVE], makeDefault: true, label: "TYPES.Item.move" });
}
