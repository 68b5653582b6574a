import type { Audience } from "./audience.ts";
import { sum } from "./numbers.ts";
import type { Text } from "./text.ts";

export type Modifier = { value: number; source: Text };

export type Tone = "bad" | "mixed" | "good";

export type CardFace = { img: string; name: Text; value: number; reversed: boolean };

type DiceDetails = {
  /** 6 unless it says otherwise. */
  sides?: number;
  /** Tells several rolls on one card apart. */
  label?: Text;
  /** The modifiers move the number that she needs, and leave the total alone. */
  isRollUnder?: boolean;
};

/** The parts that a rule puts on its card. The ledger adds the choices and what was applied. */
export type Part = { audience?: Audience } & (
  | { type: "heading"; title: Text; detail?: Text; img?: string }
  | ({ type: "dice"; faces: number[]; total: number; modifiers: Modifier[] } & DiceDetails)
  /** Playing cards. With a `total`, they are added up like dice. */
  | { type: "cards"; faces: CardFace[]; total?: number; modifiers: Modifier[]; label?: Text }
  | { type: "outcome"; tone: Tone; label: Text; text: Text }
  | { type: "text"; text: Text }
);

/** One line of what a step did. It goes on the card, and in the history of the actor that it is about. */
export type Note = { text: Text; about?: string; audience?: Audience };

export function totalOf(modifiers: readonly Modifier[]): number {
  return sum(modifiers.map(({ value }) => value));
}
