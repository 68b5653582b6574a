import { parseFormula } from "../common/formula.ts";
import { uuidIn } from "./library.ts";
import { MAX_CHECKS, type Sea } from "./sea.ts";

/** Mistakes in a shipped sea that a voyage would pass over, or meet only when a check comes up. */
export function seaProblems({ checks, peril }: Sea): string[] {
  const ids = new Set(checks.map(({ id }) => id).filter(Boolean));
  return [
    ...(checks.length > MAX_CHECKS ? [`a sea has at most ${String(MAX_CHECKS)} checks`] : []),
    ...(ids.size < checks.length ? ["each check needs an id of its own"] : []),
    ...checks.flatMap(({ id, number, outcome, subject }) => [
      ...(parseFormula(number) ? [] : [`the number of "${id}" cannot be rolled`]),
      ...(outcome === "monsters" && subject && !uuidIn(subject) ? [`the subject of "${id}" must be a link`] : []),
      ...(outcome === "peril" && !peril ? [`"${id}" calls on a peril, and the sea has none`] : []),
    ]),
  ];
}
