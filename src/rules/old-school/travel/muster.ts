import * as v from "valibot";
import { line, uuid } from "../../common/input.ts";
import type { Play } from "../../common/play.ts";
import { refusePoaching } from "../../common/poaching.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { TABLE, type Doc } from "../../common/world.ts";
import { bodyOf, isDead } from "../fighter.ts";
import { monsterOf } from "../monster.ts";
import { PARTY, partyOf, requireParty, type Member } from "../party.ts";
import { join, leave, setMount } from "./membership.ts";

/** The steps that change who is in a party. They post no card, and are undone from its history. */

export function isBeast(doc: Doc | undefined): boolean {
  return !!monsterOf(doc)?.burden;
}

export function mayRide(doc: Doc): boolean {
  return !!bodyOf(doc) && !isBeast(doc);
}

/** A member's numbers show on the party's sheet, and its rests heal her, so only a GM brings in one of her monsters. */
export function mayEnlist(doc: Doc, isGM: boolean): boolean {
  return doc.type !== PARTY && doc.type !== TABLE && (isGM || !monsterOf(doc) || isBeast(doc));
}

function requireMember(play: Play, member: string): Member {
  const { doc, party } = requireParty(play, play.home.uuid);
  const entry = party.members.find((candidate) => candidate.uuid === member);
  if (!entry) throw new Refusal("PRIMROSE.Members.Refused.NotIn", { party: doc.name });
  return { ...entry, name: play.draft.read(member)?.name ?? entry.name };
}

export const addMember = defineProcedure(v.object({ member: uuid }), {
  id: "old-school.addMember",

  start(play, { member }) {
    const [{ doc: party }, doc] = [requireParty(play, play.home.uuid), play.require(member)];
    const [{ name }, other] = [doc, partyOf(play.draft, member)];
    if (!mayEnlist(doc, true)) throw new Refusal("PRIMROSE.Members.Refused.NoTraveller", { name });
    if (!mayEnlist(doc, play.asker.isGM)) throw new Refusal("PRIMROSE.Members.Refused.GMsMonster", { name });
    refusePoaching(play, doc, other);
    if (!join(play, party, doc)) throw new Refusal("PRIMROSE.Members.Refused.Already", { name, party: party.name });
    if (other) play.warnings.push(say("PRIMROSE.Members.Poached", { name, party: other.name }));
    return say("PRIMROSE.Members.Title");
  },
});

export const removeMember = defineProcedure(v.object({ member: uuid }), {
  id: "old-school.removeMember",

  start(play, { member }) {
    leave(play, requireMember(play, member), play.home);
    return say("PRIMROSE.Members.Title");
  },
});

/** With a blank mount she gets down. */
export const ride = defineProcedure(v.object({ member: uuid, mount: line }), {
  id: "old-school.ride",

  start(play, { member, mount }) {
    const entry = requireMember(play, member);
    const beast = mount ? play.require(requireMember(play, mount).uuid) : undefined;
    const names = { name: entry.name, mount: beast?.name ?? "" };
    if (beast && (!isBeast(beast) || isDead(beast) || !mayRide(play.require(member)))) {
      throw new Refusal("PRIMROSE.Members.Refused.CannotRide", names);
    }
    setMount(play, play.home, entry, mount);
    play.note(say(beast ? "PRIMROSE.Members.Note.Rides" : "PRIMROSE.Members.Note.Walks", names), play.home);
    return say("PRIMROSE.Members.Title");
  },
});
