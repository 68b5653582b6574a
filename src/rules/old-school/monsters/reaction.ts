import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import type { Audience } from "../../common/audience.ts";
import { chanceOnTwoDice } from "../../common/dice.ts";
import { uuid } from "../../common/input.ts";
import { sum } from "../../common/numbers.ts";
import { totalOf, type Modifier, type Tone } from "../../common/parts.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { lookUp } from "../abilities.ts";
import { delverOf } from "../delver.ts";
import { counted, typed, typedModifier } from "../modifiers.ts";

/** From worst to best, each with the highest total that gives it. */
export const REACTIONS = [
  { id: "attacks", top: 2, tone: "bad" },
  { id: "unfriendly", top: 5, tone: "bad" },
  { id: "neutral", top: 8, tone: "mixed" },
  { id: "indifferent", top: 11, tone: "mixed" },
  { id: "friendly", top: Infinity, tone: "good" },
] as const satisfies { id: string; top: number; tone: Tone }[];

export type Reaction = (typeof REACTIONS)[number];

export function reactionTo(total: number): Reaction {
  return REACTIONS.find(({ top }) => total <= top) ?? REACTIONS[0];
}

export function chanceOfReaction(reaction: Reaction, modifier: number): number {
  return chanceOnTwoDice((total) => reactionTo(total + modifier) === reaction);
}

/** Someone from another game has no Charisma, and so adds nothing. */
export function charismaOf(speaker: Doc | undefined): Modifier | undefined {
  const delver = delverOf(speaker);
  if (!speaker || !delver) return undefined;
  const source = say("PRIMROSE.Reaction.Charisma", { name: speaker.name });
  return { value: lookUp("slightModifier", delver.abilities.cha), source };
}

/** Puts the dice and the outcome on the card. With an audience, the dice are secret too. */
export async function rollReaction(play: Play, modifiers: Modifier[], audience?: Audience): Promise<Reaction["id"]> {
  const bonus = totalOf(modifiers);
  const faces = await play.dice.roll({ count: 2, sides: 6, bonus, secret: !!audience });
  const total = sum(faces) + bonus;
  const { id, tone } = reactionTo(total);
  const [label, text] = [say(`PRIMROSE.Reaction.Name.${id}`), say(`PRIMROSE.Reaction.Meaning.${id}`)];
  show(play, { type: "dice", label: say("PRIMROSE.Reaction.Title"), faces, total, modifiers, audience });
  show(play, { type: "outcome", tone, label, text, audience });
  return id;
}

/** Its home is whoever has been met. */
export const react = defineProcedure(v.object({ speaker: v.optional(uuid), ...typedModifier }), {
  id: "old-school.react",

  async start(play, input) {
    const speaker = input.speaker ? play.require(input.speaker) : undefined;
    const { name } = play.home;
    const detail = speaker ? say("PRIMROSE.Reaction.Meets", { name, speaker: speaker.name }) : name;
    const title = announce(play, say("PRIMROSE.Reaction.First"), "systems/primrose/icons/conversation.svg", detail);
    await rollReaction(play, counted([charismaOf(speaker), typed(input)]));
    return title;
  },

  describe: describeAnnouncement,
});
