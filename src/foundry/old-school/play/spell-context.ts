import { say } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { classOf } from "../../../rules/old-school/class.ts";
import { bodyOf } from "../../../rules/old-school/fighter.ts";
import { MAX_SPELL_LEVEL, slotsAt, slotsFilled, SPELL, spellsOf } from "../../../rules/old-school/spells.ts";
import { docOf, itemData } from "../../common/ledger/store.ts";
import { slugOf } from "../../common/slugs.ts";
import { warn } from "../../common/words.ts";
import type { Drop } from "../../common/feature.ts";

export function isCaster(doc: Doc): boolean {
  return spellsOf(doc).length > 0 || !!classOf(doc)?.levels.some(({ spells }) => spells.some(Boolean));
}

function levelContext(doc: Doc, level: number): object[] {
  const [slots, filled] = [slotsAt(doc, level), slotsFilled(doc, level)];
  const known = spellsOf(doc).filter(({ system }) => system.level === level);
  const isLimited = Number.isFinite(slots);
  if (!known.length && !(isLimited && slots) && level > 1) return [];
  const spells = known.map(({ _id, name, img, system: { memorised, spent } }) => ({
    id: _id,
    name,
    img,
    marks: Array.from({ length: Math.min(memorised, 12) }, (_, index) => index >= memorised - spent),
    state: say("PRIMROSE.Spell.State", { ready: Math.max(0, memorised - spent), memorised }),
    isReady: memorised > spent,
    hasRoom: filled < slots,
  }));
  return [{ level, spells, slots: isLimited && say("PRIMROSE.Spell.Slots", { filled, slots }) }];
}

export function spellContext(doc: Doc): object {
  return {
    spellLevels: Array.from({ length: MAX_SPELL_LEVEL }).flatMap((_, index) => levelContext(doc, index + 1)),
    hasSpent: spellsOf(doc).some(({ system }) => system.spent > 0),
  };
}

export function dropSpell({ actor, dropped, isEditable }: Drop<Item.Implementation>): Promise<unknown> | undefined {
  if (dropped.type !== SPELL || !isEditable || !bodyOf(docOf(actor)) || dropped.parent?.uuid === actor.uuid)
    return undefined;
  return copySpell(actor, dropped);
}

/** She copies a spell into her own book: once, and not yet memorised. */
export function copySpell(actor: Actor.Implementation, spell: Item.Implementation): Promise<unknown> {
  if (actor.items.some((item) => item.type === SPELL && slugOf(item) === slugOf(spell))) {
    warn(say("PRIMROSE.Spell.Known", { name: actor.name, spell: spell.name }));
    return Promise.resolve();
  }
  const { name, img, system } = itemData(spell);
  return actor.createEmbeddedDocuments("Item", [
    { name, img, type: SPELL, system: { ...system, memorised: 0, spent: 0 } },
  ]);
}
