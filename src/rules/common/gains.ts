import { isFieldChange, type Change, type Entry, type FieldChange, type Settable } from "./changes.ts";
import { sum } from "./numbers.ts";
import { listOf, say, type Text } from "./text.ts";
import type { ItemData } from "./world.ts";

/** A longer list ends with how many more there are. */
const MOST_NAMED = 10;

/** What a run of changes, oldest first, came to for one actor. */
export class Gains {
  readonly #uuid: string;
  readonly #changes: readonly Change[];

  constructor(uuid: string, changes: readonly Change[]) {
    this.#uuid = uuid;
    this.#changes = changes;
  }

  gained(path: string): number {
    return sum(this.#amounts(path).filter((by) => by > 0));
  }

  lost(path: string): number {
    return this.gained(path) - this.net(path);
  }

  net(path: string): number {
    return sum(this.#amounts(path));
  }

  /** Those on whom a tally rose. */
  raisedOn(path: string): string[] {
    return this.#at(path).flatMap((change) => (change.op === "add" && change.by > 0 && change.on?.name) || []);
  }

  /** Every value that it was given. */
  settings(path: string): Settable[] {
    return this.#at(path).flatMap((change) => (change.op === "set" ? [change.value] : []));
  }

  /** The entries that were added, and not taken away again. */
  entries(path: string): Entry[] {
    const kept = new Map<string, Entry>();
    for (const change of this.#at(path)) {
      if (change.op === "addEntry") kept.set(change.entry.id, change.entry);
      if (change.op === "removeEntry") kept.delete(change.entry.id);
    }
    return [...kept.values()];
  }

  /** The names of the Items that she ended with and did not begin with, and of those the other way about. */
  items(types: readonly string[]): { got: string[]; gone: string[] } {
    const counts = new Map<string, number>();
    const count = ({ name, type }: ItemData, by: number): void => {
      if (types.includes(type)) counts.set(name, (counts.get(name) ?? 0) + by);
    };
    for (const change of this.#changes) {
      if (change.op === "createItem") count(change.item, 1);
      if (change.op === "deleteItem") count(change.item, -1);
      if (change.op === "moveItem") count(change.item, change.to === this.#uuid ? 1 : -1);
    }
    const named = (sign: number): string[] => [...counts].flatMap(([name, by]) => (by * sign > 0 ? [name] : []));
    return { got: named(1), gone: named(-1) };
  }

  #at(path: string): FieldChange[] {
    return this.#changes.filter(isFieldChange).filter((change) => change.path === path && !change.within);
  }

  #amounts(path: string): number[] {
    return this.#at(path).flatMap((change) => (change.op === "add" ? [change.by] : []));
  }
}

/** A line with a `{count}`, unless that is nothing. */
export function ifAny(key: string, count: number): Text | undefined {
  return count > 0 ? say(key, { count }) : undefined;
}

/** A line with some `{names}`, unless there are none. */
export function ifNamed(key: string, all: readonly Text[]): Text | undefined {
  const names = [...new Set(all)];
  const more = ifAny("PRIMROSE.Recap.More", names.length - MOST_NAMED);
  return names.length ? say(key, { names: listOf(more ? [...names.slice(0, MOST_NAMED), more] : names) }) : undefined;
}

export function belongingsTold(gains: Gains, types: readonly string[]): (Text | undefined)[] {
  const { got, gone } = gains.items(types);
  return [ifNamed("PRIMROSE.Recap.Got", got), ifNamed("PRIMROSE.Recap.Gone", gone)];
}
