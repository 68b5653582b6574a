import type { Play } from "../common/play.ts";
import { capitalised } from "../common/text.ts";
import { readCard } from "./card-names.ts";
import { CARDS, suitOf, SUITS, valueOf, type CardId } from "./cards.ts";
import { topDiscard } from "./decks.ts";

/**
 * Square brackets in a table read a suited card: `[value]`, `[suit]`, `[parity]`, or a choice such as
 * `[swords: arm | cups, wands: face | else: leg]`, `[even: priest | odd: priestess]` or `[1-8: few | 9-King: many]`.
 */

type Reading = (id: CardId) => string;
type Test = (id: CardId) => boolean;

/** The innermost pair, so that a choice may hold a `[value]`. Foundry's own `@UUID[…]` and `[[…]]` are not ours. */
const BRACKETS = /(?<!@\w{1,20}|\[)\[([^[\]]*)\]/g;
const DEEPEST = 3;

const parityOf: Reading = (id) => (valueOf(id) % 2 ? "odd" : "even");

const WORDS = new Map<string, Reading>([
  ["value", (id) => String(valueOf(id))],
  ["suit", (id) => capitalised(suitOf(id) ?? "")],
  ["parity", parityOf],
]);

function rankIn(word: string): number | undefined {
  const card = readCard(`${word} of cups`);
  return card && suitOf(card.id) && valueOf(card.id);
}

function testIn(word: string): Test | undefined {
  if (word === "else") return () => true;
  if (word === "odd" || word === "even") return (id) => parityOf(id) === word;
  const suit = SUITS.find((each) => each === word || each === `${word}s`);
  if (suit) return (id) => suitOf(id) === suit;
  const ends = word.split(/[-–—]/).map(rankIn);
  const [low, high] = [ends[0], ends.at(-1)];
  return low && high && low <= high && ends.length <= 2 ? (id) => low <= valueOf(id) && valueOf(id) <= high : undefined;
}

function branchIn(written: string): { fits: Test; text: string } | undefined {
  const [label = "", ...text] = written.split(":");
  const tests = label.split(",").map((word) => testIn(word.trim().toLowerCase()));
  if (!text.length || tests.includes(undefined)) return undefined;
  return { fits: (id) => tests.some((test) => test?.(id)), text: text.join(":").trim() };
}

/** The first branch that fits is taken. With none, the brackets leave nothing behind. */
function readingOf(inside: string): Reading | undefined {
  const word = WORDS.get(inside.trim().toLowerCase());
  if (word) return word;
  const branches = inside.split("|").map(branchIn);
  return branches.includes(undefined) ? undefined : (id) => branches.find((branch) => branch?.fits(id))?.text ?? "";
}

/** The text as this card fills it in. Brackets that mean nothing stay as they are. */
export function readBrackets(text: string, id: CardId): string {
  let filled = text;
  for (let depth = 0; depth < DEEPEST; depth++) {
    filled = filled.replace(BRACKETS, (whole, inside: string) => readingOf(inside)?.(id) ?? whole);
  }
  return filled;
}

export function hasBrackets(text: string): boolean {
  return readBrackets(text, CARDS.minor[0] ?? "") !== text;
}

/** Reads the top of the players' discards. A text with nothing to fill in turns no card. */
export async function fillBrackets(play: Play, text: string): Promise<string> {
  return hasBrackets(text) ? readBrackets(text, (await topDiscard(play)).id) : text;
}
