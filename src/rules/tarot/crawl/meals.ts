import type { Choice, Option } from "../../common/choice.ts";
import type { Held } from "../../common/items.ts";
import type { Play, Story } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { say } from "../../common/text.ts";
import { refTo, type Doc, type Ref, type World } from "../../common/world.ts";
import { isDown, setCondition } from "../adventurer.ts";
import { useUp } from "../adventurers/stacks.ts";
import { gearOf, isUsable, type Gear } from "../items.ts";
import { FED, UNFED } from "./camp-action.ts";
import { choiceFor, isMarked, mark, membersOf } from "./stages.ts";
import { isListed, setListed } from "./state.ts";

function rationOf(doc: Doc): Held<Gear> | undefined {
  return gearOf(doc).find(({ system }) => system.kind === "ration" && isUsable(system));
}

/** Someone at Death's Door is past eating. */
function yetToEat(story: Story, world: World): Doc[] {
  return membersOf(story, world).filter(
    (doc) => !isDown(doc) && !isMarked(story, FED, doc) && !isMarked(story, UNFED, doc),
  );
}

/** Returns whether there was a ration. */
function feed(play: Play, giver: Doc, eater: Ref): boolean {
  const ration = rationOf(giver);
  if (!ration) return false;
  useUp(play, giver, ration);
  mark(play, FED, eater);
  const key = giver.uuid === eater.uuid ? "PRIMROSE.Camp.Note.Eats" : "PRIMROSE.Camp.Note.Feeds";
  play.note(say(key, { name: giver.name, eater: eater.name, item: ration.name }), giver);
  return true;
}

function goHungry(play: Play, doc: Doc): void {
  mark(play, UNFED, doc);
  play.note(
    say(isListed(play.draft, "hungry", doc.uuid) ? "PRIMROSE.Camp.Note.Starves" : "PRIMROSE.Camp.Note.Hungry", {
      name: doc.name,
    }),
    doc,
  );
  setCondition(play, doc, "stressed", true);
}

const dine = defineSequel<Ref>("tarot.dine", (play, who, { option }) => {
  const doc = play.require(who.uuid);
  if (option !== "eat" || !feed(play, doc, doc)) goHungry(play, doc);
});

const share = defineSequel<Ref>("tarot.shareRation", (play, who, { option }) => {
  feed(play, play.require(who.uuid), play.require(option));
});

export function mealChoices(story: Story, world: World): Choice[] {
  const diners = yetToEat(story, world);
  const meals = diners.map((doc) => {
    const eat: Option[] = rationOf(doc) ? [{ id: "eat", label: say("PRIMROSE.Camp.Eat") }] : [];
    const prompt = say(eat.length ? "PRIMROSE.Camp.MealPrompt" : "PRIMROSE.Camp.NoRation");
    return choiceFor(doc, "meal", {
      prompt,
      options: [...eat, { id: "fast", label: say("PRIMROSE.Camp.Fast") }],
      next: dine.with(refTo(doc)),
    });
  });
  const options = diners
    .filter((doc) => !rationOf(doc))
    .map(({ uuid, name }) => ({ id: uuid, label: say("PRIMROSE.Camp.Feed", { name }) }));
  const givers = options.length ? membersOf(story, world).filter(rationOf) : [];
  const prompt = (doc: Doc): Choice["prompt"] => say("PRIMROSE.Camp.SharePrompt", { name: doc.name });
  return [
    ...meals,
    ...givers.map((doc) =>
      choiceFor(doc, "share", { prompt: prompt(doc), options, standing: true, next: share.with(refTo(doc)) }),
    ),
  ];
}

/** Whoever has not answered eats if she can. Returns those who have now missed two meals running. */
export function clearAway(play: Play): Doc[] {
  const { story, draft } = play;
  const missed = new Set(membersOf(story, draft).flatMap((doc) => (isMarked(story, UNFED, doc) ? [doc.uuid] : [])));
  for (const doc of yetToEat(story, draft)) {
    if (feed(play, doc, doc)) continue;
    goHungry(play, doc);
    missed.add(doc.uuid);
  }
  const awake = membersOf(story, draft).filter((doc) => !isDown(doc));
  const starving = awake.filter(({ uuid }) => missed.has(uuid) && isListed(draft, "hungry", uuid));
  for (const { uuid } of awake) setListed(play, "hungry", { id: uuid }, missed.has(uuid));
  return starving;
}

export const mealSequels = [dine, share];
