import type { Play } from "../../common/play.ts";
import { Refusal, say } from "../../common/text.ts";
import type { Doc, Ref } from "../../common/world.ts";
import { PARTY, partyIn, partyOf, type Member } from "../party.ts";

export const MAX_MEMBERS = 40;

function entriesOf(play: Play, party: Ref): Member[] {
  return partyIn(play.draft.read(party.uuid))?.members ?? [];
}

/** Puts her on a mount, or with a blank one on foot. She keeps her place in the list. */
export function setMount(play: Play, party: Ref, entry: Member, mount: string): void {
  play.draft.putEntry(party.uuid, "members", { ...entry, mount });
}

/** Takes her out of her party, even if she has been deleted, and puts her riders on foot. Returns whether she was in one. */
export function leave(play: Play, who: Ref, party: Ref | undefined = partyOf(play.draft, who.uuid)): boolean {
  const entry = party && entriesOf(play, party).find(({ uuid }) => uuid === who.uuid);
  if (!party || !entry) return false;
  for (const rider of entriesOf(play, party)) {
    if (rider.mount === who.uuid) setMount(play, party, rider, "");
  }
  play.draft.apply({ op: "removeEntry", uuid: party.uuid, path: "members", entry });
  play.note(say("PRIMROSE.Members.Note.Left", { name: who.name, party: party.name }), party);
  return true;
}

/** She leaves any other party first. Returns false if she was in this one already. */
export function join(play: Play, party: Ref, who: Doc): boolean {
  if (who.type === PARTY) throw new Refusal("PRIMROSE.Members.Refused.NoTraveller", { name: who.name });
  const entries = entriesOf(play, party);
  if (entries.some(({ uuid }) => uuid === who.uuid)) return false;
  if (entries.length >= MAX_MEMBERS) {
    throw new Refusal("PRIMROSE.Members.Refused.Full", { party: party.name, limit: MAX_MEMBERS });
  }
  leave(play, who);
  const entry: Member = { id: who.uuid, uuid: who.uuid, name: who.name, mount: "" };
  play.draft.apply({ op: "addEntry", uuid: party.uuid, path: "members", entry });
  play.note(say("PRIMROSE.Members.Note.Joined", { name: who.name, party: party.name }), party);
  return true;
}
