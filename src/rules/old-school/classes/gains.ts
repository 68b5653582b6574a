import { say, signed, type Text } from "../../common/text.ts";
import { rowAt, type ClassLevel, type DelverClass, type Feature } from "../class.ts";
import { PIVOT } from "../fighter.ts";
import type { HouseRules } from "../house-rules.ts";
import { saveName, SAVES } from "../saves.ts";

export type Gain = { what: Text; from: string; to: string };
type Display = Pick<HouseRules, "ascendingArmour">;

export const NONE = "–";

export function attackLabel({ ascendingArmour }: Display): Text {
  return say(ascendingArmour ? "PRIMROSE.Class.Column.bonus" : "PRIMROSE.Class.Column.thac0");
}

export function attackShown(thac0: number, { ascendingArmour }: Display): string {
  return ascendingArmour ? signed(PIVOT - thac0) : String(thac0);
}

/** Every figure of her table that the new level changes. */
export function gainsAt(role: DelverClass, fromLevel: number, next: ClassLevel, display: Display): Gain[] {
  const now = rowAt(role, fromLevel);
  const compare = (what: Text, read: (row: ClassLevel) => string | number | undefined): Gain => {
    const shown = (row: ClassLevel | undefined): string => String((row && read(row)) || NONE);
    return { what, from: shown(now), to: shown(next) };
  };
  return [
    compare(attackLabel(display), ({ thac0 }) => attackShown(thac0, display)),
    ...SAVES.map((save) => compare(say("PRIMROSE.Save.Title", { save: saveName(save) }), ({ saves }) => saves[save])),
    ...next.spells.map((_, at) => compare(say("PRIMROSE.Class.Slots", { level: at + 1 }), ({ spells }) => spells[at])),
    ...role.columns.map(({ name }, at) => compare(name, ({ extras }) => extras[at])),
  ].filter(({ from, to }) => from !== to);
}

export function featuresGained({ features }: DelverClass, fromLevel: number, toLevel: number): Feature[] {
  return features.filter(({ level }) => level > fromLevel && level <= toLevel);
}
