import { say } from "../../../rules/common/text.ts";
import { POWERS, type Augment } from "../../../rules/tarot/augments/augment.ts";
import { durabilityOf } from "../../../rules/tarot/augments/plating.ts";
import { MOST_COPIES, MOST_HANDS, MOST_SLOTS, MOST_SURCHARGE } from "../../../rules/tarot/augments/surgery.ts";
import { effectName, EFFECTS } from "../../../rules/tarot/effects.ts";
import { number, select, tick, words, type Control } from "../../common/windows/form-controls.ts";

export function augmentControls(augment: Augment): (Control | false)[] {
  const effects = EFFECTS.map((id) => ({ id, label: effectName(id) }));
  return [
    number("hands", 0, MOST_HANDS),
    number("slots", 0, MOST_SLOTS),
    number("surcharge", 0, MOST_SURCHARGE),
    number("most", 1, MOST_COPIES),
    words("motif"),
    select("effect", [{ id: "", label: say("PRIMROSE.WormForm.None") }, ...effects]),
    augment.does.plating && number("notches", 0, durabilityOf(augment)),
    tick("costsResolve"),
    ...POWERS.map((power) => (power !== "deluxe" || augment.does.ejects) && tick(`does.${power}`)),
  ];
}
