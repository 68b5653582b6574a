import type { Play } from "../common/play.ts";
import type { Doc, Ref } from "../common/world.ts";
import { characterOf, type Lasting, type LastingKind } from "./character.ts";

export function lastingOf(doc: Doc | undefined, kind: LastingKind): Lasting[] {
  return characterOf(doc)?.lasting.filter((entry) => entry.kind === kind) ?? [];
}

export function addLasting(play: Play, who: Ref, kind: LastingKind, details: Partial<Lasting> = {}): Lasting {
  const entry = { text: "", key: "", uuid: "", name: "", ...details, id: play.newId(), kind, since: play.draft.time };
  play.draft.apply({ op: "addEntry", uuid: who.uuid, path: "lasting", entry });
  return entry;
}

export function removeLasting(play: Play, who: Ref, entry: Lasting): void {
  play.draft.apply({ op: "removeEntry", uuid: who.uuid, path: "lasting", entry });
}

/** For a kind of which she has one at a time. */
export function replaceLasting(play: Play, who: Ref, kind: LastingKind, details: Partial<Lasting>): void {
  for (const old of lastingOf(play.draft.read(who.uuid), kind)) removeLasting(play, who, old);
  addLasting(play, who, kind, details);
}
