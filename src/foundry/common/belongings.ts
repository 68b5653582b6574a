import { BELONGING, handOver } from "../../rules/common/hand-over.ts";
import { say } from "../../rules/common/text.ts";
import { BelongingModel } from "./belonging-model.ts";
import { ledger } from "./ledger/connection.ts";
import type { Deed } from "./windows/actor-sheet.ts";
import { confirmed } from "./windows/confirm.ts";
import { dataOf } from "./windows/controls.ts";
import { openSheet } from "./windows/open-sheet.ts";
import { byName, inWords } from "./words.ts";

export function itemAt(actor: Actor.Implementation, control: HTMLElement): Item.Implementation | undefined {
  return actor.items.get(dataOf(control, "item-id"));
}

export function sortedItems(actor: Actor.Implementation): Item.Implementation[] {
  return actor.items.contents.sort((a, b) => a.sort - b.sort || byName(a, b));
}

export function belongingsOf(actor: Actor.Implementation): object[] {
  return sortedItems(actor).flatMap(({ id, name, img, system }) =>
    system instanceof BelongingModel ? [{ id, name, img, quantity: system.quantity }] : [],
  );
}

export function handItemOver(item: Item.Implementation, from: Actor.Implementation, to: string): Promise<unknown> {
  return ledger().start(handOver, from.uuid, { item: item.id ?? "", to });
}

export const itemDeeds = {
  async addBelonging(actor) {
    const name = inWords(say("PRIMROSE.Belongings.New"));
    const [item] = await actor.createEmbeddedDocuments("Item", [{ name, type: BELONGING }]);
    await openSheet(item);
  },
  async handOver(actor, control) {
    const item = itemAt(actor, control);
    if (!item) return;
    const { pickActor } = await import("./windows/pick-actor.ts");
    const title = inWords(say("PRIMROSE.HandOver.Pick", { item: item.name }));
    const to = await pickActor({ title, accepts: ({ uuid }) => uuid !== actor.uuid });
    if (to) await handItemOver(item, actor, to);
  },
  async deleteItem(actor, control) {
    const item = itemAt(actor, control);
    if (item && (await confirmed([say("PRIMROSE.Belongings.ConfirmDelete", { item: item.name })]))) await item.delete();
  },
} satisfies Record<string, Deed>;
