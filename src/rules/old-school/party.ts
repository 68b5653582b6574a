import type { Play } from "../common/play.ts";
import { Refusal } from "../common/text.ts";
import type { Doc, Ref, World } from "../common/world.ts";
import type { Journey, Referee } from "./travel/journey.ts";

export const PARTY = "party";

/** An entry's `id` is the member's UUID. `mount` is that of the member whom she rides, or blank. */
export type Member = Ref & { id: string; mount: string };

/** A play report. Its text is plain, and `time` is the world clock's when it was filed. */
export type Report = { id: string; author: Ref; title: string; text: string; link: string; time: number };

/** Something that the party is known for. */
export type PartyDeed = { id: string; text: string; good: boolean };

export type Party = {
  deeds: PartyDeed[];
  /** What haggling has settled with this merchant: a percentage on every price, and the deed behind it. 0 is no roll yet. */
  visit: { markup: number; deed: string };
  members: Member[];
  journey: Journey;
  referee: Referee;
  /** Defeated monsters whose XP has not been shared out. An entry's `id` is the monster's UUID. */
  bank: { id: string; name: string; xp: number }[];
  reports: Report[];
  /** The reports that wait for approval. They are listed apart, so that an approval's record holds no copy of the text. */
  unapproved: { id: string }[];
};

export function partyIn(doc: Doc | undefined): Party | undefined {
  return doc?.type === PARTY ? (doc.system as Party) : undefined;
}

export function requireParty(play: Play, uuid: string): { doc: Doc; party: Party } {
  const doc = play.require(uuid);
  const party = partyIn(doc);
  if (!party) throw new Refusal("PRIMROSE.Party.Refused.NotOne", { name: doc.name });
  return { doc, party };
}

/** The party that she belongs to. Nobody is in two. */
export function partyOf(world: World, uuid: string): Doc | undefined {
  return world.actors().find((doc) => partyIn(doc)?.members.some((member) => member.uuid === uuid));
}

/** Those of its members who still exist, whether or not they are alive and with it. */
export function membersOf(world: World, doc: Doc): Doc[] {
  return partyIn(doc)?.members.flatMap(({ uuid }) => world.read(uuid) ?? []) ?? [];
}
