import * as v from "valibot";
import { announce, describeAnnouncement } from "../../common/announcement.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import type { Ref } from "../../common/world.ts";
import { requireDelver } from "../../old-school/delver.ts";
import { requireFighter } from "../../old-school/fighter.ts";
import { abilityDiceInWords, showScores, takeAbilityDice } from "../../old-school/outfit/ability-dice.ts";
import { scoresInWords } from "../../old-school/outfit/rolls.ts";
import { ENGINES_ICON, requireEngines, type Engines } from "./engines.ts";

function rerollId({ levers }: Engines, { uuid }: Ref): string {
  return `${levers.potential.setting} ${uuid}`;
}

/** Under the setting as it stands. */
export function hasRerolled(engines: Engines, who: Ref): boolean {
  return engines.rerolls.some(({ id }) => id === rerollId(engines, who));
}

/** At Low nothing has changed that the players could notice, so the offer would give the lever away. */
export function isRerollKnown({ inRange, levers: { potential } }: Engines): boolean {
  return inRange && (potential.revealed || potential.setting !== "low");
}

export const rerollAbilities = defineProcedure(v.object({}), {
  id: "seas.rerollAbilities",

  async start(play) {
    const { doc, delver } = requireDelver(play, play.home.uuid);
    const { name } = requireFighter(play, doc.uuid);
    const { uuid, engines } = requireEngines(play);
    if (!engines.inRange) throw new Refusal("PRIMROSE.Engines.Refused.OutOfRange");
    if (hasRerolled(engines, doc)) throw new Refusal("PRIMROSE.Engines.Refused.Rerolled", { name });
    play.warnings.push(say("PRIMROSE.Engines.Reroll.Warning", { name }));
    play.draft.apply({ op: "addEntry", uuid, path: "engines.rerolls", entry: { id: rerollId(engines, doc) } });

    const dice = takeAbilityDice(play);
    const detail = say("PRIMROSE.Outfit.InOrder", { dice: abilityDiceInWords(dice) });
    const title = announce(play, say("PRIMROSE.Engines.Reroll.Title"), ENGINES_ICON, detail);
    const scores = await showScores(play, dice);
    play.draft.setAll(doc.uuid, "abilities", scores);
    const values = { name, from: scoresInWords(delver.abilities), to: scoresInWords(scores) };
    play.note(say("PRIMROSE.Engines.Reroll.Told", values), doc);
    return title;
  },

  describe: describeAnnouncement,
});
