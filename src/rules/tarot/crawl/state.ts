import type { Play } from "../../common/play.ts";
import { isAway } from "../../common/presence.ts";
import { Refusal, say, type Text } from "../../common/text.ts";
import { tableIn, type Doc, type World } from "../../common/world.ts";
import { adventurerOf } from "../adventurer.ts";
import { requireTable } from "../decks.ts";

/** In minutes. The game leaves a watch's length to the table, and the world clock needs one. */
export const WATCH_LENGTHS = [10, 30, 60, 120, 240, 480] as const;
export const USUAL_WATCH = 60;

type Mark = { id: string };

/** Something that doubles every draw for as long as it lasts. The GM's own has no name, and only a crowd has a `count`. */
export type Din = Mark & { name: string; count: number };

/** What the Table keeps of the crawl. */
export type Crawl = {
  /** The UUIDs of the GM's tables. Blank takes the one that is shipped. */
  meatgrinder: string;
  hangover: string;
  watch: number;
  /** By the world clock, or 0. It is kept only where Bonds restore Resolve at once. */
  campUntil: number;
  /** The rows that have been used, on any Meatgrinder. */
  crossed: Mark[];
  dins: Din[];
  /** By UUID: who missed her last meal, and who is Blind for want of light. */
  hungry: Mark[];
  benighted: Mark[];
};

type Listing = "crossed" | "dins" | "hungry" | "benighted";

const FRESH: Crawl = {
  meatgrinder: "",
  hangover: "",
  watch: USUAL_WATCH,
  campUntil: 0,
  crossed: [],
  dins: [],
  hungry: [],
  benighted: [],
};

export function crawlIn(world: World): Crawl {
  return { ...FRESH, ...(tableIn(world)?.system.crawl as Crawl | undefined) };
}

/** The din that follows the guild about, if one does. */
export function crowdIn(world: World): Din | undefined {
  return crawlIn(world).dins.find(({ count }) => count > 0);
}

export function crowdName({ name, count }: Din): Text {
  return say("PRIMROSE.Crawl.Crowd", { name, count });
}

/** Why nothing can be done that needs stealth, quiet or long concentration, if there is a reason. */
export function barToQuiet(world: World): Text | undefined {
  const crowd = crowdIn(world);
  return crowd && say("PRIMROSE.Crawl.TooLoud", { crowd: crowdName(crowd) });
}

export function isListed(world: World, listing: Listing, id: string): boolean {
  return crawlIn(world)[listing].some((entry) => entry.id === id);
}

/** Returns whether it changed. */
export function setListed(play: Play, listing: Listing, entry: Mark | Din, listed: boolean): boolean {
  const { uuid } = requireTable(play);
  return !!play.draft.apply({ op: listed ? "addEntry" : "removeEntry", uuid, path: `crawl.${listing}`, entry });
}

export function takesPart(doc: Doc): boolean {
  return adventurerOf(doc)?.conditions.dead === false && !isAway(doc);
}

/** Every living adventurer who is not away. */
export function guildIn(world: World): Doc[] {
  return world.actors().filter(takesPart);
}

export function requireGuild({ draft }: Play): Doc[] {
  const guild = guildIn(draft);
  if (!guild.length) throw new Refusal("PRIMROSE.Crawl.Refused.Nobody");
  return guild;
}
