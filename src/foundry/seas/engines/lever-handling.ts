import { isElement } from "../../common/windows/controls.ts";

const NOTCH = "[data-action=pull]";
const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

function notchAt(target: unknown): HTMLElement | null {
  return isElement(target) ? target.closest<HTMLElement>(NOTCH) : null;
}

/** Each notch is a button. The arrow keys move between them, and a handle can be dragged from one to another. */
export function handleLevers(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const [notch, step] = [notchAt(event.target), STEPS[event.key]];
    if (!notch || !step) return;
    // Foundry would pan the canvas.
    event.preventDefault();
    event.stopPropagation();
    const notches = [...(notch.parentElement?.querySelectorAll<HTMLElement>(NOTCH) ?? [])];
    notches[notches.indexOf(notch) + step]?.focus();
  });

  let grasped: HTMLElement | null = null;
  root.addEventListener("pointerdown", ({ target, button }) => {
    grasped = button === 0 ? notchAt(target) : null;
  });
  root.addEventListener("pointerup", ({ target }) => {
    const notch = notchAt(target);
    if (notch && notch !== grasped && notch.parentElement === grasped?.parentElement) notch.click();
    grasped = null;
  });
}
