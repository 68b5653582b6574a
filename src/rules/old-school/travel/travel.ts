import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { UNITS } from "../../common/clock.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { namesOf, Refusal, say, type Text } from "../../common/text.ts";
import { houseRules, type HouseRules } from "../house-rules.ts";
import { requireParty } from "../party.ts";
import { recoverSpells } from "../spells.ts";
import { checkForEncounter } from "./encounter.ts";
import { distanceInWords, PARTS, TURNS_BETWEEN_RESTS, type Journey } from "./journey.ts";
import { isQuick, marchOf, measureOf, rateInWords, setterInWords, type March } from "./march.ts";
import { catchBreath, passTime, passTurn, setOut, tally, type Outing } from "./outing.ts";
import { eatForTheDay } from "./rations.ts";
import { tire } from "./weariness.ts";

const ICONS = { dungeon: "systems/primrose/icons/dungeon-gate.svg", wilds: "systems/primrose/icons/trail.svg" };

function mannerOf({ place, gait, terrain }: Journey, { paceTable }: HouseRules): Text | undefined {
  const [how, where] = [say(`PRIMROSE.Journey.Gait.${gait}`), say(`PRIMROSE.Journey.Terrain.${terrain}`)];
  if (place === "dungeon") return paceTable ? how : undefined;
  return paceTable ? say("PRIMROSE.Journey.Manner", { how, where }) : where;
}

function advance(play: Play, journey: Journey, march: March): void {
  const { measure, parts } = march;
  const total = journey[measure] + parts;
  tally(play, measure, parts);
  const crossed = (Math.floor(total / PARTS) - Math.floor(journey[measure] / PARTS)) * PARTS;
  const distance = distanceInWords(measure === "miles" ? parts : crossed, measure);
  const label = crossed ? say("PRIMROSE.Journey.Crossed", { distance }) : say("PRIMROSE.Journey.PartWay");
  const text = say("PRIMROSE.Journey.Going", { rate: rateInWords(march, journey), setter: setterInWords(march) });
  show(play, { type: "outcome", tone: crossed ? "good" : "mixed", label, text });
  play.note(say("PRIMROSE.Journey.Note.SoFar", { distance: distanceInWords(total, measure) }), play.home);
}

async function exploreForATurn(play: Play, outing: Outing, isHurrying: boolean): Promise<void> {
  const { sinceRest } = outing.party.journey;
  tally(play, "sinceRest", 1);
  await passTurn(play, outing, isHurrying);
  if (sinceRest + 1 === TURNS_BETWEEN_RESTS) play.note(say("PRIMROSE.Rest.Due"), play.home);
  if (sinceRest >= TURNS_BETWEEN_RESTS) for (const doc of outing.present) tire(play, doc);
}

/** The day includes its night in camp, which gives back spells but is too short a rest to heal. */
async function marchForADay(play: Play, outing: Outing, isHurrying: boolean): Promise<void> {
  passTime(play, outing, UNITS.days);
  eatForTheDay(play, outing.doc, outing.present);
  catchBreath(play, outing);
  for (const doc of outing.present) recoverSpells(play, doc);
  await checkForEncounter(play, outing.party, isHurrying);
}

/** One turn in a dungeon, or one day in the wilds. */
export const pressOn = defineProcedure(v.object({}), {
  id: "old-school.pressOn",

  async start(play) {
    const outing = setOut(play);
    const { journey } = outing.party;
    const rules = houseRules(play.campaign);
    const march = marchOf(play.draft, outing.party, rules);
    if (!march) throw new Refusal("PRIMROSE.Journey.Refused.NoPace", { party: outing.doc.name });
    if (!march.parts) throw new Refusal("PRIMROSE.Journey.Stuck", { names: namesOf(march.slowest) });

    const title = say(`PRIMROSE.Journey.Card.${journey.place}`);
    announce(play, title, ICONS[journey.place], mannerOf(journey, rules));
    advance(play, journey, march);
    const isHurrying = isQuick(journey, rules);
    if (isHurrying) show(play, { type: "text", text: say("PRIMROSE.Journey.QuickWarning") });
    await (journey.place === "dungeon" ? exploreForATurn : marchForADay)(play, outing, isHurrying);
    return title;
  },

  describe: describeAnnouncement,
});

/** For a new level or a new road. */
export const countAfresh = defineProcedure(v.object({}), {
  id: "old-school.countAfresh",

  start(play) {
    const { doc, party } = requireParty(play, play.home.uuid);
    const measure = measureOf(party.journey, houseRules(play.campaign));
    tally(play, measure, -party.journey[measure]);
    play.note(say("PRIMROSE.Journey.Note.Afresh", { distance: distanceInWords(party.journey[measure], measure) }), doc);
    return say("PRIMROSE.Journey.Afresh");
  },
});
