import { subjects } from "../subject.ts";
import { demand } from "./check.ts";

/** What Primrose assumes of the page, the server and the configuration around it. None of these writes anything. */

export function bar(): void {
  const box = foundry.applications.instances.get("primrose-bar")?.element.getBoundingClientRect();
  demand(box?.width && box.height, "the bar to be drawn");
  demand(box.left >= 0 && box.top >= 0 && box.right <= innerWidth, "it to lie within the page");
}

export function statusList(): void {
  for (const { id, name } of subjects.flatMap(({ statuses }) => statuses)) {
    const listed = CONFIG.statusEffects.filter((status) => status.id === id);
    demand(listed.length === 1 && listed[0]?._id, `${name} to be among Foundry's statuses once, with its fixed id`);
  }
}

export async function pictures(): Promise<void> {
  const { ok } = await fetch("systems/primrose/icons/swap-bag.svg", { method: "HEAD" });
  demand(ok, "the server to answer a HEAD request for a picture");
}

/** With no GM connected, a player's tab rolls on tables that her sidebar does not list. */
export async function playerPacks(): Promise<void> {
  const hidden = await game.packs.get("primrose.sea-tables")?.getDocuments();
  demand(hidden?.length, "her tab to read a compendium that is hidden from her");
}
