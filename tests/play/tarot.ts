import { requireCard } from "../../src/rules/tarot/card-names.ts";
import { CARDS, deckOf } from "../../src/rules/tarot/cards.ts";
import { expect, type Seat } from "../support/fixtures.ts";
import { delver, monster } from "./delvers.ts";

const TABLE = `game.actors.find(({ type }) => type === "table")`;

/** For `worldOf`. She has Swords 4, down to Wands 1. */
export function adventurer(...[name, player, system, extras]: Parameters<typeof delver>) {
  const attributes = { swords: 4, pentacles: 3, cups: 2, wands: 1 };
  return { ...delver(name, player, {}, extras), type: "adventurer", system: { attributes, ...system } };
}

export function denizen(...[name, system = {}, extras]: Parameters<typeof monster>) {
  return { ...monster(name, {}, extras), type: "denizen", system };
}

/** Fixes the next cards that this tab draws, as long as nothing is reshuffled or drawn elsewhere between them. Dice may come among them. */
export async function stack(seat: Seat, ...names: (string | { face: number; of: number })[]): Promise<void> {
  // The decks lie on the Table, which a GM makes a moment after she is ready.
  await expect.poll(() => seat.run(`return !!${TABLE}`), "The Table").toBe(true);
  const out = await seat.run<string[]>(`return ${TABLE}.system.cards.map(({ id }) => id)`);
  const dice = names.map((name) => {
    if (typeof name !== "string") return name;
    const { id, reversed } = requireCard(name);
    const left = CARDS[deckOf(id)].filter((other) => !out.includes(other));
    if (!left.includes(id)) throw new Error(`${name} is not in its deck.`);
    out.push(id);
    return { face: left.indexOf(id) + 1 + (reversed ? left.length : 0), of: 2 * left.length };
  });
  await seat.scriptDice(...dice);
}
