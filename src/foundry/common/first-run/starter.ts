import type { Game } from "../../../rules/common/games.ts";
import type { Part } from "../../../rules/common/parts.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { subjects } from "../subject.ts";

interface Asked {
  /** The setting's key. */
  id: string;
  label: string;
  hint: string;
}

/** One of the few settings that the set-up asks about. Its words are language keys. */
export type Question =
  | (Asked & { isOn(): boolean; switchTo(on: boolean): Promise<unknown> })
  | (Asked & { options: Record<string, string>; chosen(): string; choose(option: string): Promise<unknown> });

/** What a game gives the first evening. Its words are under `PRIMROSE.Game.<id>`. */
export interface Starter {
  id: Game;
  isAdult: boolean;
  emblem: string;
  questions: Question[];
  /** The type of actor that a player plays. */
  type: Actor.SubType;
  isBlank(doc: Doc): boolean;
  /** Opens the builder, on that actor if one is given. */
  build(actor: Actor.Implementation | undefined): Promise<unknown>;
  /** A roll's card, as an illustration. */
  sample: Part[];
  /** The id of a compendium of one journal. */
  rulebook: string;
}

export function loadStarters(): Promise<Starter[]> {
  return Promise.all(subjects.flatMap((subject) => subject.starter?.() ?? []));
}
