import type { PrimroseActorSheet } from "./actor-sheet.ts";
import type { PrimroseItemSheet } from "./item-sheet.ts";

export function registerActorSheet(type: Actor.SubType, sheet: typeof PrimroseActorSheet): void {
  const options = { types: [type], makeDefault: true, label: `TYPES.Actor.${type}` };
  foundry.documents.collections.Actors.registerSheet("primrose", sheet, options);
}

export function registerItemSheet(type: Item.SubType, sheet: typeof PrimroseItemSheet): void {
  const options = { types: [type], makeDefault: true, label: `TYPES.Item.${type}` };
  foundry.documents.collections.Items.registerSheet("primrose", sheet, options);
}
