import type { Tool } from "../../common/subject.ts";

/** The windows that make a character and add to her. Each loads on first use. */

export async function openBuilder(actor?: Actor.Implementation): Promise<unknown> {
  return (await import("./builder.ts")).openBitchBuilder(actor);
}

export async function openAdvances(actor: Actor.Implementation): Promise<unknown> {
  return (await import("./advance-picker.ts")).askAdvance(actor);
}

export async function openSpellPicker(actor: Actor.Implementation): Promise<unknown> {
  return (await import("./spell-picker.ts")).askSpells(actor);
}

export const builderTool: Tool = { label: "PRIMROSE.Builder.Open", glyph: "builder", open: () => openBuilder() };
