import { isPlain, type Plain } from "../../data/objects.ts";

export function getDragEventData(event: DragEvent): Plain {
  try {
    const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    return isPlain(data) ? data : {};
  } catch {
    return {};
  }
}

export function setDragEventData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}
