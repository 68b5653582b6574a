/** What each actor should hold, by adding up her receipts. Sums do not depend on the order in which steps interleave. */
import type { Change } from "../../src/rules/common/changes.ts";
import { CARDS } from "../../src/rules/tarot/cards.ts";

/** Every number under `system`, outside lists, by path. */
function numbersIn(value: unknown, path = ""): [string, number][] {
  if (typeof value === "number") return [[path, value]];
  if (!value || typeof value !== "object" || Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([key, child]) => numbersIn(child, path ? `${path}.${key}` : key));
}

/** Her numbers, which include her coins, and how many times she has each Item and each tarot card. */
function holdingsOf({ system, items = [] }): Map<string, number> {
  const holdings = new Map(numbersIn(system));
  const things = [...items.map(({ _id }) => `Item ${_id}`), ...(system?.cards ?? []).map(({ id }) => `card ${id}`)];
  for (const thing of things) holdings.set(thing, (holdings.get(thing) ?? 0) + 1);
  return holdings;
}

export class Books {
  readonly #expected = new Map<string, Map<string, number>>();

  open(actor): void {
    this.#expected.set(`Actor.${actor._id}`, holdingsOf(actor));
  }

  enter(changes: Change[]): void {
    for (const change of changes) {
      const { op, uuid, path, item, entry } = change;
      if (change.within || change.on) continue;
      if (op === "add") this.#add(uuid, path, change.by);
      if (op === "set" && typeof change.value === "number") this.#add(uuid, path, change.value - change.was);
      if (path === "cards" && entry) this.#add(uuid, `card ${entry.id}`, op === "addEntry" ? 1 : -1);
      if (item) this.#add(uuid, `Item ${item._id}`, op === "createItem" ? 1 : -1);
      if (op === "moveItem") this.#add(change.to, `Item ${item._id}`, 1);
    }
  }

  check({ actors }): string[] {
    return actors.flatMap((actor) => [...this.#differences(actor), ...strayCards(actor.system ?? {})]);
  }

  #add(uuid: string, thing: string, by: number): void {
    const holdings = this.#expected.get(uuid);
    holdings?.set(thing, (holdings.get(thing) ?? 0) + by);
  }

  #differences(actor): string[] {
    const [expected, held] = [this.#expected.get(`Actor.${actor._id}`)!, holdingsOf(actor)];
    // A number that has never been written is not stored.
    const things = new Set([...held.keys(), ...[...expected.keys()].filter((thing) => thing.includes(" "))]);
    return [...things]
      .map((thing) => ({ thing, has: held.get(thing) ?? 0, due: expected.get(thing) ?? 0 }))
      .filter(({ has, due }) => Math.abs(has - due) > 1e-6)
      .map(({ thing, has, due }) => `${actor.name} has ${has} of ${thing}, and her receipts come to ${due}`);
  }
}

/** A card that is out of its deck is a real one, lies in one place, and is in a hand only during a Challenge. */
function strayCards({ cards = [], challenge }): string[] {
  const real = Object.values(CARDS).flat();
  return cards.flatMap(({ id, place }, index) => {
    const isSound = real.includes(id) && cards.findIndex((card) => card.id === id) === index;
    return isSound && (place === "discard" || challenge?.round) ? [] : [`The card ${id} is astray, in ${place}`];
  });
}
