import { show } from "../../common/announcement.ts";
import { timeInWords, UNITS } from "../../common/clock.ts";
import type { Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { listOf, say, type Text } from "../../common/text.ts";
import { refTo, type Doc, type Ref } from "../../common/world.ts";
import { personOf } from "../adventurer.ts";
import { counted, useUp } from "../adventurers/stacks.ts";
import { faceOf, valueOf } from "../cards.ts";
import { guildIn, takesPart } from "../crawl/state.ts";
import { drawSuited } from "../decks.ts";
import { namedCardFields, namedIn } from "../fate.ts";
import { gearOf, isUsable, notch } from "../items.ts";
import { hasTrait } from "../traits.ts";
import { contract, type Affliction } from "./afflictions.ts";

const METRES_PER_POINT = 10;

function spoilDrink(play: Play, doc: Doc): void {
  const wet = gearOf(doc).filter(({ system }) => isUsable(system) && hasTrait(system, "watery"));
  const values = { name: doc.name, items: listOf(wet.map((item) => counted(item, item.system.quantity))) };
  play.note(say(wet.length ? "PRIMROSE.Plague.Note.Spoiled" : "PRIMROSE.Plague.Note.NothingWet", values), doc);
  for (const item of wet) {
    if (item.system.durability) notch(play, doc, item, item.system.durability);
    else useUp(play, doc, item, item.system.quantity);
  }
}

/** Her own rations, and the whole guild's if she is with it. Returns whether there were any. */
export function devourRations(play: Play, doc: Doc): boolean {
  const meals = (takesPart(doc) ? guildIn(play.draft) : [doc]).flatMap((owner) =>
    gearOf(owner)
      .filter(({ system }) => system.kind === "ration" && isUsable(system))
      .map((item) => ({ owner, item })),
  );
  for (const { owner, item } of meals) {
    const { quantity } = item.system;
    useUp(play, owner, item, quantity);
    play.note(say("PRIMROSE.Plague.Note.Devoured", { name: owner.name, item: counted(item, quantity) }), owner);
  }
  return meals.length > 0;
}

/** How far it reaches and how long it lasts. */
export function termsOf({ lasts, ends, radius }: Affliction): Text {
  const course = say(`PRIMROSE.Plague.Until.${lasts}`, { time: timeInWords(ends) });
  return radius ? say("PRIMROSE.Plague.Within", { radius, course }) : course;
}

/** Someone of another game has no place for it, and is told of it on the card alone. */
function takeHold(play: Play, doc: Doc, plague: Held<Affliction>, radius = 0): void {
  const { symptom, lasts, days } = plague.system;
  const ends = lasts === "days" ? play.draft.time + days * UNITS.days : 0;
  const system = { ...plague.system, radius, ends, round: "", owed: "" };
  play.note(say("PRIMROSE.Plague.Note.Suffers", { name: doc.name, plague: plague.name, terms: termsOf(system) }), doc);
  if (lasts !== "moment" && personOf(doc)) contract(play, doc, { ...plague, system });

  if (symptom === "spoils") spoilDrink(play, doc);
  if (symptom === "devours" && !devourRations(play, doc)) play.note(say("PRIMROSE.Plague.Note.NoFood"));
}

async function darken(play: Play, doc: Doc, plague: Held<Affliction>, named?: string): Promise<void> {
  const card = await drawSuited(play, named);
  const radius = METRES_PER_POINT * valueOf(card.id);
  show(play, { type: "cards", label: say("PRIMROSE.Plague.Radius", { radius }), faces: [faceOf(card)], modifiers: [] });
  takeHold(play, doc, plague, radius);
}

export const drawReach = defineSequel<{ who: Ref; plague: Held<Affliction> }>(
  "tarot.drawReach",
  (play, { who, plague }, answer) => darken(play, play.require(who.uuid), plague, namedIn(answer)),
);

/** With a real deck, one that needs a card waits for her to name it. */
export async function afflict(play: Play, doc: Doc, written: Held<Affliction>, withHorror = false): Promise<void> {
  const plague = withHorror ? written : { ...written, system: { ...written.system, horror: "" } };
  const { summary, horror, symptom } = plague.system;
  const label = say("PRIMROSE.Plague.Strikes", { plague: plague.name, name: doc.name });
  show(play, { type: "outcome", tone: "bad", label, text: `${summary} ${horror}`.trim() });

  const fields = namedCardFields(play);
  if (symptom !== "darkens") takeHold(play, doc, plague);
  else if (!fields.length) await darken(play, doc, plague);
  else {
    play.ask({
      prompt: say("PRIMROSE.Plague.ReachPrompt"),
      choosers: [refTo(doc)],
      wants: "one",
      options: [{ id: "draw", label: say("PRIMROSE.Fate.Draw") }],
      fields,
      next: drawReach.with({ who: refTo(doc), plague }),
    });
  }
}
