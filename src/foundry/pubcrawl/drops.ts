import { isJsonObject } from "../../rules/common/json.ts";
import { say } from "../../rules/common/text.ts";
import type { Setback } from "../../rules/pubcrawl/pub.ts";
import { BAND } from "../../rules/pubcrawl/setbacks.ts";
import { campaign } from "../common/ledger/campaign.ts";
import { isElement } from "../common/windows/controls.ts";
import { inBackground, inform, warn } from "../common/words.ts";

export type Dropped = { type: string; uuid: string; target: HTMLElement; event: DragEvent };

/** Hears of the documents that a GM drops on a window. */
export function listenForDrops(window: HTMLElement, take: (dropped: Dropped) => Promise<unknown>): void {
  if (!game.user.isGM) return;
  window.addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  window.addEventListener("drop", (event) => {
    const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    const { target } = event;
    if (!isJsonObject(data) || typeof data.uuid !== "string" || typeof data.type !== "string" || !isElement(target))
      return;
    event.preventDefault();
    inBackground(take({ type: data.type, uuid: data.uuid, target, event }));
  });
}

/** Returns whether the pub took it. */
export async function giveTable(pub: Item.Implementation, setback: Setback, uuid: string): Promise<boolean> {
  const table = await campaign.table(uuid);
  if (!table?.rows.length) {
    warn(table ? say("PRIMROSE.RollTable.Empty", { name: table.name }) : say("PRIMROSE.Pub.NotATable"));
    return false;
  }
  await pub.update({ system: { [setback]: uuid } });
  if (table.rows.length < BAND) inform(say("PRIMROSE.Pub.ShortTable", { name: table.name, count: table.rows.length }));
  return true;
}
