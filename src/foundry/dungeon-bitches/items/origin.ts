import { say, type Text } from "../../../rules/common/text.ts";
import { confirmed } from "../../common/windows/confirm.ts";
import { openSheet } from "../../common/windows/open-sheet.ts";
import { inWords } from "../../common/words.ts";
import { copyToWorld, shippedItem } from "./library.ts";
import { isInWorld, newSlug, slugOf, worldItem } from "../../common/slugs.ts";

/** What a GM should know of where an Item stands, and the sheet action that she can take about it. */
export interface Origin {
  note: Text;
  action?: "copyToChange" | "separate";
  label?: Text;
}

export async function originOf(item: Item.Implementation, isEditing: boolean): Promise<Origin | undefined> {
  if (!game.user.isGM) return undefined;
  if (item.parent) {
    return isEditing ? { note: say("PRIMROSE.Homebrew.Origin.Owned", { name: item.parent.name }) } : undefined;
  }
  if (!isInWorld(item)) {
    const state = worldItem(item.type, slugOf(item)) ? "Replaced" : "Packed";
    const label = say(`PRIMROSE.Homebrew.Origin.${state}Action`);
    return { note: say(`PRIMROSE.Homebrew.Origin.${state}`), action: "copyToChange", label };
  }
  const shipped = await shippedItem(item.type, slugOf(item));
  const label = say("PRIMROSE.Homebrew.Origin.Separate");
  return (
    shipped && { note: say("PRIMROSE.Homebrew.Origin.Replaces", { name: shipped.name }), action: "separate", label }
  );
}

export async function copyToChange(item: Item.Implementation): Promise<void> {
  if (game.user.isGM) await openSheet(worldItem(item.type, slugOf(item)) ?? (await copyToWorld(item)));
}

export async function separate(item: Item.Implementation): Promise<void> {
  const shipped = await shippedItem(item.type, slugOf(item));
  if (!shipped || !game.user.isGM) return;
  const { name } = shipped;
  if (!(await confirmed([say("PRIMROSE.Homebrew.Origin.ConfirmSeparate", { name })]))) return;
  const variant = inWords(say("PRIMROSE.Homebrew.Origin.Variant", { name }));
  await item.update({ name: item.name === name ? variant : item.name, system: { slug: newSlug() } });
}
