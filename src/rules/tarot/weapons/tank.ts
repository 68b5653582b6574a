import type { Choice, SequelCall } from "../../common/choice.ts";
import type { Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { say, type Text } from "../../common/text.ts";
import { refTo, type Doc, type Ref } from "../../common/world.ts";
import { adventurerOf, denizenOf, setCondition } from "../adventurer.ts";
import type { Gear } from "../items.ts";
import { hasTrait } from "../traits.ts";

export const EXPLODES = "explodes";

/** Nothing that she carries blows up until the GM says so. */
export function confirmation(prompt: Text, next: SequelCall): Omit<Choice, "id"> {
  const options = [EXPLODES, "spared"].map((id) => ({ id, label: say(`PRIMROSE.Arms.Confirm.${id}`) }));
  return { prompt, choosers: ["gm"], wants: "one", options, next };
}

/** A denizen has no conditions, and loses all its Health. */
export function fell(play: Play, doc: Doc, condition: "deathsDoor" | "dead"): void {
  if (adventurerOf(doc)) setCondition(play, doc, condition, true);
  else if (play.draft.add({ uuid: doc.uuid, path: "health.value", by: -(denizenOf(doc)?.health.value ?? 0) }))
    play.note(say("PRIMROSE.Wound.Note.Falls", { name: doc.name }), doc);
}

export const tankExplodes = defineSequel<{ who: Ref; item: string }>(
  "tarot.tankExplodes",
  (play, { who, item }, { option }) => {
    const doc = play.find(who);
    if (!doc || option !== EXPLODES) return;
    play.note(say("PRIMROSE.Arms.Note.Explodes", { name: doc.name, item }), doc);
    fell(play, doc, "deathsDoor");
  },
);

export function threatenTank(play: Play, owner: Ref, { name: item, system }: Held<Gear>): void {
  if (!hasTrait(system, "tank")) return;
  const prompt = say("PRIMROSE.Arms.Confirm.Tank", { name: owner.name, item });
  play.ask(confirmation(prompt, tankExplodes.with({ who: refTo(owner), item })));
}
