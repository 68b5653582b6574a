import type { Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { Refusal } from "../../common/text.ts";
import type { World } from "../../common/world.ts";
import { challengeIn, figuresIn, setListed, type Figure, type Lingering } from "../challenge/state.ts";
import { requireTable } from "../decks.ts";
import type { Gear } from "../items.ts";

export type Kind = "cloud" | "fuse" | "afterburn";

export function lingeringIn(world: World, ...kinds: Kind[]): Lingering[] {
  return (challengeIn(world)?.lingering ?? []).filter(({ kind }) => kinds.some((each) => each === kind));
}

export function requireLingering(play: Play, id: string, ...kinds: Kind[]): Lingering {
  const found = lingeringIn(play.draft, ...kinds).find((each) => each.id === id);
  if (!found) throw new Refusal("PRIMROSE.Arms.Refused.Gone");
  return found;
}

export function figuresInside(world: World, { inside }: Lingering): Figure[] {
  return figuresIn(world).filter(({ id }) => inside.includes(id));
}

export function linger(
  play: Play,
  kind: Kind,
  { name, img, system }: Held<Gear>,
  details: Partial<Lingering>,
): Lingering {
  const [item, round] = [JSON.stringify({ name, img, system }), challengeIn(play.draft)?.round ?? 0];
  const entry = { id: play.newId(), kind, item, round, by: "", card: "", value: 0, zone: "", inside: [], ...details };
  setListed(play, "lingering", entry, true);
  return entry;
}

export function forget(play: Play, entry: Lingering): void {
  setListed(play, "lingering", entry, false);
}

/** It keeps its place in the list. */
export function setInside(play: Play, entry: Lingering, inside: string[]): void {
  play.draft.putEntry(requireTable(play).uuid, "challenge.lingering", { ...entry, inside });
}
