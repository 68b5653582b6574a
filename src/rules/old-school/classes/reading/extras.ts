import type { Column } from "../../class.ts";
import { isNone } from "./cells.ts";
import { skillNamed } from "./column-names.ts";
import { repeated, type Series } from "./series.ts";

export type Extra = { column: Column; cells: string[] };

/** A chance is rolled if its cells say what kind it is, or if it has the name of a thief's skill. */
function columnFor(name: string, cells: string[]): Column {
  const given = cells.filter((cell) => cell && !isNone(cell));
  const allAre = (pattern: RegExp): boolean => given.length > 0 && given.every((cell) => pattern.test(cell));
  const skill = skillNamed(name);
  const secret = skill?.secret ?? false;
  const isInSix = allAre(/^[1-6][- ]?(in|\/)[- ]?6$/i) || (!!skill && allAre(/^(1-)?[1-6]$/));
  if (isInSix) return { name, roll: "inSix", secret };
  const isPercent = allAre(/^\d{1,3} ?%$/) || ((!!skill || name.includes("%")) && allAre(/^\d{1,3} ?%?$/));
  if (!isPercent) return { name, roll: "", secret: false };
  return { name, roll: skill?.roll === "pockets" ? "pockets" : "percent", secret };
}

/** A blank among figures repeats the one above. A blank among words, such as new powers, is just blank. */
export function extrasOf(all: Series[]): Extra[] {
  return all
    .filter(({ heading, cells }) => heading.kind === "extra" && cells.some(({ cell }) => cell))
    .map((series) => {
      const isFigures = series.cells.every(({ cell }) => !/\p{L}{3}/u.test(cell));
      const cells = isFigures ? repeated(series, ({ cell }) => cell, "") : series.cells.map(({ cell }) => cell);
      return { column: columnFor(series.heading.name || "?", cells), cells };
    });
}
