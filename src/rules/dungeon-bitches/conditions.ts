import * as v from "valibot";
import { defineProcedure } from "../common/rulebook.ts";
import { say } from "../common/text.ts";
import { conditionOf, CONDITIONS, requireCharacter, thresholdsOf } from "./character.ts";
import { shiftHurt } from "./tracks.ts";

/** A status icon only mirrors Hurt, so toggling one moves her Hurt to the threshold, or to just under it. */
export const setCondition = defineProcedure(v.object({ condition: v.picklist(CONDITIONS), active: v.boolean() }), {
  id: "dungeon-bitches.setCondition",

  start(play, { condition, active }) {
    const { doc, character } = requireCharacter(play, play.home.uuid);
    const from = character.hurt.value;
    const to = thresholdsOf(doc)[condition] - (active ? 0 : 1);
    if (active !== (conditionOf(doc) === condition)) {
      shiftHurt(play, doc, to - from, () => {
        play.note(say("PRIMROSE.Note.Edited", { what: say("PRIMROSE.Field.hurt"), from, to }), doc);
      });
    }
    return say("PRIMROSE.Condition.Toggled", { condition: say(`PRIMROSE.Condition.Name.${condition}`) });
  },
});
