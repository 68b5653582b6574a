import * as v from "valibot";
import { announce, describeAnnouncement, openOffers, show } from "../common/announcement.ts";
import { momentAt, SPANS, timeInWords, UNITS } from "../common/clock.ts";
import { line, uuids, wholeNumber } from "../common/input.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { listOf, namesOf, Refusal, say } from "../common/text.ts";
import { enlist } from "./crew.ts";
import { offerHangover } from "./hangover.ts";
import {
  CLOSING_HOUR,
  crewIn,
  hourInWords,
  nextStroke,
  nightIn,
  OPENING_HOUR,
  requireNight,
  setNight,
} from "./night.ts";
import { requirePub } from "./pub.ts";
import { enter } from "./setbacks.ts";
import { isWorseForWear, setMark, sleepOff, sobrietyName, sobrietyNow } from "./sobriety.ts";

/** The night's beginning and end, and the morning after. */

export function passTimeTo(play: Play, to: number): void {
  play.draft.apply({ op: "setClock", from: play.draft.time, to });
}

/** The clock only goes forward, and stays where it is if that hour has already begun. */
export function openingTime(now: number, hour: number): number {
  return momentAt(now).hour === hour ? now : nextStroke(now, hour);
}

export const startNight = defineProcedure(
  v.object({ crew: uuids, pub: line, hour: v.optional(wholeNumber(0, 23), OPENING_HOUR) }),
  {
    id: "pubcrawl.startNight",
    gmOnly: true,
    async start(play, input) {
      if (nightIn(play.draft).isOn) throw new Refusal("PRIMROSE.Pubcrawl.Refused.UnderWay");
      if (!input.crew.length) throw new Refusal("PRIMROSE.Refused.Nobody");
      const [pub, docs] = [requirePub(play, input.pub), play.requireAll(input.crew)];
      const opens = openingTime(play.draft.time, input.hour);
      passTimeTo(play, opens);
      setNight(play, {
        isOn: true,
        turns: 0,
        closes: nextStroke(opens + 1, CLOSING_HOUR),
        visited: [],
        lineups: [],
        crew: [],
      });
      for (const doc of docs) enlist(play, doc, pub);
      const title = announce(
        play,
        say("PRIMROSE.Pubcrawl.Begins"),
        "systems/primrose/icons/tavern-sign.svg",
        timeInWords(opens),
      );
      play.note(say("PRIMROSE.Pubcrawl.Note.Arrive", { names: namesOf(docs), pub: pub.name }));
      await enter(play, pub);
      return title;
    },
    describe: describeAnnouncement,
  },
);

export function closeNight(play: Play): void {
  const crew = crewIn(play.draft);
  const states = crew.map((mate) =>
    say("PRIMROSE.Pubcrawl.Ends", { name: mate.name, state: sobrietyName(sobrietyNow(play, mate)) }),
  );
  show(play, {
    type: "outcome",
    tone: "good",
    label: say("PRIMROSE.Pubcrawl.Over"),
    text: crew.length ? listOf(states) : "",
  });
  for (const mate of crew) {
    setMark(play, mate, "fumbling", false);
    if (sobrietyNow(play, mate) === "blackout") offerHangover(play, mate);
  }
  setNight(play, { isOn: false, crew: [] });
}

export const endNight = defineProcedure(v.object({}), {
  id: "pubcrawl.endNight",
  gmOnly: true,
  start(play) {
    requireNight(play);
    const title = announce(
      play,
      say("PRIMROSE.Pubcrawl.EarlyNight"),
      "systems/primrose/icons/exit-door.svg",
      hourInWords(play.draft.time),
    );
    closeNight(play);
    return title;
  },
  choices: openOffers,
  describe: describeAnnouncement,
});

/** A full night's rest, for everyone who needs one. */
export const sleepItOff = defineProcedure(v.object({}), {
  id: "pubcrawl.sleepItOff",
  gmOnly: true,
  start(play) {
    if (nightIn(play.draft).isOn) throw new Refusal("PRIMROSE.Pubcrawl.Refused.UnderWay");
    const sleepers = play.draft.actors().filter((doc) => isWorseForWear(play, doc));
    if (!sleepers.length) throw new Refusal("PRIMROSE.Pubcrawl.Refused.AllFresh");
    passTimeTo(play, play.draft.time + SPANS.night);
    for (const doc of sleepers) sleepOff(play, doc);
    const detail = say("PRIMROSE.Pubcrawl.Slept", {
      hours: SPANS.night / UNITS.hours,
      time: timeInWords(play.draft.time),
    });
    return announce(play, say("PRIMROSE.Pubcrawl.Morning"), "systems/primrose/icons/night-sleep.svg", detail);
  },
  describe: describeAnnouncement,
});
