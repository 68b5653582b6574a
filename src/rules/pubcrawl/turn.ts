import * as v from "valibot";
import { announce, describeAnnouncement, openOffers, show } from "../common/announcement.ts";
import { UNITS } from "../common/clock.ts";
import { line, wholeNumber } from "../common/input.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { namesOf, Refusal, say } from "../common/text.ts";
import { faceOf, valueOf, type Drawn } from "../tarot/cards.ts";
import { draw } from "../tarot/decks.ts";
import { drawPlayer, loseStragglers, presentIn } from "./blackout.ts";
import { drinksThisTurn } from "./drinks.ts";
import { closeNight, passTimeTo } from "./hours.ts";
import { alter, crewIn, hourInWords, isLastCall, nightIn, requireNight, setNight, type Crewmate } from "./night.ts";
import { pubsIn, SETBACKS } from "./pub.ts";
import { BAND, readSetback } from "./setbacks.ts";
import { testSobriety } from "./sobriety-tests.ts";
import { becomes, hasMark, setMark, sobrietyNow, stepFrom } from "./sobriety.ts";
import { walkOn } from "./travel.ts";

/** The world setting that says when Sobriety is tested. */
export const SOBRIETY_TESTS = "sobrietyTests";

const EVENTS = [
  { id: "setback", img: "systems/primrose/icons/broken-bottle.svg" },
  { id: "gutter", img: "systems/primrose/icons/beer-stein.svg" },
  { id: "time", img: "systems/primrose/icons/ringing-bell.svg" },
] as const;

/** A split crew has one for each place, all from the same card. */
async function setBack(play: Play, crew: Crewmate[], major: Drawn): Promise<void> {
  for (const pub of pubsIn(play.draft)) {
    for (const setback of SETBACKS) {
      const here = crew.filter(({ at, to }) => (setback === "sidetracks" ? to === pub._id : !to && at === pub._id));
      if (!here.length) continue;
      const where = say(`PRIMROSE.Pubcrawl.Where.${setback}`, { pub: pub.name });
      show(play, { type: "text", text: say("PRIMROSE.Pubcrawl.WhoWhere", { where, names: namesOf(here) }) });
      await readSetback(play, pub, setback, major);
    }
  }
}

function markTime(play: Play, crew: Crewmate[]): void {
  const time = play.draft.time + UNITS.hours;
  passTimeTo(play, time);
  const night = nightIn(play.draft);
  const stroke = time >= night.closes ? "Closing" : isLastCall(night, time) ? "LastCall" : "Hour";
  const label = say(`PRIMROSE.Pubcrawl.Bells.${stroke}`, { time: hourInWords(time) });
  show(play, { type: "outcome", tone: "mixed", label, text: say(`PRIMROSE.Pubcrawl.Toll.${stroke}`) });
  const tender = crew.filter(({ uuid }) => hasMark(play, play.draft.read(uuid), "hungover"));
  if (tender.length) play.note(say("PRIMROSE.Pubcrawl.Note.Loud", { names: namesOf(tender) }));
}

/** Her gulp or her water, and a clean slate for the next Turn. */
function drinkUp(play: Play, mate: Crewmate, isGutter: boolean): void {
  const watered = !drinksThisTurn(mate) && (mate.watered || mate.onWater);
  const gulps = isGutter ? Math.max(0, mate.gulps - 1) : mate.gulps;
  alter(play, mate, { gulps, carried: gulps > 0, bought: 0, watered: watered && !isGutter });
  if (gulps < mate.gulps) {
    play.note(
      say(gulps ? "PRIMROSE.Pubcrawl.Note.Gulp" : "PRIMROSE.Pubcrawl.Note.Drained", {
        name: mate.name,
        drink: mate.drink,
      }),
    );
  }
  if (!isGutter || !watered) return;
  const state = sobrietyNow(play, mate);
  if (state === "blackout") play.note(say("PRIMROSE.Pubcrawl.Note.PastWater", { name: mate.name }));
  else becomes(play, mate, stepFrom(state, -1));
}

/** Ends the Turn in which the crew has just acted. `turn` is the number on the GM's button, so two GMs play it once. */
export const playTurn = defineProcedure(
  v.object({ turn: v.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER)), card: v.optional(line, "") }),
  {
    id: "pubcrawl.playTurn",
    gmOnly: true,

    async start(play, input) {
      const { turns, closes } = requireNight(play);
      const turn = turns + 1;
      if ((input.turn ?? turn) !== turn)
        throw new Refusal("PRIMROSE.Pubcrawl.Refused.Played", { turn: input.turn ?? turn });
      const crew = presentIn(play.draft);
      if (!crew.length) throw new Refusal("PRIMROSE.Pubcrawl.Refused.NoCrew");
      setNight(play, { turns: turn });
      const blackedOut = crew.filter((mate) => sobrietyNow(play, mate) === "blackout");
      for (const mate of crewIn(play.draft)) setMark(play, mate, "fumbling", false);

      const major = await draw(play, "major", { named: input.card });
      const event = EVENTS[Math.floor((valueOf(major.id) - 1) / BAND)] ?? EVENTS[0];
      const name = say(`PRIMROSE.Pubcrawl.Event.${event.id}`);
      announce(play, name, event.img, say("PRIMROSE.Pubcrawl.TurnAt", { turn, time: hourInWords(play.draft.time) }));
      show(play, { type: "cards", faces: [faceOf({ ...major, reversed: false })], modifiers: [] });
      if (event.id === "setback") await setBack(play, crew, major);
      if (event.id === "time") markTime(play, crew);

      const dry = crew.filter((mate) => !mate.to && !drinksThisTurn(mate));
      if (dry.length) play.note(say("PRIMROSE.Pubcrawl.Note.Suspicion", { names: namesOf(dry) }));
      for (const mate of crew) {
        drinkUp(play, mate, event.id === "gutter");
        if (event.id === "gutter" || play.campaign.setting(SOBRIETY_TESTS) === "everyTurn")
          await testSobriety(play, mate);
      }

      const isClosing = play.draft.time >= closes;
      if (!isClosing) await walkOn(play);
      loseStragglers(play);
      if (isClosing) closeNight(play);
      else for (const mate of blackedOut) await drawPlayer(play, mate);
      return say("PRIMROSE.Pubcrawl.TurnTitle", { turn, event: name });
    },

    choices: openOffers,
    describe: describeAnnouncement,
  },
);
