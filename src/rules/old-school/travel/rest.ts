import * as v from "valibot";
import { announce, describeAnnouncement } from "../../common/announcement.ts";
import { SPANS } from "../../common/clock.ts";
import { rollFormula } from "../../common/formula.ts";
import { mortalOf } from "../../common/hazards.ts";
import { sendIntent } from "../../common/intents.ts";
import type { Play } from "../../common/play.ts";
import { sleepSoundly } from "../../common/revels.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { recoverSpells } from "../spells.ts";
import { checkForEncounter } from "./encounter.ts";
import { catchBreath, passTime, passTurn, setOut } from "./outing.ts";
import { eatForTheDay } from "./rations.ts";

export const NIGHTLY_HEALING = "1d3";

/** Whether a character of another game needs it is for her own rules to say. */
async function mend(play: Play, doc: Doc): Promise<void> {
  if (!mortalOf(play, doc)?.needsRest(doc)) return;
  sendIntent(play, doc, { type: "heal", amount: (await rollFormula(play.dice, NIGHTLY_HEALING)).total });
}

export const restATurn = defineProcedure(v.object({}), {
  id: "old-school.restATurn",

  async start(play) {
    const outing = setOut(play);
    const title = announce(
      play,
      say("PRIMROSE.Rest.TurnTitle"),
      "systems/primrose/icons/hourglass.svg",
      outing.doc.name,
    );
    if (outing.party.journey.place === "dungeon") await passTurn(play, outing, false);
    else passTime(play, outing, SPANS.turn);
    catchBreath(play, outing);
    return title;
  },

  describe: describeAnnouncement,
});

/** Whoever goes hungry gets her spells back, but does not heal. */
export const restTheNight = defineProcedure(v.object({}), {
  id: "old-school.restTheNight",

  async start(play) {
    const outing = setOut(play);
    const detail = say("PRIMROSE.Rest.NightDetail", { dice: NIGHTLY_HEALING });
    const title = announce(play, say("PRIMROSE.Rest.NightTitle"), "systems/primrose/icons/campfire.svg", detail);
    passTime(play, outing, SPANS.night);
    const fed = eatForTheDay(play, outing.doc, outing.present).flat();
    catchBreath(play, outing);
    for (const doc of outing.present) {
      for (const { uuid } of fed) if (uuid === doc.uuid) await mend(play, play.require(uuid));
      recoverSpells(play, doc);
    }
    sleepSoundly(play, outing.present);
    await checkForEncounter(play, outing.party, false);
    return title;
  },

  describe: describeAnnouncement,
});
