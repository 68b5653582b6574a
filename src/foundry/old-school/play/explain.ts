import type { Modifier } from "../../../rules/common/parts.ts";
import { say, signed, type Text } from "../../../rules/common/text.ts";
import { inWords } from "../../common/words.ts";

/** A tooltip: where a number starts, and each thing that moves it. */
export function explained(start: Text, modifiers: readonly Modifier[]): string {
  const terms = modifiers.map(({ value, source }) => say("PRIMROSE.Modifier.Term", { value: signed(value), source }));
  return [start, ...terms].map(inWords).join(", ");
}

export function inPercent(chance: number): number {
  return Math.round(chance * 100);
}
