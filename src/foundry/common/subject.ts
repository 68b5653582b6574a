import type { StartOptions } from "../../ledger/ledger.ts";
import type { Game } from "../../rules/common/games.ts";
import type { Json } from "../../rules/common/json.ts";
import type { Starter } from "./first-run/starter.ts";
import { isPlayed } from "./games.ts";
import type { Outlook } from "../../rules/common/outlook.ts";
import type { Doc, Ref } from "../../rules/common/world.ts";
import type { SubjectChecks } from "./self-check/check.ts";

/** A status icon that shows a fact on the sheet. */
export interface MirroredStatus {
  id: string;
  name: string;
  img: string;
  /** Nothing for an actor that has no such fact, on whom it is an ordinary marker. */
  isOn(actor: Actor.Implementation): boolean | undefined;
  /** Changes the fact, when someone toggles the icon on a token. */
  toggle(actor: Actor.Implementation, active: boolean): Promise<unknown>;
}

export interface Invited {
  actor: Actor.Implementation;
  terms: Json;
  /** The id of the option that she pressed. */
  option: string;
  replyTo: StartOptions["replyTo"];
  withOptions: boolean;
}

/** A button on the table's bar. */
export interface Tool {
  label: string;
  glyph: string;
  /** On a crowded bar it shows only its glyph. */
  isMinor?: boolean;
  /** Whether this user is offered it now. Without this, everyone is, while its subject's game is played. */
  isOffered?(): boolean;
  open(): Promise<unknown>;
}

/** What one game adds to the system. */
export interface Subject {
  /** The first half of its procedures' ids, and the name of its look. */
  id: string;
  /** The game that it is, or is part of. */
  game: Game;
  /** Runs at `init`. */
  register(): void;
  /** Runs at `ready`, unless the world is of a newer format. */
  ready(): void;
  /** Handlebars partials, by name. */
  partials: Record<string, string>;
  /** A default image for each of its actor and item types. */
  artwork: Record<string, string>;
  statuses: MirroredStatus[];
  tools: Tool[];
  /** Its members join `game.primrose`. */
  api: object;
  /** What it tells the GM's screen. */
  outlook(): Promise<Outlook>;
  selfChecks(): Promise<SubjectChecks>;
  /** For the subject that leads its game: what the set-up and How to play show of it. */
  starter?(): Promise<Starter>;
  /** Starts the action that one of its cards invited. */
  takeUp?(invited: Invited): Promise<unknown>;
  /** Who is in a party or a crew, if the group is one of its own. */
  membersOf?(group: Doc): Ref[] | undefined;
  /** Adds her to a party or a crew, if the group is one of its own. */
  enlist?(group: Actor.Implementation, who: string): Promise<unknown> | undefined;
  /** Makes an NPC from a typed name, and returns her UUID once she exists. */
  introduce?: (name: string, home: string) => Promise<string | undefined>;
}

export const subjects: Subject[] = [];

export function playedSubjects(): Subject[] {
  return subjects.filter((subject) => isPlayed(subject.game));
}

/** A type that is no game's own, such as a module's, always is. */
export function isTypePlayed(type: string): boolean {
  return subjects.every((subject) => !(type in subject.artwork) || isPlayed(subject.game));
}

export function subjectOf(procedure: string): Subject | undefined {
  return subjects.find(({ id }) => procedure.startsWith(`${id}.`));
}
