import { withCount } from "../../rules/common/changes.ts";
import { say } from "../../rules/common/text.ts";
import { distinct, type Ref } from "../../rules/common/world.ts";
import { bondsOf, bondsOn } from "../../rules/dungeon-bitches/bonds.ts";
import { isKnown } from "../common/acquaintances.ts";
import { actorAt, publicName } from "../common/ledger/actors.ts";
import { docOf } from "../common/ledger/store.ts";
import type { Deed } from "../common/windows/actor-sheet.ts";
import { dataOf } from "../common/windows/controls.ts";
import { inWords } from "../common/words.ts";
import { introduce } from "./rolling.ts";

/** One row for each person with whom she has a Bond either way. Those that a hidden NPC holds on her stay hidden. */
export function bondRows(actor: Actor.Implementation): object[] {
  const doc = docOf(actor);
  const holders = game.actors.filter((other) => bondsOn(docOf(other), actor.uuid) > 0 && isKnown(other));
  const rows = distinct<Ref>([...bondsOf(doc), ...holders]).map(({ uuid, name }) => {
    const other = actorAt(uuid);
    const known = other && isKnown(other) ? docOf(other) : undefined;
    return {
      uuid,
      name: known?.name ?? name,
      img: known?.img,
      isGone: !other,
      holds: bondsOn(doc, uuid),
      held: bondsOn(known, actor.uuid),
    };
  });
  return rows.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

async function shiftByHand(actor: Actor.Implementation, uuid: string, by: number): Promise<void> {
  const doc = docOf(actor);
  const other = actorAt(uuid);
  const name = other && isKnown(other) ? publicName(other) : bondsOf(doc).find((bond) => bond.uuid === uuid)?.name;
  const bonds = withCount(
    bondsOf(doc),
    { uuid, name: name ?? (other ? publicName(other) : "") },
    bondsOn(doc, uuid) + by,
  );
  await actor.update({ system: { bonds } });
}

export function addBondOn(actor: Actor.Implementation, uuid: string): Promise<void> {
  return shiftByHand(actor, uuid, 1);
}

export const bondDeeds = {
  shiftBond: (actor, control) => shiftByHand(actor, dataOf(control, "uuid"), Number(dataOf(control, "by"))),
  async addBond(actor) {
    const { pickActor } = await import("../common/windows/pick-actor.ts");
    const on = await pickActor({
      title: inWords(say("PRIMROSE.Pick.Bond.On")),
      accepts: ({ uuid }) => uuid !== actor.uuid,
      introduce: (name) => introduce(name, actor.uuid),
    });
    if (on) await addBondOn(actor, on);
  },
  async spendBond(actor, control) {
    const other = actorAt(dataOf(control, "uuid"));
    if (other) await (await import("./sheet-prompts.ts")).askSpend(actor, other);
  },
} satisfies Record<string, Deed>;
