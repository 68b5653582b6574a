import type { Doc, ItemData } from "../common/world.ts";
import type { CauseId } from "./causes.ts";
import type { Stat } from "./character.ts";
import type { Tier } from "./odds.ts";

/** A move is content: it picks from these closed lists, and holds no expressions. docs/homebrew.md lists them. */

export const MOVE = "move";

export const EFFECT_TYPES = [
  "hurt",
  "heal",
  "experience",
  "bond",
  "forward",
  "injury",
  "loseBelonging",
  "gainBelonging",
  "endure",
  "runOrBreak",
  "seizeBonds",
  "mend",
  "graft",
  "helpless",
] as const;

/** `party` is the roller and her companions, `chooser` whoever took the option, and `someone` is asked for. */
export const ROLES = ["self", "target", "party", "chooser", "someone"] as const;
export type Role = (typeof ROLES)[number];

export type Effect = {
  type: (typeof EFFECT_TYPES)[number];
  who: Role;
  /** Whom a Bond is held on. */
  on: Role;
  amount: number;
  /** In place of `amount`, the Hurt that the GM put at stake. */
  stake: boolean;
  price: boolean;
  /** The reason for a +1 forward. */
  text: string;
};

/** When an option is on offer: always, only if the target is an NPC, or only if the target is not the roller. */
export const OCCASIONS = ["always", "npc", "other"] as const;

export type MoveOption = {
  label: string;
  once: boolean;
  when: (typeof OCCASIONS)[number];
  /** The slug of a move that the roller must have. */
  requires: string;
  effects: Effect[];
};

export const CHOOSERS = ["self", "target", "party", "gm"] as const;
export type MoveChoice = { by: (typeof CHOOSERS)[number]; prompt: string; list: string };

export type Outcome = { text: string; setsStake: boolean; effects: Effect[]; choices: MoveChoice[] };

/** `anyone` needs a target, who may be herself. `several` needs one, and takes more. */
export const TARGETING = ["none", "optional", "required", "anyone", "several"] as const;

export const MOVE_KINDS = ["basic", "class", "sex"] as const;

/** What every move has, rolled or not. */
export type MoveTraits = {
  slug: string;
  kind: (typeof MOVE_KINDS)[number];
  rolled: boolean;
  /** The slug of a move without which this one does nothing. */
  requires: string;
  trigger: string;
};

export type Move = {
  slug: string;
  stat: Stat;
  target: (typeof TARGETING)[number];
  /** The cause of any Hurt that it deals, unless the GM names another. */
  cause: CauseId;
  outcomes: Record<Tier, Outcome>;
  lists: { id: string; options: MoveOption[] }[];
};

export function movesOf(doc: Pick<Doc, "items">): ItemData[] {
  return doc.items.filter(({ type }) => type === MOVE);
}

export function traitsOf(item: ItemData): MoveTraits {
  return item.system as MoveTraits;
}

/** Whether she has that move, and whatever it needs in order to work. */
export function hasMove(doc: Pick<Doc, "items"> | undefined, slug: string): boolean {
  const owned = doc ? movesOf(doc).map(traitsOf) : [];
  const move = owned.find((traits) => traits.slug === slug);
  return !!move && (!move.requires || owned.some((traits) => traits.slug === move.requires));
}

/** A move of hers, by its Item's id or by its slug. */
export function findMove(doc: Doc, key: string): ItemData | undefined {
  return movesOf(doc).find(({ _id, system }) => _id === key || system.slug === key);
}

/** How a move names itself on a card. The GM may have renamed it. */
export function moveName(doc: Doc, slug: string): string {
  return findMove(doc, slug)?.name ?? slug;
}

/** In the order of her sheet: the basic moves, and then the rest. */
export function rolledMovesOf(doc: Doc): ItemData[] {
  const rank = (item: ItemData): number => Number(traitsOf(item).kind !== "basic");
  return movesOf(doc)
    .filter((item) => traitsOf(item).rolled)
    .sort((a, b) => rank(a) - rank(b) || Number(a.sort ?? 0) - Number(b.sort ?? 0));
}

export function needsTarget(move: Move | undefined): boolean {
  return !!move && move.target !== "none" && move.target !== "optional";
}

/** Only what the rules read, since every roll keeps a copy. */
export function rulesOf(item: ItemData): Move {
  const { slug, stat, target, cause, outcomes, lists } = item.system as Move;
  return { slug, stat, target, cause, outcomes, lists };
}

export function optionsOf(move: Move, { list }: MoveChoice): MoveOption[] {
  return move.lists.find(({ id }) => id === list)?.options ?? [];
}

/** Every effect that an outcome could lead to. */
export function possibleEffects(move: Move, outcome: Outcome): Effect[] {
  const options = outcome.choices.flatMap((choice) => optionsOf(move, choice));
  return [...outcome.effects, ...options.flatMap(({ effects }) => effects)];
}

export const BOOSTS = ["heal", "hurt"] as const;
export type Boost = (typeof BOOSTS)[number];

/** The ways in which a Bond can make these outcomes do more to the target. */
export function boostsFor(move: Move, outcomes: Outcome[] = Object.values(move.outcomes)): Boost[] {
  const aimed = outcomes.flatMap((outcome) => possibleEffects(move, outcome)).filter(({ who }) => who === "target");
  return BOOSTS.filter((boost) => aimed.some(({ type }) => (type === "endure" ? "hurt" : type) === boost));
}

export function reachesParty(move: Move, outcomes: Outcome[] = Object.values(move.outcomes)): boolean {
  return outcomes.some(
    (outcome) =>
      outcome.choices.some(({ by }) => by === "party") ||
      possibleEffects(move, outcome).some(({ who, on }) => who === "party" || on === "party"),
  );
}
