import { optionsOf, possibleEffects, type Move } from "./move.ts";

/** Mistakes in a move that its schema cannot see. */
export function moveProblems(move: Move): string[] {
  return Object.entries(move.outcomes).flatMap(([tier, outcome]) => [
    ...outcome.choices
      .filter((choice) => !optionsOf(move, choice).length)
      .map(({ list }) => `outcomes.${tier} chooses from "${list}", and no list of that id has options`),
    ...(!outcome.setsStake && possibleEffects(move, outcome).some(({ stake }) => stake)
      ? [`outcomes.${tier} uses the stake, but does not set one`]
      : []),
  ]);
}
