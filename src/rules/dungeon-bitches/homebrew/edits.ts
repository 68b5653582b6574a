import { append, at, isList, setValue, type Edit } from "../../common/path-edits.ts";
import { QUESTIONS, type BitchClass } from "../class.ts";
import type { Effect, Move, MoveChoice, MoveOption, MoveTraits } from "../move.ts";

const NEW_EFFECT: Effect = { type: "hurt", who: "self", on: "target", amount: 1, stake: false, price: false, text: "" };
const NEW_OPTION: MoveOption = { label: "", once: false, when: "always", requires: "", effects: [] };

export function addEffect(path: string): Edit {
  return append(path, NEW_EFFECT);
}

export function addOption(path: string): Edit {
  return append(path, NEW_OPTION);
}

/** `id` must be new to the move, so that no choice left over from a removed list takes to this one. */
export function addList(id: string): Edit {
  return append("lists", { id, options: [NEW_OPTION] });
}

/** The choice is from the newest list. If there is none, it brings one, under `listId`. */
export function addChoice(path: string, listId: string): Edit {
  return (system) => {
    const newest = (system as Move).lists.at(-1);
    const choice: MoveChoice = { by: "self", prompt: "", list: newest?.id ?? listId };
    return append(path, choice)(newest ? system : addList(listId)(system));
  };
}

/** A class's questions, with a blank for each that is not written yet. */
export function questionsOf({ questions }: Pick<BitchClass, "questions">): string[] {
  return Array.from({ length: QUESTIONS }, (_, index) => questions[index] ?? "");
}

export function setQuestion(index: number, text: string): Edit {
  return (system) =>
    setValue(`questions.${String(index)}`, text)({ ...system, questions: questionsOf(system as BitchClass) });
}

export function giveClassMove({ slug, kind }: Pick<MoveTraits, "slug" | "kind">): Edit {
  if (kind === "sex") return setValue("sexMove", slug);
  return at("moves", (old) => (isList(old) && !old.includes(slug) ? [...old, slug] : old));
}

export function takeClassMove(slug: string): Edit {
  return (system) => {
    const { moves, requiredMove } = system as BitchClass;
    return {
      ...system,
      moves: moves.filter((other) => other !== slug),
      requiredMove: requiredMove === slug ? "" : requiredMove,
    };
  };
}
