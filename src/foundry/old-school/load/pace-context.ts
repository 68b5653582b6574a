import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import type { HouseRules } from "../../../rules/old-school/house-rules.ts";
import { speedInWords } from "../../../rules/old-school/load/bearer.ts";
import { FEET_AN_INCH } from "../../../rules/old-school/load/movement.ts";
import { loadOf, paceOf, type Load, type Pace } from "../../../rules/old-school/load/pace.ts";
import { store } from "../../common/ledger/store.ts";
import { inWords } from "../../common/words.ts";

const FRACTIONS = new Map([
  [1 / 3, "⅓"],
  [1 / 2, "½"],
  [2 / 3, "⅔"],
]);

/** A round's move is a third of a turn's, and a day's miles are a fifth of its feet. */
const B_X = { roundsShare: 3, milesShare: 5 };

function rates({ careful, quick, overland, inches, state }: Pace, { paceTable }: HouseRules): Text[] {
  if (state === "stuck") return [];
  const feet = inches * FEET_AN_INCH;
  if (!paceTable) {
    const [round, miles] = [Math.floor(feet / B_X.roundsShare), Math.floor(feet / B_X.milesShare)];
    return [say("PRIMROSE.Load.Rate.Round", { feet: round }), say("PRIMROSE.Load.Rate.Day", { miles })];
  }
  const shown = (rate: number): string => FRACTIONS.get(rate) ?? String(rate);
  const both = say("PRIMROSE.Load.Rate.Both", { careful: shown(careful), quick: shown(quick) });
  return overland > 1 ? [both, say("PRIMROSE.Load.Rate.Overland")] : [both];
}

export function loadInWords({ unit, total }: Load): Text {
  return say(`PRIMROSE.Load.Total.${unit}`, { total });
}

/** What the pace reading, the Gear tab and the shop say of her speed. */
export function paceContext(doc: Doc, rules: HouseRules): object {
  const [pace, load] = [paceOf(store, doc, rules), loadOf(store, doc, rules)];
  const riding = pace.mount && say("PRIMROSE.Load.Rides", { mount: pace.mount.name });
  const trouble = load && pace.state !== "moving" ? say(`PRIMROSE.Load.State.${pace.state}`) : undefined;
  const lines = [riding ?? (load && loadInWords(load)), trouble, ...rates(pace, rules)];
  return {
    speed: speedInWords(pace.inches, rules),
    carried: load && loadInWords(load),
    riding,
    trouble,
    rates: rates(pace, rules),
    ratesHint: say(rules.paceTable ? "PRIMROSE.Load.Rate.Hint" : "PRIMROSE.Load.Rate.FeetHint"),
    hint: lines.flatMap((line) => (line ? [inWords(line)] : [])).join(" · "),
  };
}
