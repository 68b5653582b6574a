import type { Checks } from "./self-check/check.ts";
import type { Scratch } from "./self-check/scratch.ts";
import type { MirroredStatus, Subject, Tool } from "./subject.ts";
import type { Deed } from "./windows/actor-sheet.ts";

export interface Drop<Dropped> {
  actor: Actor.Implementation;
  dropped: Dropped;
  event: DragEvent;
  isEditable: boolean;
}

/** What one part of a game adds to Foundry, and to that game's sheets. */
export interface Feature {
  /** Runs at `init`. */
  register?(): void;
  /** Runs at `ready`. */
  ready?(): void;
  partials?: Record<string, string>;
  tools?: Tool[];
  statuses?: MirroredStatus[];
  /** Sheet actions for the actor's owners, by `data-action`. */
  deeds?: Record<string, Deed>;
  /** Sheet actions for anyone who can see the sheet. Their controls must be links, since buttons are disabled. */
  openDeeds?: Record<string, Deed>;
  /** What its partials read. It is asked for every sheet, with the tab that is showing. */
  context?(actor: Actor.Implementation, tab: string): object | undefined;
  /** Runs when a sheet opens, for events other than clicks. */
  listen?(actor: Actor.Implementation, sheet: HTMLElement): void;
  /** Returns nothing for a drop that is not its own. */
  dropItem?(drop: Drop<Item.Implementation>): Promise<unknown> | undefined;
  dropActor?(drop: Drop<Actor.Implementation>): Promise<unknown> | undefined;
  dropTable?(drop: Drop<RollTable.Implementation>): Promise<unknown> | undefined;
  selfChecks?(): Promise<Checks<Scratch>>;
}

/** What features add to their subject. */
export function gathered(features: Feature[]): Pick<Subject, "register" | "ready" | "partials" | "statuses" | "tools"> {
  return {
    register() {
      for (const feature of features) feature.register?.();
    },
    ready() {
      for (const feature of features) feature.ready?.();
    },
    partials: Object.fromEntries(features.flatMap(({ partials = {} }) => Object.entries(partials))),
    statuses: features.flatMap(({ statuses = [] }) => statuses),
    tools: features.flatMap(({ tools = [] }) => tools),
  };
}
