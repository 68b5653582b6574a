import type { ItemData } from "../../../rules/common/world.ts";

async function enriched(item: ItemData): Promise<[ItemData, string]> {
  const { description } = item.system;
  const source = typeof description === "string" ? description : "";
  return [item, await foundry.applications.ux.TextEditor.implementation.enrichHTML(source, { secrets: false })];
}

/** Each Item's description as enriched HTML. A page is sketched at every keystroke, and cannot wait for it then. */
export async function descriptionsOf(items: ItemData[]): Promise<Map<ItemData, string>> {
  return new Map(await Promise.all(items.map(enriched)));
}
