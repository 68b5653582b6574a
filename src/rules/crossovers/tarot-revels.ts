import type { SequelCall } from "../common/choice.ts";
import type { Play } from "../common/play.ts";
import { concludeTest, type Aptitude, type Loss, type Reveller } from "../common/revels.ts";
import { listOf, say } from "../common/text.ts";
import type { Doc, ItemData } from "../common/world.ts";
import { adventurerOf, isDown, personOf, shiftPoints, type Sway } from "../tarot/adventurer.ts";
import { inSlotOrder, isWearable, LOST_HAND, sizeOf, slotCounts, slotsOf } from "../tarot/adventurers/slots.ts";
import { looseGear } from "../tarot/augments/body.ts";
import type { Suit } from "../tarot/cards.ts";
import { afterFate, askFate, REAL_DECK, testFate } from "../tarot/fate.ts";
import { addTo, setOn } from "../tarot/items.ts";
import { isSuccess } from "../tarot/verdict.ts";

const SUIT_FOR: Record<Aptitude, Suit> = { might: "swords", finesse: "pentacles", wits: "cups", presence: "wands" };

export const relayFate = afterFate<SequelCall>("tarot.relayFate", (play, { who, verdict, cards }, then) =>
  concludeTest(play, then, { who, passed: isSuccess(verdict), card: cards.at(-1) }),
);

function addSway(play: Play, { uuid }: Doc, sway: Pick<Sway, "key" | "value" | "suits">): void {
  // It starts with the world, so that it holds wherever an Undo leaves the clock.
  const entry: Sway = { id: play.newId(), source: "", start: Math.min(0, play.draft.time), length: 0, ...sway };
  play.draft.apply({ op: "addEntry", uuid, path: "modifiers", entry });
}

function takeAway(play: Play, doc: Doc, items: ItemData[]): void {
  for (const item of items) play.draft.apply({ op: "deleteItem", uuid: doc.uuid, item });
  const values = { name: doc.name, things: listOf(items.map(({ name }) => name)) };
  play.note(say(items.length ? "PRIMROSE.Loss.Things" : "PRIMROSE.Loss.Nothing", values), doc);
}

/** Her pack is counted in the order of her sheet. Of a stack in several slots, she loses one slot's worth. */
function emptySlot(play: Play, doc: Doc, slot: number): void {
  let counted = 0;
  const item = inSlotOrder(looseGear(doc)).find(
    ({ system }) => system.at === "pack" && (counted += sizeOf(system)) >= slot,
  );
  if (!item) play.note(say("PRIMROSE.Loss.EmptySlot", { name: doc.name, slot }), doc);
  else if (item.system.quantity <= item.system.bundle) takeAway(play, doc, [item]);
  else {
    const count = -addTo(play, doc, item, "quantity", -item.system.bundle);
    play.note(say("PRIMROSE.Loss.Some", { name: doc.name, count, thing: item.name }), doc);
  }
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
    setOn(play, doc, item, "at", "pack");
    if (item.system.lit) setOn(play, doc, item, "lit", false);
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
    const amount = -play.draft.add({ uuid: doc.uuid, path: "gold", by: -(adventurerOf(doc)?.gold ?? 0) });
    if (amount) play.note(say("PRIMROSE.Loss.Gold", { name: doc.name, amount }), doc);
    if (!amount || looseGear(doc).length) takeAway(play, doc, looseGear(doc));
  }
}

/** An adventurer on a night out. */
export const reveller: Reveller = {
  async testSobriety(play, doc, { label, favors, then }) {
    const trial = { suit: "swords" as const, label, favors, then: relayFate.with(then) };
    if (isDown(doc)) play.note(say("PRIMROSE.Note.Unaffected", { name: doc.name }));
    else if (play.campaign.setting(REAL_DECK)) askFate(play, doc, trial, label);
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
  purse: (doc) => adventurerOf(doc)?.gold ?? 0,
  shiftPurse(play, { uuid }, by) {
    play.draft.add({ uuid, path: "gold", by });
  },
  resolve: (doc) => adventurerOf(doc)?.resolve.value ?? 0,
  shiftResolve(play, doc, by) {
    shiftPoints(play, doc, "resolve", by);
  },
  lose,
};
