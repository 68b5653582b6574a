import { inBackground } from "../words.ts";

let lastClicked: WeakRef<HTMLElement> | undefined;

/** For a control that counts, such as + or −, where a quick second click means "and another". */
export function onEveryClick(event: MouseEvent, control: HTMLElement, work: () => Promise<unknown>): void {
  // When a row goes, the next slides under the pointer, and the rest of the burst was not meant for it.
  if (event.detail > 1 && lastClicked?.deref() !== control) return;
  lastClicked = new WeakRef(control);
  inBackground(work());
}
