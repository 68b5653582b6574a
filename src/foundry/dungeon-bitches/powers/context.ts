import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc, ItemData } from "../../../rules/common/world.ts";
import {
  characterOf,
  LASTING_KINDS,
  type Lasting,
  type LastingKind,
} from "../../../rules/dungeon-bitches/character.ts";
import { classOf, classRules } from "../../../rules/dungeon-bitches/class.ts";
import { lastingOf } from "../../../rules/dungeon-bitches/lasting.ts";
import { spellsOwed } from "../../../rules/dungeon-bitches/learning.ts";
import { hasMove, movesOf, traitsOf } from "../../../rules/dungeon-bitches/move.ts";
import { auraPrice } from "../../../rules/dungeon-bitches/powers/blaze.ts";
import { lastingName, POWERS } from "../../../rules/dungeon-bitches/powers/use.ts";
import { spellRules, spellsOf } from "../../../rules/dungeon-bitches/spell.ts";
import { timeInWords } from "../../../rules/common/clock.ts";
import { intimacyMode } from "../intimacy/register.ts";

/** Under which move each kind of entry is listed, and whether it ends in play or is there for good. */
const KINDS: Record<LastingKind, { move: string; ends?: true; isActive?: true }> = {
  weapon: { move: "favoured-weapon" },
  graft: { move: "graft" },
  puppet: { move: "corpse-puppets", ends: true },
  quarry: { move: "stalk", ends: true, isActive: true },
  aura: { move: "blaze", isActive: true },
  withdrawn: { move: "cloistered-and-sanctified", ends: true, isActive: true },
  spell: { move: "witchcraft", ends: true, isActive: true },
  token: { move: "witchcraft", ends: true },
  heldSpell: { move: "the-vancian-tradition", isActive: true },
  immunity: { move: "immunity" },
  humanity: { move: "unstoppable-life" },
};

/** These are used from the row that they act on. */
const ON_ROWS = ["cast", "lowerAura", "release"];

function rowPower(doc: Doc, entry: Lasting): { id: string; label: Text } | undefined {
  if (!hasMove(doc, KINDS[entry.kind].move)) return undefined;
  if (entry.kind === "heldSpell") return { id: "release", label: say("PRIMROSE.Power.release.Do") };
  if (entry.kind !== "aura") return undefined;
  return {
    id: "lowerAura",
    label: say("PRIMROSE.Power.lowerAura.Do", { price: auraPrice(entry, game.time.worldTime) }),
  };
}

function lastingRow(doc: Doc, entry: Lasting): object {
  const { id, kind } = entry;
  return {
    id,
    text: lastingName(entry),
    since: say("PRIMROSE.Lasting.Since", { time: timeInWords(entry.since) }),
    power: rowPower(doc, entry),
    end: KINDS[kind].ends && say(`PRIMROSE.Lasting.End.${kind}`),
  };
}

function rowsOf(doc: Doc, accepts: (kind: LastingKind) => boolean): object[] {
  return LASTING_KINDS.filter(accepts).flatMap((kind) => lastingOf(doc, kind).map((entry) => lastingRow(doc, entry)));
}

function spellRows(doc: Doc): object[] {
  return spellsOf(doc).map((item) => {
    const { summary, duration } = spellRules(item);
    return { id: item._id, name: item.name, img: item.img, summary, lasts: say(`PRIMROSE.Lasts.${duration}`) };
  });
}

function moveBlock(doc: Doc, item: ItemData): object {
  const { slug, trigger, requires } = traitsOf(item);
  const isInert = !!requires && !hasMove(doc, slug);
  const usable = POWERS.filter((power) => power.move === slug && !ON_ROWS.includes(power.id) && !power.lock?.(doc));
  const isWitchcraft = slug === "witchcraft";
  return {
    id: item._id,
    name: item.name,
    img: item.img,
    trigger,
    isInert,
    powers: isInert ? [] : usable.map(({ id }) => ({ id, label: say(`PRIMROSE.Power.${id}.Open`) })),
    spells: isWitchcraft && spellRows(doc),
    spellsOwed: isWitchcraft && spellsOwed(doc),
    rows: rowsOf(doc, (kind) => KINDS[kind].move === slug),
  };
}

export function powersContext(doc: Doc): object {
  const ofKind = (kind: string): ItemData[] => movesOf(doc).filter((item) => traitsOf(item).kind === kind);
  const slugs = ofKind("class").map((item) => traitsOf(item).slug);
  const hers = classOf(doc);
  const mode = intimacyMode();
  return {
    class: hers && { id: hers._id, name: hers.name, theme: classRules(hers).theme },
    answers: characterOf(doc)?.answers,
    classMoves: ofKind("class").map((item) => moveBlock(doc, item)),
    // A graft may be another's work, and a token may come of a scene.
    strayRows: rowsOf(doc, (kind) => !slugs.includes(KINDS[kind].move)),
    activeRows: rowsOf(doc, (kind) => !!KINDS[kind].isActive),
    intimacy: mode !== "off" && {
      title: say(`PRIMROSE.Powers.Intimacy.${mode}`),
      moves: ofKind("sex").map((item) => moveBlock(doc, item)),
    },
  };
}
