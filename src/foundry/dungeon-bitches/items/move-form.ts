import { say, type Text } from "../../../rules/common/text.ts";
import type { ItemData } from "../../../rules/common/world.ts";
import { CAUSE_IDS } from "../../../rules/dungeon-bitches/causes.ts";
import { STATS } from "../../../rules/dungeon-bitches/character.ts";
import { uses } from "../../../rules/dungeon-bitches/homebrew/effect-parts.ts";
import { moveProblems, type MoveProblem } from "../../../rules/dungeon-bitches/move-problems.ts";
import {
  CHOOSERS,
  EFFECT_TYPES,
  MOVE_KINDS,
  OCCASIONS,
  ROLES,
  TARGETING,
  traitsOf,
  type Effect,
  type Move,
  type MoveChoice,
  type MoveOption,
  type MoveTraits,
} from "../../../rules/dungeon-bitches/move.ts";
import { TIERS, type Tier } from "../../../rules/dungeon-bitches/odds.ts";
import { inWords } from "../../common/words.ts";
import { amount, entries, line, lines, moveOrNone, select, tick, type Control } from "./form.ts";
import { tierHeading } from "./move-page.ts";

interface Form {
  move: Move & MoveTraits;
  /** The moves that this one could need. */
  others: ItemData[];
  problems: MoveProblem[];
}

function part({ problems }: Form, path: string): { path: string; isFaulty: boolean } {
  return { path, isFaulty: problems.some((problem) => problem.path === path) };
}

function rows<Row>(
  form: Form,
  path: string,
  all: Row[],
  view: (row: Row, path: string, number: number) => object,
): object[] {
  return all.map((row, index) => {
    const own = `${path}.${String(index)}`;
    return { ...part(form, own), rowOf: path, number: index + 1, ...view(row, own, index + 1) };
  });
}

function listName(number: number): Text {
  return say("PRIMROSE.Homebrew.List.Name", { number });
}

function effectControls({ move }: Form, effect: Effect, path: string): Control[] {
  const isInOption = path.startsWith("lists.");
  const roles = (chosen: string): string[] =>
    ROLES.filter((role) => role !== "chooser" || isInOption || role === chosen);
  const mayStake = effect.stake || TIERS.some((tier) => move.outcomes[tier].setsStake);
  const label = (name: string): Text => say(`PRIMROSE.Homebrew.Effect.${name}`);
  return [
    select(`${path}.who`, label("Who"), effect.who, entries("PRIMROSE.Homebrew.Who.", roles(effect.who))),
    select(`${path}.type`, label("What"), effect.type, entries("PRIMROSE.Homebrew.Does.", EFFECT_TYPES)),
    uses(effect, "amount") && amount(`${path}.amount`, label("Amount"), effect.amount),
    uses(effect, "on") &&
      select(`${path}.on`, label("On"), effect.on, entries("PRIMROSE.Homebrew.On.", roles(effect.on))),
    uses(effect, "text") && line(`${path}.text`, label("Reason"), effect.text),
    uses(effect, "stake") && mayStake && tick(`${path}.stake`, label("Stake"), effect.stake),
    uses(effect, "price") && tick(`${path}.price`, label("Price"), effect.price),
  ].filter((control) => control !== false);
}

function effectRows(form: Form, path: string, effects: Effect[]): object[] {
  return rows(form, `${path}.effects`, effects, (effect, own) => ({ controls: effectControls(form, effect, own) }));
}

function choiceControls({ move }: Form, { by, prompt, list }: MoveChoice, path: string): Control[] {
  const lists = move.lists.map(({ id }, index) => ({ id, label: listName(index + 1) }));
  return [
    select(`${path}.by`, say("PRIMROSE.Homebrew.Choice.By"), by, entries("PRIMROSE.Homebrew.By.", CHOOSERS)),
    select(`${path}.list`, say("PRIMROSE.Homebrew.Choice.List"), list, lists),
    line(`${path}.prompt`, say("PRIMROSE.Homebrew.Choice.Prompt"), prompt),
  ];
}

function outcomeView(form: Form, tier: Tier): object {
  const path = `outcomes.${tier}`;
  const { text, setsStake, effects, choices } = form.move.outcomes[tier];
  return {
    ...part(form, path),
    ...tierHeading(tier),
    text: lines(`${path}.text`, say("PRIMROSE.Homebrew.Outcome.Text"), text),
    setsStake: tick(`${path}.setsStake`, say("PRIMROSE.Homebrew.Outcome.SetsStake"), setsStake),
    effects: effectRows(form, path, effects),
    choices: rows(form, `${path}.choices`, choices, (choice, own) => ({ controls: choiceControls(form, choice, own) })),
  };
}

function optionView(form: Form, { label, once, when, requires, effects }: MoveOption, path: string): object {
  return {
    controls: [line(`${path}.label`, say("PRIMROSE.Homebrew.Option.Label"), label)],
    isLimited: once || when !== "always" || !!requires,
    limits: [
      select(`${path}.when`, say("PRIMROSE.Homebrew.Option.When"), when, entries("PRIMROSE.Homebrew.When.", OCCASIONS)),
      moveOrNone(`${path}.requires`, say("PRIMROSE.Homebrew.Option.Requires"), requires, form.others),
      tick(`${path}.once`, say("PRIMROSE.Homebrew.Option.Once"), once),
    ],
    effects: effectRows(form, path, effects),
  };
}

function problemLine({ path, fault }: MoveProblem): Text {
  const problem = say(`PRIMROSE.Homebrew.Fault.${fault}`);
  const [section, key = ""] = path.split(".");
  if (!key) return problem;
  const place = section === "lists" ? listName(Number(key) + 1) : say(`PRIMROSE.Tier.${key}`);
  return say("PRIMROSE.Homebrew.ProblemAt", { place, problem });
}

/** A move as a GM writes it. */
export function moveForm(move: Move & MoveTraits, moves: ItemData[]): object {
  const others = moves.filter((other) => traitsOf(other).slug !== move.slug && traitsOf(other).kind === "class");
  const problems = moveProblems(move, (slug) => moves.some((other) => traitsOf(other).slug === slug));
  const form = { move, others, problems };
  const label = (name: string): Text => say(`PRIMROSE.Homebrew.Move.${name}`);
  return {
    trigger: lines("trigger", move.rolled ? say("PRIMROSE.Move.Trigger") : label("Summary"), move.trigger),
    traits: [
      select("kind", label("Kind"), move.kind, entries("PRIMROSE.Homebrew.Kind.", MOVE_KINDS)),
      moveOrNone("requires", label("Requires"), move.requires, others),
      tick("rolled", label("Rolled"), move.rolled),
    ],
    roll: [
      select("stat", say("PRIMROSE.Roll.Stat"), move.stat, entries("PRIMROSE.Stat.", STATS)),
      select("target", say("PRIMROSE.Roll.Target"), move.target, entries("PRIMROSE.Move.Targeting.", TARGETING)),
      select("cause", label("Cause"), move.cause, entries("PRIMROSE.Cause.", CAUSE_IDS)),
    ],
    outcomes: TIERS.map((tier) => outcomeView(form, tier)),
    lists: rows(form, "lists", move.lists, ({ options }, path, number) => ({
      name: listName(number),
      options: rows(form, `${path}.options`, options, (option, own) => optionView(form, option, own)),
    })),
    problems: [...new Set(problems.map((problem) => inWords(problemLine(problem))))],
  };
}
