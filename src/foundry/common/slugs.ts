/** A slug is how classes, characters and code know an Item. Nobody types one, and renaming never changes it. */
import { marksOf } from "./adventure/marks.ts";

export function newSlug(): string {
  return `homebrew-${foundry.utils.randomID()}`;
}

export function slugOf({ system }: Item.Implementation): string {
  return ("slug" in system ? system.slug : undefined) ?? "";
}

export function isInWorld(item: Item.Implementation): boolean {
  return !item.parent && !item.pack;
}

export function worldItem(type: string, slug: string): Item.Implementation | undefined {
  return game.items.find((item) => item.type === type && slugOf(item) === slug);
}

/** Readies an Item that is about to be created. A copy keeps its slug, unless the world would then have it twice. */
export function settleIn(item: Item.Implementation, { keepId }: { keepId?: boolean | null }): void {
  if (!("slug" in item.system)) return;
  const slug = slugOf(item);
  const twin = isInWorld(item) ? worldItem(item.type, slug) : undefined;
  const isDuplicate = twin && !(keepId && twin.id === item.id);
  if (!slug || isDuplicate) item.updateSource({ system: { slug: newSlug() } });
  // The builder offers it to every player, so each must be able to read it. An adventure's treasure stays a surprise.
  const { OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  if (isInWorld(item) && !marksOf(item).adventure && (item.ownership.default ?? 0) < OBSERVER) {
    item.updateSource({ ownership: { default: OBSERVER } });
  }
}
