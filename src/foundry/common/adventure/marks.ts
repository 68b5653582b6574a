import * as v from "valibot";
import { GAMES } from "../../../rules/common/games.ts";
import { isPlayed } from "../games.ts";

/** What the pack compiler writes on each document of an adventure. */
const Marks = v.object({
  /** The adventure's slug. */
  adventure: v.optional(v.string()),
  /** The only game that has a use for it. */
  game: v.optional(v.picklist(GAMES)),
  /** A character to hand out, with the UUIDs of the parties and crews that she then joins. */
  readyMade: v.optional(v.object({ joins: v.array(v.string()) })),
});

export function marksOf(document: object): v.InferOutput<typeof Marks> {
  const flags: unknown = foundry.utils.getProperty(document, "flags.primrose");
  const parsed = flags ? v.safeParse(Marks, flags) : undefined;
  return parsed?.success ? parsed.output : {};
}

export function servesThisWorld(document: object): boolean {
  const which = marksOf(document).game;
  return !which || isPlayed(which);
}

/** The ready-made characters whom nobody plays yet, in their own order. */
export function unclaimed(): Actor.Implementation[] {
  return game.actors
    .filter((actor) => !!marksOf(actor).readyMade && servesThisWorld(actor) && !actor.hasPlayerOwner)
    .sort((a, b) => a.sort - b.sort);
}
