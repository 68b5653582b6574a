import type { Feature } from "../../common/feature.ts";

async function openBuilder(actor?: Actor.Implementation): Promise<unknown> {
  return (await import("./builder.ts")).openDelverBuilder(actor);
}

export const outfit: Feature = {
  tools: [{ label: "PRIMROSE.Outfit.Open", glyph: "builder", open: () => openBuilder() }],
  deeds: { build: (actor) => openBuilder(actor) },
};
