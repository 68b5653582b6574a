import type { Prose } from "../../common/windows/sheet-saving.ts";

/** To be read. The players own the ship and so its Items, but their secret passages are still the GM's. */
export async function seaProse(item: Item.Implementation, source: string): Promise<Prose> {
  const { implementation } = foundry.applications.ux.TextEditor;
  const enriched = await implementation.enrichHTML(source, { relativeTo: item, secrets: game.user.isGM });
  return { name: "system.description", source: enriched, enriched, uuid: item.uuid, isEditable: false };
}
