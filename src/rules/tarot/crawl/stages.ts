import { memosIn, remember, show } from "../../common/announcement.ts";
import type { Choice, Field, Option, SequelCall } from "../../common/choice.ts";
import type { Play, Story } from "../../common/play.ts";
import type { Text } from "../../common/text.ts";
import { refTo, type Doc, type Ref, type World } from "../../common/world.ts";
import { namedCardFields } from "../fate.ts";
import { requireGuild, takesPart } from "./state.ts";

/**
 * A camp or a city is one action that the GM moves through stages. Its choices are derived from the stage and the
 * sheets, so they offer only what is legal now, and close when she moves on.
 */

const [MEMBERS, STAGE, CARD_FIELDS] = ["members", "stage", "cardFields"];

export function gatherGuild(play: Play): Doc[] {
  const guild = requireGuild(play);
  for (const doc of guild) mark(play, MEMBERS, doc);
  for (const field of namedCardFields(play)) remember(play, CARD_FIELDS, field);
  return guild;
}

/** Those who were there at the start, and have not since died or gone away. */
export function membersOf(story: Story, world: World): Doc[] {
  return memosIn(story, MEMBERS)
    .flatMap((uuid) => (typeof uuid === "string" ? (world.read(uuid) ?? []) : []))
    .filter(takesPart);
}

/** Where a card from a real deck is named, if the world had one at the start. */
export function cardFieldsIn(story: Story): Field[] {
  return memosIn(story, CARD_FIELDS) as Field[];
}

export function mark(play: Play, topic: string, { uuid }: Ref): void {
  remember(play, topic, uuid);
}

/** The steps that marked her so. */
export function marksOn(story: Story, topic: string, { uuid }: Ref): string[] {
  return story.facts
    .filter((entry) => memosIn({ ...story, facts: [entry] }, topic).includes(uuid))
    .map(({ step }) => step);
}

export function isMarked(story: Story, topic: string, who: Ref): boolean {
  return memosIn(story, topic).includes(who.uuid);
}

export function enterStage(play: Play, stage: string, text: Text): void {
  remember(play, STAGE, stage);
  show(play, { type: "text", text }, STAGE);
}

export function stageOf(story: Story): string {
  const stage = memosIn(story, STAGE).at(-1);
  return typeof stage === "string" ? stage : "";
}

/** Undoing the step that began a stage undoes all that was chosen in it. */
export function withinStage(story: Story, choices: Choice[]): Choice[] {
  const began = story.facts.findLast((entry) => memosIn({ ...story, facts: [entry] }, STAGE).length);
  return choices.map((choice) => ({ ...choice, needs: [...(choice.needs ?? []), ...(began ? [began.step] : [])] }));
}

export function choiceFor(who: Ref, topic: string, choice: Omit<Choice, "id" | "choosers" | "wants">): Choice {
  return { id: `${topic} ${who.uuid}`, choosers: [refTo(who)], wants: "one", ...choice };
}

/** The GM's way on, which waits for nobody. It rests on all that went before. */
export function wayOn(
  story: Story,
  prompt: Text,
  label: Option["label"],
  next: SequelCall,
  fields: Field[] = [],
): Choice {
  const needs = [...new Set(story.facts.map(({ step }) => step))];
  return {
    id: `leave ${stageOf(story)}`,
    prompt,
    choosers: ["gm"],
    wants: "one",
    options: [{ id: "on", label }],
    fields,
    needs,
    next,
  };
}
