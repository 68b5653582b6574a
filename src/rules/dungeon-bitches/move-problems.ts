import { takesStake, uses } from "./homebrew/effect-parts.ts";
import {
  optionsOf,
  possibleEffects,
  type Effect,
  type Move,
  type MoveChoice,
  type MoveOption,
  type MoveTraits,
  type Outcome,
} from "./move.ts";

export type MoveFault =
  | "noTrigger"
  | "rolledSexMove"
  | "missingMove"
  | "emptyOutcome"
  | "noStake"
  | "noOptions"
  | "mayRunOut"
  | "unusedList"
  | "noLabel"
  | "noTarget"
  | "bondOnHerself"
  | "badAmount"
  | "noReason";

/** `path` leads from the move's data to the part that is at fault. */
export type MoveProblem = { path: string; fault: MoveFault };

type Exists = (slug: string) => boolean;

function found(path: string, faults: Partial<Record<MoveFault, boolean>>): MoveProblem[] {
  return (Object.keys(faults) as MoveFault[]).filter((fault) => faults[fault]).map((fault) => ({ path, fault }));
}

function inEach<Row>(rows: Row[], path: string, check: (row: Row, path: string) => MoveProblem[]): MoveProblem[] {
  return rows.flatMap((row, index) => check(row, `${path}.${String(index)}`));
}

function isUsefulAmount({ type, amount }: Effect): boolean {
  if (type === "bond" || type === "forward") return amount !== 0;
  return amount >= (type === "seizeBonds" ? 0 : 1);
}

function effectProblems(move: Move, effect: Effect, path: string): MoveProblem[] {
  const on = uses(effect, "on") ? effect.on : undefined;
  return found(path, {
    noTarget: move.target === "none" && [effect.who, on].includes("target"),
    bondOnHerself: effect.who === on && on !== "party",
    badAmount: uses(effect, "amount") && !isUsefulAmount(effect),
    noReason: uses(effect, "text") && !effect.text.trim(),
  });
}

function choiceProblems(move: Move, { choices }: Outcome, choice: MoveChoice, path: string): MoveProblem[] {
  const options = optionsOf(move, choice);
  const certain = options.filter(({ when, requires }) => when === "always" && !requires);
  const picks = choices.filter(({ list }) => list === choice.list).length;
  return found(path, {
    noOptions: !options.length,
    mayRunOut: options.length > 0 && certain.every(({ once }) => once) && certain.length < picks,
    noTarget: move.target === "none" && choice.by === "target",
  });
}

function outcomeProblems(move: Move, outcome: Outcome, path: string): MoveProblem[] {
  const { text, setsStake, effects, choices } = outcome;
  return [
    ...found(path, {
      emptyOutcome: !text.trim() && !effects.length && !choices.length,
      noStake: !setsStake && possibleEffects(move, outcome).some(takesStake),
    }),
    ...inEach(effects, `${path}.effects`, (effect, at) => effectProblems(move, effect, at)),
    ...inEach(choices, `${path}.choices`, (choice, at) => choiceProblems(move, outcome, choice, at)),
  ];
}

function optionProblems(move: Move, option: MoveOption, path: string, exists: Exists): MoveProblem[] {
  return [
    ...found(path, {
      noLabel: !option.label.trim(),
      noTarget: move.target === "none" && option.when !== "always",
      missingMove: !!option.requires && !exists(option.requires),
    }),
    ...inEach(option.effects, `${path}.effects`, (effect, at) => effectProblems(move, effect, at)),
  ];
}

function rollProblems(move: Move, exists: Exists): MoveProblem[] {
  const used = Object.values(move.outcomes).flatMap(({ choices }) => choices.map(({ list }) => list));
  return [
    ...Object.entries(move.outcomes).flatMap(([tier, outcome]) => outcomeProblems(move, outcome, `outcomes.${tier}`)),
    ...inEach(move.lists, "lists", ({ id, options }, path) => [
      ...found(path, { unusedList: !used.includes(id) }),
      ...inEach(options, `${path}.options`, (option, at) => optionProblems(move, option, at, exists)),
    ]),
  ];
}

/** Mistakes in a move that its schema cannot see. `exists` says whether there is a move of some slug. */
export function moveProblems(move: Move & MoveTraits, exists: Exists = () => true): MoveProblem[] {
  return [
    ...found("trigger", { noTrigger: !move.trigger.trim() }),
    ...found("rolled", { rolledSexMove: move.rolled && move.kind === "sex" }),
    ...found("requires", { missingMove: !!move.requires && !exists(move.requires) }),
    ...(move.rolled ? rollProblems(move, exists) : []),
  ];
}
