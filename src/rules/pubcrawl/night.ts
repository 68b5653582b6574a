import { momentAt, UNITS } from "../common/clock.ts";
import type { Play } from "../common/play.ts";
import type { Reveller } from "../common/revels.ts";
import { Refusal, say, type Text } from "../common/text.ts";
import { tableIn, type Ref, type World } from "../common/world.ts";
import { requireTable } from "../tarot/decks.ts";

/** What the pubcrawl keeps on the Table. How drunk someone is outlasts the night, so it is kept on her. */

export const [OPENING_HOUR, CLOSING_HOUR] = [18, 2];

/** Its `id` is her UUID. */
export type Crewmate = Ref & {
  id: string;
  /** The pub that she is in, or set out from. */
  at: string;
  /** Where she is heading, or blank, and how many Turns are left of the way. */
  to: string;
  turnsLeft: number;
  /** What is in her glass: `gulps` are left of `full`. */
  drink: string;
  gulps: number;
  full: number;
  /** She began this Turn with alcohol in her glass. */
  carried: boolean;
  /** Alcoholic drinks that she has bought this Turn. */
  bought: number;
  onWater: boolean;
  /** A Turn on water alone has earned her a step back. */
  watered: boolean;
  /** She will spend 1 Resolve for favor on her next Sobriety test. */
  braced: boolean;
  /** In Blackout: "gm", the UUID of the crewmate whose player has her, or blank for her own player. */
  playedBy: string;
};

/** It runs both ways. */
export type Route = { id: string; from: string; to: string; turns: number };

/** For one table of one pub: which of its rows, counted from 0, now answer I to VII. */
export type Lineup = { id: string; rows: number[] };

type Lists = { crew: Crewmate; routes: Route; lineups: Lineup };

export type Night = { [List in keyof Lists]: Lists[List][] } & {
  isOn: boolean;
  /** How many have been played. */
  turns: number;
  /** On the world clock. */
  closes: number;
  /** The ids of the pubs that have been entered tonight. */
  visited: string[];
};

const NO_NIGHT: Night = { isOn: false, turns: 0, closes: 0, visited: [], crew: [], routes: [], lineups: [] };

export function nightIn(world: World): Night {
  return (tableIn(world)?.system.pubcrawl as Night | undefined) ?? NO_NIGHT;
}

export function requireNight({ draft }: Play): Night {
  const night = nightIn(draft);
  if (!night.isOn) throw new Refusal("PRIMROSE.Pubcrawl.Refused.NoNight");
  return night;
}

export function setNight(play: Play, fields: Partial<Night>): void {
  play.draft.setAll(requireTable(play).uuid, "pubcrawl", fields);
}

export function dropEntry(play: Play, list: keyof Lists, id: string): void {
  play.draft.apply({ op: "removeEntry", uuid: requireTable(play).uuid, path: `pubcrawl.${list}`, entry: { id } });
}

/** Entry by entry, so that undoing one crewmate's step leaves the others' alone. */
export function putEntry<List extends keyof Lists>(play: Play, list: List, entry: Lists[List]): void {
  play.draft.putEntry(requireTable(play).uuid, `pubcrawl.${list}`, entry);
}

/** She comes from another game than the pubcrawl's own. */
export function isVisitor(reveller: Reveller | undefined): boolean {
  return !!reveller && reveller.game !== "tarot";
}

/** Under the names that they have now, and without anyone who was deleted. */
export function crewIn(world: World): Crewmate[] {
  const crew = nightIn(world).crew.filter(({ uuid }) => world.read(uuid));
  return crew.map((mate) => ({ ...mate, name: world.read(mate.uuid)?.name ?? mate.name }));
}

export function crewmateIn(world: World, uuid: string): Crewmate | undefined {
  return nightIn(world).crew.find(({ id }) => id === uuid);
}

export function requireCrewmate(play: Play, { uuid, name }: Ref): Crewmate {
  requireNight(play);
  const mate = crewmateIn(play.draft, uuid);
  if (!mate) throw new Refusal("PRIMROSE.Pubcrawl.Refused.NotInCrew", { name });
  return { ...mate, name };
}

/** It does nothing to someone who has left the crew. */
export function alter(play: Play, { uuid }: Ref, changes: Partial<Crewmate>): void {
  const mate = crewmateIn(play.draft, uuid);
  const fields = Object.keys(changes) as (keyof Crewmate)[];
  if (mate && fields.some((field) => mate[field] !== changes[field])) putEntry(play, "crew", { ...mate, ...changes });
}

/** The first time, at or after `time`, that the clock strikes this hour. */
export function nextStroke(time: number, hour: number): number {
  const offset = hour * UNITS.hours;
  return Math.ceil((time - offset) / UNITS.days) * UNITS.days + offset;
}

export function isLastCall({ closes }: Night, time: number): boolean {
  return time >= closes - UNITS.hours;
}

/** "18:00". */
export function hourInWords(time: number): Text {
  const { hour, minute } = momentAt(time);
  return say("PRIMROSE.Pubcrawl.Hour", {
    hour: String(hour).padStart(2, "0"),
    minute: String(minute).padStart(2, "0"),
  });
}
