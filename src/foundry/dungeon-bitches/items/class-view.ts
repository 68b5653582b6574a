import { say, signed, type Text } from "../../../rules/common/text.ts";
import type { ItemData } from "../../../rules/common/world.ts";
import { statName, STATS } from "../../../rules/dungeon-bitches/character.ts";
import { classProblems, type BitchClass } from "../../../rules/dungeon-bitches/class.ts";
import { questionsOf } from "../../../rules/dungeon-bitches/homebrew/edits.ts";
import { traitsOf } from "../../../rules/dungeon-bitches/move.ts";
import { intimacyMode } from "../intimacy/register.ts";
import { line, moveEntries, moveOrNone, select } from "./form.ts";

const STARTING_STATS = [1, -1];

function withSlug(moves: ItemData[], slug: string): ItemData | undefined {
  return moves.find((move) => traitsOf(move).slug === slug);
}

function moveRow(rules: BitchClass, moves: ItemData[], slug: string): object {
  const move = withSlug(moves, slug);
  const shown = move && { name: move.name, img: move.img, trigger: traitsOf(move).trigger };
  return {
    slug,
    isRequired: slug === rules.requiredMove,
    isFaulty: !move,
    name: say("PRIMROSE.Homebrew.Gone"),
    ...shown,
  };
}

/** A class as a player reads it. */
export function classPage(rules: BitchClass, moves: ItemData[]): object {
  const mode = intimacyMode();
  return {
    stats: STATS.map((stat) => ({ name: statName(stat), value: rules.stats[stat] })),
    questions: rules.questions.filter(Boolean),
    moves: rules.moves.map((slug) => moveRow(rules, moves, slug)),
    sexMove: rules.sexMove && mode !== "off" && moveRow(rules, moves, rules.sexMove),
    sexMoveTitle: mode !== "off" && say(`PRIMROSE.Powers.Intimacy.${mode}`),
  };
}

function problemLines(rules: BitchClass, moves: ItemData[]): Text[] {
  const isMoveGone = [...rules.moves, rules.sexMove].some((slug) => slug && !withSlug(moves, slug));
  const faults = [...classProblems(rules), ...(isMoveGone ? ["missingMove"] : [])];
  return faults.map((fault) => say(`PRIMROSE.Homebrew.ClassFault.${fault}`));
}

/** A class as a GM writes it. */
export function classForm(rules: BitchClass, moves: ItemData[]): object {
  const ofKind = (kind: string): ItemData[] => moves.filter((move) => traitsOf(move).kind === kind);
  const isHers = (move: ItemData): boolean => rules.moves.includes(traitsOf(move).slug);
  const label = (name: string, number = 0): Text => say(`PRIMROSE.Homebrew.Class.${name}`, { number });
  return {
    theme: line("theme", label("Theme"), rules.theme),
    stats: STATS.map((stat) => {
      const values = [...new Set([...STARTING_STATS, rules.stats[stat]])];
      const offered = values.map((value) => ({ id: String(value), label: signed(value) }));
      return select(`stats.${stat}`, statName(stat), String(rules.stats[stat]), offered);
    }),
    questions: questionsOf(rules).map((text, at) => line(`questions.${String(at)}`, label("Question", at + 1), text)),
    moves: rules.moves.map((slug) => moveRow(rules, moves, slug)),
    addable: moveEntries(ofKind("class").filter((move) => !isHers(move))),
    special: [
      moveOrNone("requiredMove", label("Required"), rules.requiredMove, moves.filter(isHers)),
      moveOrNone("sexMove", label("SexMove"), rules.sexMove, ofKind("sex")),
    ],
    problems: problemLines(rules, moves),
  };
}
