import * as v from "valibot";
import { line, nonEmptyLine } from "./input.ts";
import type { Play } from "./play.ts";
import { defineProcedure } from "./rulebook.ts";
import { Refusal, say } from "./text.ts";
import type { Doc, World } from "./world.ts";

/** Who plays a character tonight, if anyone does. It is the same in every game. */

export function hasPresence({ system }: Doc): boolean {
  return typeof system.lentTo === "string";
}

/** Whether the switch on her sheet has taken her out of the party's pace, supplies, hazards and shares. */
export function isAway({ system }: Doc): boolean {
  return system.away === true;
}

/** The id of the user to whom she is lent, or blank. */
export function borrowerOf({ system }: Doc): string {
  return typeof system.lentTo === "string" ? system.lentTo : "";
}

/** The UUID of the character whose players also play her: her employer, or the one whose place she took. Or blank. */
export function patronOf({ system }: Doc): string {
  return [system.employer, system.heirTo].find((uuid): uuid is string => typeof uuid === "string" && !!uuid) ?? "";
}

export function employeesOf(world: World, { uuid }: Doc): Doc[] {
  return world.actors().filter(({ system }) => system.employer === uuid);
}

function setAway(play: Play, doc: Doc, away: boolean): void {
  if (isAway(doc) === away) return;
  for (const each of [doc, ...employeesOf(play.draft, doc)]) {
    if (!play.draft.apply({ op: "set", uuid: each.uuid, path: "away", value: away })) continue;
    play.note(say(away ? "PRIMROSE.Presence.Note.Away" : "PRIMROSE.Presence.Note.Back", { name: each.name }), each);
  }
}

function lend(play: Play, doc: Doc, player: { id: string; name: string } | undefined): void {
  const { name, uuid } = doc;
  if (player && borrowerOf(doc) === play.asker.id) throw new Refusal("PRIMROSE.Presence.Refused.Borrowed", { name });
  if (!play.draft.apply({ op: "set", uuid, path: "lentTo", value: player?.id ?? "" })) return;
  const key = player ? "PRIMROSE.Presence.Note.Lent" : "PRIMROSE.Presence.Note.Returned";
  play.note(say(key, { name, player: player?.name ?? "" }), doc);
}

const presenceInput = v.variant("state", [
  v.object({ state: v.picklist(["here", "away"]) }),
  v.object({ state: v.literal("lent"), player: v.object({ id: nonEmptyLine, name: line }) }),
]);

/** A loan is only a fact on her sheet. Ownership is for a GM to change, so a GM's client makes it follow. */
export const setPresence = defineProcedure(presenceInput, {
  id: "common.setPresence",
  start(play, input) {
    const doc = play.require(play.home.uuid);
    if (!hasPresence(doc)) throw new Refusal("PRIMROSE.Presence.Refused.NoCharacter", { name: doc.name });
    lend(play, doc, input.state === "lent" ? input.player : undefined);
    setAway(play, doc, input.state === "away");
    if (!play.draft.changes.length) throw new Refusal("PRIMROSE.Presence.Refused.Already", { name: doc.name });
    return say("PRIMROSE.Presence.Title");
  },
});
