import { say, type Text } from "../../../rules/common/text.ts";
import type { ItemData } from "../../../rules/common/world.ts";
import { MAX_MODIFIER } from "../../../rules/dungeon-bitches/character.ts";
import { traitsOf } from "../../../rules/dungeon-bitches/move.ts";

export interface Entry {
  id: string;
  label: Text;
}

/** What the control partial reads. It has a `path` and no name, since Foundry's forms cannot save part of a list. */
export interface Control {
  type: "line" | "lines" | "amount" | "tick" | "select";
  path: string;
  label: Text;
  value: string | number | boolean;
  entries?: Entry[];
  limit?: number;
}

export function line(path: string, label: Text, value: string): Control {
  return { type: "line", path, label, value };
}

export function lines(path: string, label: Text, value: string): Control {
  return { type: "lines", path, label, value };
}

export function amount(path: string, label: Text, value: number): Control {
  return { type: "amount", path, label, value, limit: MAX_MODIFIER };
}

export function tick(path: string, label: Text, value: boolean): Control {
  return { type: "tick", path, label, value };
}

/** A value that is not among the entries is shown as missing, and stays until she picks another. */
export function select(path: string, label: Text, value: string, offered: Entry[]): Control {
  const missing = offered.some(({ id }) => id === value) ? [] : [{ id: value, label: say("PRIMROSE.Homebrew.Gone") }];
  return { type: "select", path, label, value, entries: [...missing, ...offered] };
}

/** `prefix` and an id make a language key. */
export function entries(prefix: string, ids: readonly string[]): Entry[] {
  return ids.map((id) => ({ id, label: say(prefix + id) }));
}

export function moveEntries(moves: ItemData[]): Entry[] {
  return moves.map((move) => ({ id: traitsOf(move).slug, label: move.name }));
}

export function moveOrNone(path: string, label: Text, value: string, moves: ItemData[]): Control {
  return select(path, label, value, [{ id: "", label: say("PRIMROSE.Homebrew.None") }, ...moveEntries(moves)]);
}
