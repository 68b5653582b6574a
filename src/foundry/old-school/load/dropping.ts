import { say } from "../../../rules/common/text.ts";
import { carriedBy, CARRIED_TYPES } from "../../../rules/old-school/items.ts";
import { placeOf } from "../../../rules/old-school/load/containers.ts";
import { giveGear } from "../../../rules/old-school/load/giving.ts";
import { addLot, pack } from "../../../rules/old-school/load/keeping.ts";
import { COINS } from "../../../rules/old-school/money.ts";
import { actorAt } from "../../common/ledger/actors.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf, itemData } from "../../common/ledger/store.ts";
import { dataOf, isElement } from "../../common/windows/controls.ts";
import { inBackground, inform } from "../../common/words.ts";
import type { Drop } from "../../common/feature.ts";

/** Coins are no document, so they are dragged under a type of their own, which Foundry ignores. */
const COIN_DRAG = "application/x-primrose-coins";

/** The container that the pointer is over, "" over her loose gear, or nothing anywhere else. */
function placeUnder({ target }: DragEvent): string | undefined {
  return (isElement(target) ? target.closest("[data-place]")?.getAttribute("data-place") : undefined) ?? undefined;
}

/** With Shift held as she drops it, she is asked how many of a stack. */
async function move(
  from: Actor.Implementation,
  { actor, dropped, event }: Drop<Item.Implementation>,
): Promise<unknown> {
  const [giver, place] = [docOf(from), placeUnder(event)];
  const item = carriedBy(giver).find(({ _id }) => _id === dropped.id);
  if (!item) return undefined;
  const prompts = event.shiftKey && item.system.quantity > 1 ? await import("./moving-prompts.ts") : undefined;
  if (from.uuid !== actor.uuid) {
    const into = place === "" ? undefined : place;
    if (prompts) return prompts.askToGive(giver, item, { taker: docOf(actor), into });
    return ledger().start(giveGear, from.uuid, { item: item._id, to: actor.uuid, into });
  }
  if (place === undefined || place === item._id || place === placeOf(giver, item)) return undefined;
  return prompts?.askToPack(giver, item, place) ?? ledger().start(pack, from.uuid, { item: item._id, into: place });
}

/** Gear from an actor in the world moves, where Foundry would copy it. From anywhere else, one lot is added. */
export function dropGear(drop: Drop<Item.Implementation>): Promise<unknown> | undefined {
  const { actor, dropped, event } = drop;
  if (!CARRIED_TYPES.includes(dropped.type) || actor.pack) return undefined;
  if (dropped.parent && !dropped.parent.pack) return move(dropped.parent, drop);
  const place = placeUnder(event);
  return ledger().start(addLot, actor.uuid, { item: itemData(dropped), into: place === "" ? undefined : place });
}

async function dropCoins(actor: Actor.Implementation, event: DragEvent, dragged: string): Promise<void> {
  const [name, uuid = ""] = dragged.split(" ");
  const [coin, from] = [COINS.find((id) => id === name), actorAt(uuid)];
  if (!coin || !from) return;
  if (from.uuid !== actor.uuid) {
    await (await import("./moving-prompts.ts")).askToGiveCoins(docOf(from), { taker: docOf(actor), coin });
  } else if (placeUnder(event)) inform(say("PRIMROSE.Gear.CoinsStay"));
}

export function listenForCoins(actor: Actor.Implementation, sheet: HTMLElement): void {
  sheet.addEventListener("dragstart", ({ target, dataTransfer }) => {
    if (isElement(target) && target.matches("[data-coin]")) {
      dataTransfer?.setData(COIN_DRAG, `${dataOf(target, "coin")} ${actor.uuid}`);
    }
  });
  const onDrop = (event: DragEvent): void => {
    const dragged = event.dataTransfer?.getData(COIN_DRAG);
    if (!dragged) return;
    event.preventDefault();
    event.stopPropagation();
    inBackground(dropCoins(actor, event, dragged));
  };
  sheet.addEventListener("drop", onDrop, { capture: true });
}
