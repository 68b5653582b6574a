import { say, type Text } from "../../common/text.ts";
import type { ClassLevel, DelverClass } from "../class.ts";
import { SAVES } from "../saves.ts";
import { parseClassDice } from "./hit-points.ts";

type Table = Pick<DelverClass, "levels">;
type Check = (row: ClassLevel, above: ClassLevel | undefined) => boolean;

function failing({ levels }: Table, checks: Record<string, Check>): Text[] {
  return Object.entries(checks).flatMap(([name, fails]) => {
    const row = levels.find((each, index) => fails(each, levels[index - 1]));
    return row ? [say(`PRIMROSE.Class.Check.${name}`, { level: row.level })] : [];
  });
}

/** What would stop her from levelling up. Each names the first level at which it goes wrong. */
export function classProblems(table: Table): Text[] {
  return failing(table, {
    xp: ({ level, xp }, above) => !!above && (level > 1 ? xp <= above.xp : xp < above.xp),
    hitDice: ({ level, hitDice }) => !parseClassDice(hitDice) && (level > 0 || !!hitDice),
  });
}

/** What is allowed, but is more often a slip. */
export function classOddities(table: Table): Text[] {
  return failing(table, {
    thac0: ({ thac0 }, above) => !!above && thac0 > above.thac0,
    saves: ({ saves }, above) => !!above && SAVES.some((save) => saves[save] > above.saves[save]),
    noGain: ({ level, hitDice }, above) => level > 1 && hitDice === above?.hitDice,
  });
}
