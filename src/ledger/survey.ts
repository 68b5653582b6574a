import { cardKey, isBygone } from "../rules/common/game-night.ts";
import { isAwaited } from "./card-view.ts";
import type { Context } from "./context.ts";
import { noting } from "./noting.ts";
import { hasLapsed, openPlaces, type Place } from "./places.ts";
import type { Action } from "./records.ts";

export type Dated = { uuid: string; stamp: number };

/** A spoilt record has no `places`. It is listed so that the GM can close it, and hides none of the others. */
export type Awaited = { action: Action; places?: Place[]; fault?: unknown };

function newestFirst(a: Action, b: Action): number {
  return (b.steps[0]?.at ?? 0) - (a.steps[0]?.at ?? 0);
}

/**
 * Looks over every actor's records, and remembers what it found until it is told that she has changed.
 * An actor who has not played since the last game night is dated from her slots' first characters, and never parsed.
 */
export class Survey {
  readonly #stamps = new Map<string, number>();
  readonly #actions = new Map<string, Action[]>();
  /** How often each actor has changed. */
  readonly #changes = new Map<string, number>();
  /** Actions that wait for nobody, with the actors that this rests on and how often each had changed by then. */
  readonly #settled = new WeakMap<Action, [string, number][]>();

  forget(uuid: string): void {
    this.#stamps.delete(uuid);
    this.#actions.delete(uuid);
    this.#changes.set(uuid, this.changesTo(uuid) + 1);
  }

  changesTo(uuid: string): number {
    return this.#changes.get(uuid) ?? 0;
  }

  /** Those who have any records, the last to have played first. */
  dated({ archive }: Context, homes: readonly string[]): Dated[] {
    const dated = homes.map((uuid) => {
      const stamp = this.#stamps.get(uuid) ?? archive.lastStamp(uuid);
      this.#stamps.set(uuid, stamp);
      return { uuid, stamp };
    });
    return dated.filter(({ stamp }) => stamp >= 0).sort((a, b) => b.stamp - a.stamp);
  }

  actionsOn({ archive }: Context, uuid: string): Action[] {
    const actions = this.#actions.get(uuid) ?? archive.list(uuid, "actions").map(({ record }) => record);
    this.#actions.set(uuid, actions);
    return actions;
  }

  /** The actions that no game night has closed. */
  current(context: Context, homes: readonly string[]): Action[] {
    const night = context.gameNight();
    const holdsSpared = (uuid: string): boolean =>
      night.spared.some((key) => key.startsWith(cardKey({ home: { uuid }, id: "" })));
    return this.dated(context, homes)
      .filter(({ uuid, stamp }) => !isBygone(night, { at: stamp }) || holdsSpared(uuid))
      .flatMap(({ uuid }) => this.actionsOn(context, uuid).filter((action) => !hasLapsed(context, action)));
  }

  /** Every action that waits for someone, newest first. */
  awaited(context: Context, homes: readonly string[]): Awaited[] {
    return this.current(context, homes)
      .filter((action) => !this.#settled.get(action)?.every(([uuid, count]) => this.changesTo(uuid) === count))
      .sort(newestFirst)
      .flatMap((action) => this.#look(context, action) ?? []);
  }

  /** A search of the directory is not counted as a reading. It finds who might add to a roll, and nobody waits for that. */
  #look(context: Context, action: Action): Awaited | undefined {
    const reads = new Set<string>();
    try {
      const places = openPlaces(noting(context, reads), action).filter(isAwaited);
      if (places.length) return { action, places };
    } catch (fault) {
      return { action, fault };
    }
    this.#settled.set(
      action,
      [...reads].map((uuid) => [uuid, this.changesTo(uuid)]),
    );
    return undefined;
  }
}
