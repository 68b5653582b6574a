import { setOnItem } from "../common/items.ts";
import type { Play } from "../common/play.ts";
import { forGood, type Loss } from "../common/revels.ts";
import { say } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { houseRules } from "../old-school/house-rules.ts";
import { armourOf, carriedBy, weaponsOf } from "../old-school/items.ts";
import { notingSpeed } from "../old-school/load/bearer.ts";
import { bagOf, slotsFor } from "../old-school/load/slots.ts";
import { discard } from "../old-school/load/transfer.ts";
import { putModifier, timedModifiersOf } from "../old-school/modifiers.ts";
import { addCoins, COINS, purseInWords, purseOf, worthOf } from "../old-school/money.ts";
import { LOST_HAND } from "../tarot/adventurers/slots.ts";
import { noteEmptySlot, noteLoss, noteLostHand, takeAway, takeSome } from "./losses.ts";

/** Her pack is whatever she has not equipped, by name, but for the bag itself. Of a stack, she loses one bundle. */
function emptySlot(play: Play, doc: Doc, slot: number): void {
  let counted = 0;
  const item = carriedBy(doc)
    .filter(({ _id, system }) => !system.equipped && _id !== bagOf(doc)?._id)
    .sort((a, b) => a.name.localeCompare(b.name, "en"))
    .find(({ system }) => (counted += slotsFor(system, system.quantity)) >= slot);
  if (!item) noteEmptySlot(play, doc, slot);
  else if (item.system.quantity > item.system.bundle) takeSome(play, doc, item, item.system.bundle);
  else {
    discard(play, doc, item);
    noteLoss(play, doc, [item]);
  }
}

/** She puts away what needs the hand: a two-handed weapon, a shield beside a weapon, or with none left, all of them. */
function loseHand(play: Play, doc: Doc): void {
  const keys = timedModifiersOf(doc).map(({ key }) => key);
  if (!noteLostHand(play, doc, keys)) return;
  putModifier(play, doc, { ...forGood(play, LOST_HAND), value: 0, applies: "all" });
  const wasLast = keys.includes(LOST_HAND);
  const weapons = weaponsOf(doc).filter(({ system }) => system.equipped);
  const dropped = weapons.filter(({ system }) => wasLast || system.twoHanded);
  const isBusy = wasLast || dropped.length < weapons.length;
  const shields = armourOf(doc).filter(({ system }) => isBusy && system.equipped && system.kind === "shield");
  for (const item of [...dropped, ...shields]) {
    setOnItem(play, doc, item, "equipped", false);
    play.note(say("PRIMROSE.Loss.Stowed", { thing: item.name }), doc);
  }
}

function loseEverything(play: Play, doc: Doc): void {
  const [purse, gear] = [purseOf(doc), carriedBy(doc)];
  if (worthOf(purse)) {
    addCoins(play, doc, Object.fromEntries(COINS.map((coin) => [coin, -purse[coin]])));
    const things = purseInWords(purse, houseRules(play.campaign));
    play.note(say("PRIMROSE.Loss.Things", { name: doc.name, things }), doc);
  }
  if (!worthOf(purse) || gear.length) takeAway(play, doc, gear);
}

export function delverLoses(play: Play, doc: Doc, loss: Loss): void {
  const worn = armourOf(doc).filter(({ system }) => system.equipped && system.kind !== "shield");
  notingSpeed(play, [doc], () => {
    if (loss.of === "slot") emptySlot(play, doc, loss.slot);
    else if (loss.of === "hand") loseHand(play, doc);
    else if (loss.of === "armour") takeAway(play, doc, worn);
    else loseEverything(play, doc);
  });
}
