import type { SequelCall } from "../common/choice.ts";
import { setOnItem } from "../common/items.ts";
import type { Play } from "../common/play.ts";
import { concludeTest, forGood, namesFor, type Aptitude, type Loss, type Reveller } from "../common/revels.ts";
import { say, type Text } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { adventurerOf, isDown, personOf, shiftPoints, type Sway } from "../tarot/adventurer.ts";
import { inSlotOrder, isWearable, LOST_HAND, sizeOf, slotCounts, slotsOf } from "../tarot/adventurers/slots.ts";
import { looseGear } from "../tarot/augments/body.ts";
import { suitName, type Suit } from "../tarot/cards.ts";
import { afterFate, askFate, REAL_DECK, testFate } from "../tarot/fate.ts";
import { isSuccess } from "../tarot/verdict.ts";
import { noteEmptySlot, takeAway, takeSome } from "./losses.ts";

const SUIT_FOR: Record<Aptitude, Suit> = { might: "swords", finesse: "pentacles", wits: "cups", presence: "wands" };

export const relayFate = afterFate<SequelCall>("tarot.relayFate", (play, { who, verdict, cards }, then) =>
  concludeTest(play, then, { who, passed: isSuccess(verdict), card: cards.at(-1) }),
);

const goldOf = (doc: Doc): number => adventurerOf(doc)?.gold ?? 0;
const inGold = (count: number): Text => say("PRIMROSE.Pubcrawl.Purse", { count });

function addSway(play: Play, { uuid }: Doc, sway: Pick<Sway, "key" | "value" | "suits">): void {
  const entry: Sway = { ...forGood(play, sway.key), ...sway };
  play.draft.apply({ op: "addEntry", uuid, path: "modifiers", entry });
}

/** Her pack is counted in the order of her sheet. Of a stack in several slots, she loses one slot's worth. */
function emptySlot(play: Play, doc: Doc, slot: number): void {
  let counted = 0;
  const item = inSlotOrder(looseGear(doc)).find(
    ({ system }) => system.at === "pack" && (counted += sizeOf(system)) >= slot,
  );
  if (!item) noteEmptySlot(play, doc, slot);
  else if (item.system.quantity <= item.system.bundle) takeAway(play, doc, [item]);
  else takeSome(play, doc, item, item.system.bundle);
}

function loseHand(play: Play, doc: Doc): void {
  if (!slotCounts(doc).hand) {
    takeAway(play, doc, []);
    return;
  }
  addSway(play, doc, { key: LOST_HAND, value: 0, suits: [] });
  play.note(say("PRIMROSE.Loss.Hand", { name: doc.name }), doc);
  for (const item of looseGear(doc).toReversed()) {
    const { used, max } = slotsOf(play.require(doc.uuid)).hand;
    if (item.system.at !== "hand" || used <= max) continue;
    setOnItem(play, doc, item, "at", "pack");
    if (item.system.lit) setOnItem(play, doc, item, "lit", false);
    play.note(say("PRIMROSE.Loss.Stowed", { thing: item.name }), doc);
  }
}

function lose(play: Play, doc: Doc, loss: Loss): void {
  if (loss.of === "slot") emptySlot(play, doc, loss.slot);
  else if (loss.of === "hand") loseHand(play, doc);
  else if (loss.of === "armour")
    takeAway(
      play,
      doc,
      looseGear(doc).filter(({ system }) => isWearable(system) && system.at === "belt"),
    );
  else {
    const amount = -play.draft.add({ uuid: doc.uuid, path: "gold", by: -goldOf(doc) });
    if (amount) play.note(say("PRIMROSE.Loss.Gold", { name: doc.name, amount }), doc);
    if (!amount || looseGear(doc).length) takeAway(play, doc, looseGear(doc));
  }
}

/** An adventurer on a night out. */
export const reveller: Reveller = {
  game: "tarot",
  terms: {
    rule: say("PRIMROSE.Revel.Rule.tarot"),
    favor: say("PRIMROSE.Leaning.Favor"),
    disfavor: say("PRIMROSE.Leaning.Disfavor"),
    aptitudes: namesFor((aptitude) => [suitName(SUIT_FOR[aptitude])]),
    wound: say("PRIMROSE.Sobriety.Option.wound"),
  },
  isOut: isDown,
  async testSobriety(play, doc, { label, favors, then }) {
    const trial = { suit: "swords" as const, label, favors, then: relayFate.with(then) };
    if (play.campaign.setting(REAL_DECK)) askFate(play, doc, trial, label);
    else await testFate(play, doc, trial);
  },
  leanings: (doc) => personOf(doc)?.modifiers.map(({ key }) => key) ?? [],
  lean(play, doc, { key, favor, on }) {
    addSway(play, doc, { key, value: favor, suits: on.map((aptitude) => SUIT_FOR[aptitude]) });
  },
  straighten(play, doc, key) {
    const sways = personOf(doc)?.modifiers.filter((sway) => sway.key === key) ?? [];
    for (const entry of sways) play.draft.apply({ op: "removeEntry", uuid: doc.uuid, path: "modifiers", entry });
  },
  purse: {
    held: (doc) => inGold(goldOf(doc)),
    priced: inGold,
    pay(play, doc, price) {
      if (goldOf(doc) < price) return false;
      play.draft.add({ uuid: doc.uuid, path: "gold", by: -price });
      return true;
    },
    // Her purse holds one kind of coin.
    findSilver(play, { uuid }, by) {
      play.draft.add({ uuid, path: "gold", by });
    },
  },
  resolve: {
    left: (doc) => adventurerOf(doc)?.resolve.value ?? 0,
    shift(play, doc, by) {
      shiftPoints(play, doc, "resolve", by);
    },
  },
  lose,
};
