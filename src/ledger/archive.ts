import * as v from "valibot";
import type { Shelf, Slots, SlotWrites, Store } from "./host.ts";
import { SHELF_OUTLINES } from "./outlines.ts";
import type { Action, Edit, Receipt } from "./records.ts";

export const SHELF_SIZES: Readonly<Record<Shelf, number>> = { steps: 100, actions: 100, edits: 30 };

interface Shelved {
  steps: Receipt;
  actions: Action;
  edits: Edit;
}

/** `uuid` names the actor that the record was written to, since tokens and duplicates inherit another's data. */
export interface Filed<Record> {
  uuid: string;
  /** Rises with every write to that actor. */
  order: number;
  record: Record;
}

export function parseSlot(raw: unknown): unknown {
  try {
    return typeof raw === "string" ? JSON.parse(raw) : undefined;
  } catch {
    return undefined;
  }
}

function parseFiled(shelf: Shelf, raw: unknown): unknown {
  const value = parseSlot(raw);
  return v.is(SHELF_OUTLINES[shelf], value) ? value : undefined;
}

/** A slot's text begins with its stamp, so that it can be dated without being parsed. */
const STAMP = /^\{"at":(\d{1,16}),/;

function stampOf(record: Shelved[Shelf]): number | undefined {
  return "steps" in record ? record.steps.at(-1)?.at : record.at;
}

/** One shelf of one actor, as it was last read. */
interface Reading<Record> {
  slots: Map<string, { raw: unknown; filed: Filed<Record> | undefined }>;
  newestFirst: Filed<Record>[];
  byId: Map<string, Record>;
}

function isCurrent({ slots }: Reading<unknown>, stored: Slots): boolean {
  const names = Object.keys(stored);
  return names.length === slots.size && names.every((name) => slots.get(name)?.raw === stored[name]);
}

/** Parses only the slots that have changed since the last reading. */
function reread<S extends Shelf>(
  uuid: string,
  shelf: S,
  stored: Slots,
  last?: Reading<Shelved[S]>,
): Reading<Shelved[S]> {
  const slots: Reading<Shelved[S]>["slots"] = new Map();
  for (const [name, raw] of Object.entries(stored)) {
    const known = last?.slots.get(name);
    const filed = known?.raw === raw ? known?.filed : (parseFiled(shelf, raw) as Filed<Shelved[S]> | undefined);
    slots.set(name, { raw, filed: filed?.uuid === uuid ? filed : undefined });
  }
  const all = [...slots.values()].map(({ filed }) => filed).filter((filed) => !!filed);
  const byId = new Map(all.toReversed().map(({ record }) => [record.id, record]));
  return { slots, byId, newestFirst: all.sort((a, b) => b.order - a.order) };
}

/** Each actor's recent records, in rings of slots: a write sends one slot, however long her history is. */
export class Archive {
  readonly #store: Store;
  readonly #readings = new Map<string, Reading<unknown>>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** Newest first. */
  list<S extends Shelf>(uuid: string, shelf: S): Filed<Shelved[S]>[] {
    return [...this.#read(uuid, shelf).newestFirst];
  }

  action(home: string, id: string): Action | undefined {
    return this.#read(home, "actions").byId.get(id);
  }

  receipt(uuid: string, step: string): Receipt | undefined {
    return this.#read(uuid, "steps").byId.get(step);
  }

  /** When one of her actions last moved on, or she was last edited by hand. Without any of either, it is -1. */
  lastStamp(uuid: string): number {
    const slots = (["actions", "edits"] as const).flatMap((shelf) => Object.values(this.#store.slots(uuid, shelf)));
    return Math.max(-1, ...slots.map((raw) => (typeof raw === "string" ? Number(STAMP.exec(raw)?.[1] ?? 0) : -1)));
  }

  /** Whether a step has reached its home. An action that is still being played outlasts its first receipts. */
  isApplied({ home, action }: { home: string; action: string }, step: string): boolean {
    return !!this.receipt(home, step) || !!this.action(home, action)?.steps.some(({ id }) => id === step);
  }

  /** The slots to write so as to file these records. The oldest gives way, unless unfinished work has pinned it. */
  file(uuid: string, records: Partial<Shelved>, pinned: ReadonlySet<string> = new Set()): SlotWrites {
    const newest = (shelf: Shelf): number => this.list(uuid, shelf)[0]?.order ?? 0;
    const order = Math.max(newest("steps"), newest("edits")) + 1;
    const writes: SlotWrites = {};
    for (const shelf of ["steps", "actions", "edits"] as const) {
      const record = records[shelf];
      if (!record) continue;
      const text = JSON.stringify({ at: stampOf(record), uuid, order, record });
      writes[shelf] = { [this.#slotFor(uuid, shelf, record.id, pinned)]: text };
    }
    return writes;
  }

  #slotFor(uuid: string, shelf: Shelf, id: string, pinned: ReadonlySet<string>): string {
    const taken = this.#read(uuid, shelf).slots;
    const slots = Array.from({ length: SHELF_SIZES[shelf] }, (_, index) => `s${String(index)}`);
    const claim = (slot: string): number => {
      const filed = taken.get(slot)?.filed;
      if (!filed) return 0;
      if (filed.record.id === id) return -1;
      return pinned.has(filed.record.id) ? Infinity : filed.order;
    };
    return slots.reduce((best, slot) => (claim(slot) < claim(best) ? slot : best));
  }

  #read<S extends Shelf>(uuid: string, shelf: S): Reading<Shelved[S]> {
    const [key, stored] = [`${shelf} ${uuid}`, this.#store.slots(uuid, shelf)];
    const last = this.#readings.get(key) as Reading<Shelved[S]> | undefined;
    const reading = last && isCurrent(last, stored) ? last : reread(uuid, shelf, stored, last);
    this.#readings.set(key, reading);
    return reading;
  }
}
