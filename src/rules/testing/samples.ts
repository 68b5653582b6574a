import { actorUuid, type Doc } from "../common/world.ts";
import { uuid } from "../common/input.ts";
import type { Table } from "../../ledger/testing/table.ts";
import { ACTIONS } from "../tarot/challenge/actions.ts";

/** Every `id`, `_id` and `slug` at any depth. */
function idsIn(value: unknown): string[] {
  if (!value || typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, child]) =>
    typeof child === "string" && ["id", "_id", "slug"].includes(key) ? [child] : idsIn(child),
  );
}

const checksOf = (schema) => schema.pipe?.flatMap((each) => (each.pipe ? checksOf(each) : [each])) ?? [];
const limitOf = (schema, type: string) => checksOf(schema).find((check) => check.type === type)?.requirement;
const isUuid = (schema) => schema === uuid || schema.pipe?.[0] === uuid;

/** Makes up input from a procedure's own schema. It names things in the world, hers and anyone else's. */
export class Sampler {
  readonly #table: Table;
  readonly #home: Doc;
  readonly #actors: Doc[];

  constructor(table: Table, home: Doc) {
    this.#table = table;
    this.#home = home;
    this.#actors = Object.values(table.server.state.actors).map(({ doc }) => doc);
  }

  sample(schema, key = ""): unknown {
    const random = (limit: number) => this.#table.random(limit);
    const several = <T>(make: () => T) => Array.from({ length: limitOf(schema, "length") ?? 1 + random(2) }, make);
    if (isUuid(schema)) return this.#pick(this.#actors).uuid;
    switch (schema.type) {
      case "object":
      case "loose_object":
        return Object.fromEntries(
          Object.entries(schema.entries).map(([name, each]) => [name, this.sample(each, name)]),
        );
      case "optional":
        return random(3) ? undefined : this.sample(schema.wrapped, key);
      case "nullable":
        return random(2) ? null : this.sample(schema.wrapped, key);
      case "array":
        return several(() => this.sample(schema.item, key));
      case "record":
        return Object.fromEntries(several(() => [this.sample(schema.key, key), this.sample(schema.value, key)]));
      case "union":
      case "variant":
        return this.sample(this.#pick(schema.options), key);
      case "picklist":
        return this.#pick(schema.options);
      case "literal":
        return schema.literal;
      case "boolean":
        return !random(2);
      case "number": {
        const least = Math.max(limitOf(schema, "min_value") ?? 0, -1);
        return Math.min(least + random(4), limitOf(schema, "max_value") ?? Infinity);
      }
      case "string":
        return limitOf(schema, "regex") ? this.#table.nextId() : (this.#pick(this.#wordsFor(key)) ?? "Something");
      default: {
        // What a schema leaves unknown is a whole Item.
        const type = this.#pick([...new Set(this.#table.catalogue.map((item) => item.type))]);
        return this.#pick(this.#table.catalogue.filter((item) => item.type === type));
      }
    }
  }

  #wordsFor(key: string): string[] {
    const [table, ship] = ["Table", "Ship"].map((name) => this.#actors.find((each) => each.uuid === actorUuid(name)));
    const slugs = (isWanted) => this.#table.catalogue.filter(isWanted).map(({ system }) => system.slug);
    const itemsOf = (doc?: Doc) => doc?.items.map(({ _id }) => _id) ?? [];
    if (key === "action") return ACTIONS.map(({ id }) => id);
    if (key === "card") return table.system.cards.flatMap(({ id, place }) => (place === "discard" ? [] : [id]));
    if (key === "pub" || key === "drink") return key === "pub" ? itemsOf(table) : idsIn(table.items);
    if (key === "type") return ["delverGear"];
    if (key === "slug") return slugs(({ type }) => type === "delverGear");
    if (["sea", "good", "class"].includes(key)) return slugs(({ type }) => type.toLowerCase().includes(key));
    return this.#pick([
      ...[
        itemsOf(this.#home),
        itemsOf(this.#home),
        itemsOf(this.#home),
        itemsOf(ship),
        itemsOf(this.#pick(this.#actors)),
      ],
      ...[idsIn(this.#home.system), idsIn(table.system), slugs(() => true), [""]],
    ]);
  }

  #pick<T>(list: readonly T[]): T {
    return list[this.#table.random(list.length)];
  }
}

const JUNK = [null, true, -1, 0.5, 1e21, "", "__proto__", "a.b", "x".repeat(5000), [], [null], {}, { length: 3 }];

/** A copy with one value, at any depth, replaced by junk or left out. */
export function spoiled(value: unknown, random: (limit: number) => number): unknown {
  const keys = value && typeof value === "object" ? Object.keys(value) : [];
  if (!keys.length || !random(6)) return JUNK[random(JUNK.length + 1)];
  const key = keys[random(keys.length)];
  return Object.assign(structuredClone(value), { [key]: spoiled(value[key], random) });
}
