import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/fixtures.ts";

/** The window in which Primrose asks who is meant. */
export function picker(seat: Seat): Locator {
  return seat.page.locator(".application", { has: seat.page.getByLabel("Find someone") });
}

export async function pick(seat: Seat, name: string): Promise<void> {
  await picker(seat).getByRole("button", { name, exact: true }).click();
  await expect(picker(seat)).toBeHidden();
}

/** Presses a button that ends a prompt, and waits for the prompt to go. */
export async function submit(prompt: Locator, button: string | RegExp): Promise<void> {
  await prompt.getByRole("button", { name: button }).click();
  await expect(prompt).toBeHidden();
}

export async function answerDialog(seat: Seat, answer: "Yes" | "No"): Promise<void> {
  await submit(seat.dialog, answer);
}

export async function closeWindow(window: Locator): Promise<void> {
  await window.locator(".window-header").getByRole("button", { name: "Close" }).click();
  await expect(window).toBeHidden();
}

/** Drags a window by its title until the title's left edge is at `x`. Every window opens in the middle. */
export async function moveWindow(window: Locator, x: number): Promise<void> {
  const { mouse } = window.page();
  const title = window.locator(".window-title");
  await title.hover({ position: { x: 1, y: 5 } });
  const { y } = (await title.boundingBox())!;
  await mouse.down();
  await mouse.move(x, y + 5);
  await mouse.up();
}

/** Opens the rich text editor in `area`, and returns the place to type. */
export async function openEditor(area: Locator): Promise<Locator> {
  const editor = area.locator("prose-mirror");
  await editor.getByRole("button", { name: "Edit" }).click();
  return editor.getByRole("textbox");
}

export async function saveEditor(area: Locator): Promise<void> {
  await area.locator("prose-mirror").getByRole("button", { name: "Save" }).click();
}

export async function writeProse(area: Locator, text: string): Promise<void> {
  await (await openEditor(area)).fill(text);
  await saveEditor(area);
}

/** Types over a field and leaves it, which is what saves it. */
export async function enter(field: Locator, text: string): Promise<void> {
  await field.fill(text);
  await field.blur();
}

/** Ticks a box that saves itself. The redraw for an earlier field may clear it until its own save comes back. */
export async function tick(box: Locator): Promise<void> {
  await box.click();
  await expect(box).toHaveAttribute("checked");
}
