import { withCount } from "../../rules/common/changes.ts";
import { say } from "../../rules/common/text.ts";
import { distinct, type Ref } from "../../rules/common/world.ts";
import { bondsOf, bondsOn } from "../../rules/dungeon-bitches/bonds.ts";
import { isArchived, isKnown } from "../common/acquaintances.ts";
import { actorAt, publicName } from "../common/ledger/actors.ts";
import { docOf } from "../common/ledger/store.ts";
import { Queue } from "../common/queue.ts";
import type { Deed, PrimroseActorSheet } from "../common/windows/actor-sheet.ts";
import { dataOf } from "../common/windows/controls.ts";
import { onEveryClick } from "../common/windows/every-click.ts";
import { byName, inWords } from "../common/words.ts";
import { bondHolders } from "./bond-holders.ts";
import { introduce } from "./rolling.ts";

/** One row for each person with whom she has a Bond either way. Those that a hidden NPC holds on her stay hidden. */
export function bondRows(actor: Actor.Implementation): object[] {
  const doc = docOf(actor);
  const holders = bondHolders().filter((other) => bondsOn(docOf(other), actor.uuid) > 0 && isKnown(other));
  const rows = distinct<Ref>([...bondsOf(doc), ...holders]).map(({ uuid, name }) => {
    const other = actorAt(uuid);
    const known = other && isKnown(other) ? docOf(other) : undefined;
    return {
      uuid,
      name: known?.name ?? name,
      img: known?.img,
      isGone: !other,
      isArchived: !!other && !!known && isArchived(other),
      holds: bondsOn(doc, uuid),
      held: bondsOn(known, actor.uuid),
    };
  });
  return rows.sort(byName);
}

const handEdits = new Queue();

/** Each edit waits for the last, since it starts from the count that the last one left. */
export function shiftByHand(actor: Actor.Implementation, uuid: string, by: number): Promise<unknown> {
  return handEdits.run(() => {
    const doc = docOf(actor);
    const other = actorAt(uuid);
    const name = other && isKnown(other) ? publicName(other) : bondsOf(doc).find((bond) => bond.uuid === uuid)?.name;
    const on = { uuid, name: name ?? (other ? publicName(other) : "") };
    return actor.update({ system: { bonds: withCount(bondsOf(doc), on, bondsOn(doc, uuid) + by) } });
  });
}

export function addBondOn(actor: Actor.Implementation, uuid: string): Promise<unknown> {
  return shiftByHand(actor, uuid, 1);
}

export const bondDeeds = {
  removeBonds: (actor, control) => shiftByHand(actor, dataOf(control, "uuid"), -Infinity),
  addBond: async (actor) => {
    const { pickActor } = await import("../common/windows/pick-actor.ts");
    const on = await pickActor({
      title: inWords(say("PRIMROSE.Pick.Bond.On")),
      accepts: ({ uuid }) => uuid !== actor.uuid,
      introduce: (name) => introduce(name, actor.uuid),
    });
    if (on) await addBondOn(actor, on);
  },
  spendBond: async (actor, control) => {
    const other = actorAt(dataOf(control, "uuid"));
    if (other) await (await import("./sheet-prompts.ts")).askSpend(actor, other);
  },
} satisfies Record<string, Deed>;

/** A sheet's + and −. Unlike a deed, it answers every click. */
export function shiftBond(this: PrimroseActorSheet, event: PointerEvent, control: HTMLElement): void {
  if (!this.isEditable) return;
  onEveryClick(event, control, () =>
    shiftByHand(this.document, dataOf(control, "uuid"), Number(dataOf(control, "by"))),
  );
}
