import type { Gains } from "./gains.ts";
import type { Game } from "./games.ts";
import { afflictionName, type Affliction, type View } from "./hazards.ts";
import type { Tone } from "./parts.ts";
import type { Text } from "./text.ts";
import type { Campaign, Doc, Ref } from "./world.ts";

/** What a subject tells the GM's screen and the recap of a game night. It loads with them, and changes nothing. */

/** A `track` is drawn as pips, and a `bar` as a share of its length. */
export type Gauge = { label: Text; value: number; max: number; shape: "track" | "bar"; tone?: Tone };

export type Reading = { label: Text; value: Text | number; hint: Text };

export type Tag = { text: Text; tone?: Tone };

/** The screen itself adds her statuses, her afflictions and who plays her. */
export type Glance = { calling: Text; gauges: Gauge[]; readings: Reading[]; tags: Tag[] };

export type Timer = {
  id: string;
  what: Text;
  /** By the world clock. Without `from`, it has no length to draw. */
  from?: number;
  at: number;
  /** What happens then. */
  event: "ends" | "begins" | "spoils" | "burnsOut";
  /** Someone has to act on it, so it stays listed once its time has come. */
  fallsDue?: boolean;
};

export type Vantage = View & {
  campaign: Campaign;
  /** A combat has been started in Foundry's tracker. */
  isFighting: boolean;
};

/** A card on which something can still be chosen. If it is not awaited, it has only standing offers. */
export type OpenCard = { procedure: string; home: Ref; isAwaited: boolean };

export interface Outlook {
  game: Game;
  /** Its types of actor. An `extra` has timers, and no tile. */
  cast: Readonly<Partial<Record<string, "character" | "group" | "extra">>>;
  /** These three are asked only of its own cast, but for `timers`, which is asked of the Table too. */
  glance?(view: Vantage, doc: Doc): Glance | undefined;
  timers?(view: Vantage, doc: Doc): Timer[];
  retell?(view: Vantage, doc: Doc, gains: Gains): (Text | false | undefined)[];
  /** Names what the card is part of, if that should outlast the game night. */
  underWay?(view: Vantage, card: OpenCard): Text | undefined;
  /** The recap's last words to the players of these characters. */
  afterword?(view: Vantage, cast: Doc[]): Text | undefined;
}

/** An affliction has one if it has yet to begin, or has an end. */
export function timerOf(affliction: Affliction, time: number): Timer[] {
  const [{ id, start, length }, what] = [affliction, afflictionName(affliction)];
  if (time < start) return [{ id, what, at: start, event: "begins" }];
  return length ? [{ id, what, from: start, at: start + length, event: "ends" }] : [];
}

export function present<Each>(all: readonly (Each | false | undefined)[]): Each[] {
  return all.filter((each): each is Each => !!each);
}

/** For something that runs out, such as hit points. */
export function toneOfShare({ value, max }: { value: number; max: number }): Tone {
  return value * 4 <= max ? "bad" : value * 2 <= max ? "mixed" : "good";
}
