import * as v from "valibot";
import { line } from "../common/input.ts";
import { listOf, say, type Phrase, type Text } from "../common/text.ts";
import type { ItemData } from "../common/world.ts";
import { allIn, findIn, slugOf, type Catalogue } from "./catalogue.ts";
import { STATS, type Stat } from "./character.ts";
import { classProblems, classRules, QUESTIONS, STARTING_MOVES } from "./class.ts";
import { EXPANDED_REPERTOIRE, FIRST_SPELLS, slugs, unmetNeed, WITCHCRAFT } from "./learning.ts";

export const MAX_ANSWER = 500;

/** Her choices for a new character, finished or not. Items are named by their slugs. */
export const designSchema = v.object({
  class: line,
  answers: v.pipe(v.array(v.pipe(v.string(), v.trim(), v.maxLength(MAX_ANSWER))), v.maxLength(QUESTIONS)),
  /** The stat that takes the +1. */
  raised: v.optional(v.picklist(STATS)),
  /** With the one that her class requires. */
  moves: slugs,
  spells: v.optional(slugs, []),
  weapon: v.optional(line, ""),
});

export type Design = v.InferOutput<typeof designSchema>;

export function movesOfClass(item: ItemData, catalogue: Catalogue): ItemData[] {
  return allIn(catalogue.moves, classRules(item).moves);
}

function hasLegalStart(item: ItemData, catalogue: Catalogue): boolean {
  const { requiredMove } = classRules(item);
  const moves = movesOfClass(item, catalogue);
  const pairs = moves.flatMap((first, index) => moves.slice(index + 1).map((second) => [first, second]));
  return pairs.some(
    (pair) => (!requiredMove || findIn(pair, requiredMove)) && !pair.some((move) => unmetNeed(move, pair, catalogue)),
  );
}

/** Why nobody can be built with this class, if nobody can. */
export function classLock(item: ItemData, catalogue: Catalogue): Text | undefined {
  const rules = classRules(item);
  const faults: string[] = classProblems(rules);
  if (!faults.length && !hasLegalStart(item, catalogue)) faults.push("noStart");
  if (rules.sexMove && !findIn(catalogue.sexMoves, rules.sexMove)) faults.push("sexMove");
  return faults.length ? listOf(faults.map((fault) => say(`PRIMROSE.Build.Unsound.${fault}`))) : undefined;
}

export function startingStats(item: ItemData, raised: Stat | undefined): Record<Stat, number> {
  const { stats } = classRules(item);
  return raised ? { ...stats, [raised]: stats[raised] + 1 } : stats;
}

export function knowsEverySpell(moves: readonly string[]): boolean {
  return moves.includes(WITCHCRAFT) && moves.includes(EXPANDED_REPERTOIRE);
}

export function spellsToChoose(moves: readonly string[]): number {
  return moves.includes(WITCHCRAFT) && !knowsEverySpell(moves) ? FIRST_SPELLS : 0;
}

/** What is wrong with a choice of exactly `wanted` things from those on offer. */
function pickProblems(what: "moves" | "spells", chosen: string[], offered: ItemData[], wanted: number): Phrase[] {
  const strays = chosen.filter((slug) => !findIn(offered, slug));
  const count = wanted - new Set(chosen).size;
  if (strays.length) return strays.map((slug) => say("PRIMROSE.Build.Problem.NotOnOffer", { slug }));
  if (count < 0) return [say(`PRIMROSE.Build.Problem.TooMany.${what}`, { wanted })];
  if (count === 1) return [say(`PRIMROSE.Build.Problem.One.${what}`)];
  return count ? [say(`PRIMROSE.Build.Problem.Many.${what}`, { count })] : [];
}

function moveProblems(design: Design, item: ItemData, catalogue: Catalogue): Phrase[] {
  const offered = movesOfClass(item, catalogue);
  const chosen = allIn(offered, design.moves);
  const required = findIn(offered, classRules(item).requiredMove);
  const isLeftOut = required && !design.moves.includes(slugOf(required));
  return [
    ...(isLeftOut ? [say("PRIMROSE.Build.Problem.Required", { move: required.name })] : []),
    ...pickProblems("moves", design.moves, offered, STARTING_MOVES),
    ...chosen.flatMap((move) => {
      const need = unmetNeed(move, chosen, catalogue);
      return need ? [say("PRIMROSE.Build.Problem.Useless", { move: move.name, need })] : [];
    }),
  ];
}

/** All that keeps this from being a legal character, each as something to do. */
export function designProblems(design: Design, catalogue: Catalogue): Phrase[] {
  const item = findIn(catalogue.classes, design.class);
  if (!item) return [say("PRIMROSE.Build.Problem.Class")];
  const lock = classLock(item, catalogue);
  if (lock) return [say("PRIMROSE.Build.Problem.Unsound", { name: item.name, lock })];

  const count = QUESTIONS - design.answers.filter((answer) => answer.trim()).length;
  const unanswered =
    count > 1 ? say("PRIMROSE.Build.Problem.Many.answers", { count }) : say("PRIMROSE.Build.Problem.One.answers");
  return [
    ...(count ? [unanswered] : []),
    ...(design.raised ? [] : [say("PRIMROSE.Build.Problem.Stat")]),
    ...moveProblems(design, item, catalogue),
    ...pickProblems("spells", design.spells, catalogue.spells, spellsToChoose(design.moves)),
  ];
}
