import type { Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { say } from "../../common/text.ts";
import { refTo, type Ref } from "../../common/world.ts";
import { adventurerOf, shiftPoints } from "../adventurer.ts";
import { concentrate, concentrationOf } from "../adventurers/concentration.ts";
import { singleOut } from "../adventurers/stacks.ts";
import { isBuiltIn } from "../augments/body.ts";
import { drop, gearById, heldBy } from "../challenge/arms.ts";
import { disengage } from "../challenge/positions.ts";
import { enterRound, requireFigure, type Figure } from "../challenge/state.ts";
import type { Blow } from "../challenge/weapon-traits.ts";
import { giveEffect, type Effect } from "../effects.ts";
import { gearOf, isUsable, notch, type Gear } from "../items.ts";

/** What a hit can do besides a Wound. */

export function afflict(play: Play, target: Figure, effect: Effect, source = ""): void {
  const doc = play.require(target.id);
  giveEffect(play, doc, effect, source);
  if (effect === "root" || effect === "trip") disengage(play, target);
  if (effect === "disrupt" && concentrationOf(doc)) concentrate(play, doc);
}

export function sapLore(play: Play, { target: { doc } }: Blow): void {
  if (adventurerOf(doc)) shiftPoints(play, doc, "lore", -1);
}

export const notchObject = defineSequel<{ who: Ref; count: number }>(
  "tarot.notchObject",
  (play, { who, count }, { option }) => {
    const doc = play.find(who);
    const item = doc && gearById(doc, option);
    if (item) notch(play, doc, singleOut(play, doc, item), count);
  },
);

/** Something that her target holds or wears. What is packed away is out of reach. */
export function askWhichObject(play: Play, { by, target: { doc }, weapon }: Blow, count: number): void {
  if (weapon?.mode !== "object") return;
  const objects = gearOf(doc).filter(({ system }) => system.at !== "pack" && system.durability > 0 && isUsable(system));
  const values = { name: doc.name, count };
  if (!objects.length) play.note(say("PRIMROSE.Arms.Note.NoObject", values));
  else
    play.ask({
      prompt: say("PRIMROSE.Arms.WhichObject", values),
      choosers: [refTo(by.doc)],
      wants: "one",
      options: objects.map(({ _id, name }) => ({ id: _id, label: name })),
      next: notchObject.with({ who: refTo(doc), count }),
    });
}

function looselyHeld({ doc }: Figure): Held<Gear>[] {
  return heldBy(doc).filter((item) => !isBuiltIn(doc, item));
}

export const tearAway = defineSequel<string>("tarot.tearAway", (play, id, { values }) => {
  enterRound(play);
  const target = requireFigure(play, id);
  for (const item of looselyHeld(target)) if (values[item._id]) drop(play, target, item);
});

/** No sheet says what a thing is made of, so the table does. */
export function askWhatIsMetal(play: Play, { by, target, weapon }: Blow): void {
  if (weapon?.mode !== "attract") return;
  const [held, { name }] = [looselyHeld(target), target.doc];
  if (!held.length) play.note(say("PRIMROSE.Challenge.Note.Disarmed", { name }));
  else
    play.ask({
      prompt: say("PRIMROSE.Arms.WhatIsMetal", { name }),
      choosers: [refTo(by.doc)],
      wants: "one",
      options: [{ id: "tear", label: say("PRIMROSE.Arms.TearAway") }],
      fields: held.map((item) => ({ id: item._id, label: item.name, type: "checkbox", initial: true })),
      next: tearAway.with(target.id),
    });
}
