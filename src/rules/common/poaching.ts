import type { Play } from "./play.ts";
import { Refusal } from "./text.ts";
import type { Ref } from "./world.ts";

/** To take someone out of a party or a crew, the asker must own either her or the one that she leaves. */
export function refusePoaching(play: Play, who: Ref, from: Ref | undefined): void {
  if (!from || play.owns(who.uuid) || play.owns(from.uuid)) return;
  throw new Refusal("PRIMROSE.Refused.Poaching", { name: who.name, from: from.name });
}
