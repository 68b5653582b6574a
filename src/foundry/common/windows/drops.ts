import { isJsonObject } from "../../../rules/common/json.ts";
import { inBackground } from "../words.ts";
import { isElement } from "./controls.ts";

export interface Dropped {
  type: string;
  uuid: string;
  target: HTMLElement;
  event: DragEvent;
}

/** Nothing if what was dropped is no document. */
export function droppedIn(event: DragEvent): Dropped | undefined {
  const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const { type, uuid } = isJsonObject(data) ? data : {};
  const { target } = event;
  const isDocument = typeof type === "string" && typeof uuid === "string";
  return isDocument && isElement(target) ? { type, uuid, target, event } : undefined;
}

/** Hears of the documents that a GM drops on a window. */
export function listenForDrops(window: HTMLElement, take: (dropped: Dropped) => Promise<unknown>): void {
  if (!game.user.isGM) return;
  window.addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  window.addEventListener("drop", (event) => {
    const dropped = droppedIn(event);
    if (!dropped) return;
    event.preventDefault();
    inBackground(take(dropped));
  });
}
