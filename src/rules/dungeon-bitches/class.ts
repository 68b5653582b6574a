import type { Doc, ItemData } from "../common/world.ts";
import { STATS, type Stat } from "./character.ts";

export const CLASS = "bitchClass";

export const QUESTIONS = 3;
export const STARTING_MOVES = 2;

/** Moves are named by their slugs. */
export type BitchClass = {
  slug: string;
  theme: string;
  stats: Record<Stat, number>;
  questions: string[];
  moves: string[];
  /** One of `moves` that she must start with, if there is one. */
  requiredMove: string;
  sexMove: string;
};

export function classRules(item: ItemData): BitchClass {
  return item.system as BitchClass;
}

export function classOf(doc: Doc): ItemData | undefined {
  return doc.items.find(({ type }) => type === CLASS);
}

export type ClassProblem = "stats" | "questions" | "moves" | "requiredMove";

/** What keeps a character from being built with this class. */
export function classProblems({ stats, questions, moves, requiredMove }: BitchClass): ClassProblem[] {
  const statsAt = (value: number): number => STATS.filter((stat) => stats[stat] === value).length;
  const isSound: Record<ClassProblem, boolean> = {
    stats: statsAt(1) === 2 && statsAt(-1) === 2,
    questions: questions.length === QUESTIONS && questions.every((question) => question.trim()),
    moves: new Set(moves).size >= STARTING_MOVES,
    requiredMove: !requiredMove || moves.includes(requiredMove),
  };
  return (Object.keys(isSound) as ClassProblem[]).filter((part) => !isSound[part]);
}
