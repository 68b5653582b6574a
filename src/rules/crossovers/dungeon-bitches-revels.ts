import { show } from "../common/announcement.ts";
import { FAVOR_ON_D20 } from "../common/conversion.ts";
import { BELONGING } from "../common/hand-over.ts";
import { sum } from "../common/numbers.ts";
import { totalOf } from "../common/parts.ts";
import type { Play } from "../common/play.ts";
import { concludeTest, forGood, namesFor, type Aptitude, type Loss, type Reveller } from "../common/revels.ts";
import { say, signed } from "../common/text.ts";
import { refTo, type Doc, type ItemData } from "../common/world.ts";
import { heldAfflictions, onTwoDice, putAffliction, removeAffliction } from "../dungeon-bitches/afflictions.ts";
import { isBroken, requireCharacter, statName, type Stat } from "../dungeon-bitches/character.ts";
import { lossChoice } from "../dungeon-bitches/follow-ups.ts";
import { gatherModifiers, PLAIN_SETUP } from "../dungeon-bitches/roll-setup.ts";
import { LOST_HAND } from "../tarot/adventurers/slots.ts";
import { noteEmptySlot, noteLostHand, takeAway, takeSome } from "./losses.ts";

const STAT_FOR: Record<Aptitude, Stat> = { might: "hard", finesse: "subtle", wits: "soft", presence: "queer" };
const PASSING_TOTAL = 7;
const FAVOR = onTwoDice(FAVOR_ON_D20);

const keysOn = (doc: Doc): string[] => heldAfflictions(doc).map(({ key }) => key);

/** In the order of her sheet. */
function belongingsOf({ items }: Doc): ItemData[] {
  return items
    .filter(({ type }) => type === BELONGING)
    .sort((a, b) => Number(a.sort ?? 0) - Number(b.sort ?? 0) || a.name.localeCompare(b.name, "en"));
}

/** Each belonging is a slot, and of several alike she loses one. */
function emptySlot(play: Play, doc: Doc, slot: number): void {
  const item = belongingsOf(doc)[slot - 1];
  if (!item) noteEmptySlot(play, doc, slot);
  else if (Number(item.system.quantity) > 1) takeSome(play, doc, item, 1);
  else takeAway(play, doc, [item]);
}

function lose(play: Play, doc: Doc, loss: Loss): void {
  if (loss.of === "slot") emptySlot(play, doc, loss.slot);
  else if (loss.of === "hand") {
    if (noteLostHand(play, doc, keysOn(doc)))
      putAffliction(play, doc, { ...forGood(play, LOST_HAND), value: 0, stats: [] });
  } else if (loss.of === "armour" && belongingsOf(doc).length) {
    // Only she knows which of her belongings she wears.
    play.ask({ ...lossChoice(doc), prompt: say("PRIMROSE.Loss.Worn"), choosers: [refTo(doc)], wants: "one" });
  } else takeAway(play, doc, belongingsOf(doc));
}

/** A Dungeon Bitch on a night out. Her game has neither coin nor Resolve. */
export const revellingBitch: Reveller = {
  game: "dungeon-bitches",
  terms: {
    rule: say("PRIMROSE.Revel.Rule.dungeon-bitches"),
    favor: signed(FAVOR),
    disfavor: signed(-FAVOR),
    aptitudes: namesFor((aptitude) => [statName(STAT_FOR[aptitude])]),
    wound: say("PRIMROSE.Revel.Wound.dungeon-bitches"),
  },
  isOut: isBroken,

  /** It is no move: she keeps any +1 forward, and a miss brings no Experience. */
  async testSobriety(play, doc, { label, favors, then }) {
    const { character } = requireCharacter(play, doc.uuid);
    const modifiers = [
      ...gatherModifiers({ ...character, forward: [] }, { name: doc.name, time: play.draft.time }, "hard", PLAIN_SETUP),
      ...favors.map(({ value, source }) => ({ value: value * FAVOR, source })),
    ];
    const bonus = totalOf(modifiers);
    const faces = await play.dice.roll({ count: 2, sides: 6, bonus });
    const total = sum(faces) + bonus;
    const passed = total >= PASSING_TOTAL;
    show(play, { type: "dice", label, faces, total, modifiers });
    show(play, {
      type: "outcome",
      tone: passed ? "good" : "bad",
      label: say(passed ? "PRIMROSE.Trial.Passed" : "PRIMROSE.Trial.Failed"),
      text: say("PRIMROSE.Trial.Needed.over", { needed: PASSING_TOTAL }),
    });
    await concludeTest(play, then, { who: refTo(doc), passed });
  },

  leanings: keysOn,
  lean(play, doc, { key, favor, on }) {
    const stats = on.map((aptitude) => STAT_FOR[aptitude]);
    putAffliction(play, doc, { ...forGood(play, key), value: favor * FAVOR_ON_D20, stats });
  },
  straighten(play, doc, key) {
    for (const each of heldAfflictions(doc)) if (each.key === key) removeAffliction(play, doc, each.id);
  },
  lose,
};
