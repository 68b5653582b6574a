import { daysOfMeals, lawsOf } from "../../../rules/common/laws.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { MAX_HIT_POINTS } from "../../../rules/old-school/delver.ts";
import { aboard } from "../../../rules/seas/crew.ts";
import { slotsUsed } from "../../../rules/seas/hold.ts";
import type { Ship } from "../../../rules/seas/ship.ts";
import { ledger } from "../../common/ledger/connection.ts";

export const MAX_FIGURE = 99_999;

function percent(part: number, whole: number): number {
  return whole ? Math.min(100, Math.round((100 * part) / whole)) : 0;
}

function days(count: number): Text {
  return say(count === 1 ? "PRIMROSE.Clock.One.days" : "PRIMROSE.Clock.Many.days", { count });
}

function figure(field: string, value: number, hint: Text, under?: Text): object {
  return { field, value, hint, under, label: say(`PRIMROSE.Ship.Reading.${field}`) };
}

function mealsHint(mouths: number): Text {
  const { life } = lawsOf(ledger().context);
  if (!life) return say("PRIMROSE.Ship.Hint.meals", { mouths });
  return say(life.days === 1 ? "PRIMROSE.Ship.Hint.quickMeals" : "PRIMROSE.Ship.Hint.slowMeals", { mouths, ...life });
}

/** The row of figures under the masthead. */
export function readingsOf(doc: Doc, ship: Ship): object {
  const { hull, distance, speed, meals, timber, ammunition, capacity } = ship;
  const mouths = aboard(ledger().context, doc).length + ship.hands.count;
  const used = slotsUsed(doc);
  const passage = distance && speed ? days(Math.ceil((2 * distance) / speed) / 2) : undefined;
  return {
    limit: MAX_FIGURE,
    hull: { ...hull, limit: MAX_HIT_POINTS, percent: percent(hull.value, hull.max) },
    figures: [
      figure("distance", distance, say("PRIMROSE.Ship.Hint.distance", { speed }), passage),
      figure("meals", meals, mealsHint(mouths), mouths ? days(daysOfMeals(ledger().context, meals, mouths)) : ""),
      figure("timber", timber, say("PRIMROSE.Ship.Hint.timber", { mend: hull.mend })),
      figure("ammunition", ammunition, say("PRIMROSE.Ship.Hint.ammunition")),
    ],
    hold: { used, capacity, percent: percent(used, capacity), isOver: used > capacity },
  };
}
