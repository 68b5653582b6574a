import { SPANS, timeInWords } from "../../common/clock.ts";
import type { Play } from "../../common/play.ts";
import { Refusal, say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { requireParty, type Party } from "../party.ts";
import { checkForEncounter } from "./encounter.ts";
import type { Measure } from "./journey.ts";
import { burntOutBetween, isBurning, lightsOf, radiusOf, timeLeft } from "./light.ts";
import { travellers } from "./march.ts";
import { refresh } from "./weariness.ts";

/** What travelling and resting have in common: time passes for a party. */

export const TURNS_BETWEEN_CHECKS = 2;

/** The party as it stood when the step began. */
export type Outing = { doc: Doc; party: Party; present: Doc[] };

export function setOut(play: Play): Outing {
  const { doc, party } = requireParty(play, play.home.uuid);
  if (party.referee.leads && !play.asker.isGM) throw new Refusal("PRIMROSE.Journey.Refused.Led", { party: doc.name });
  const present = travellers(play.draft, party);
  if (!present.length) throw new Refusal("PRIMROSE.Journey.Refused.Nobody", { party: doc.name });
  return { doc, party, present };
}

export function tally(play: Play, what: Measure | "turns" | "sinceRest", by: number): void {
  play.draft.add({ uuid: play.home.uuid, path: `journey.${what}`, by });
}

export function catchBreath(play: Play, { party, present }: Outing): void {
  tally(play, "sinceRest", -party.journey.sinceRest);
  for (const doc of present) refresh(play, doc);
}

/** Moves the world clock, and tells of the lights that fail meanwhile. */
export function passTime(play: Play, { doc: home, party, present }: Outing, seconds: number): void {
  const from = play.draft.time;
  const to = from + seconds;
  play.draft.apply({ op: "setClock", from, to });
  play.note(say("PRIMROSE.Journey.Note.Clock", { time: timeInWords(to) }), home);
  for (const doc of present) {
    for (const text of burntOutBetween(doc, from, to)) play.note(text, home);
    for (const { name } of lightsOf(doc).filter((light) => isBurning(light, to) && timeLeft(light, to) <= SPANS.turn)) {
      play.note(say("PRIMROSE.Light.Note.Guttering", { name: doc.name, light: name }), home);
    }
  }
  const isDark = party.journey.place === "dungeon" && !present.some((doc) => radiusOf(doc, to) > 0);
  if (isDark) play.note(say("PRIMROSE.Light.Dark"), home);
}

/** Monsters wander whether the party moves or rests. */
export async function passTurn(play: Play, outing: Outing, isHurrying: boolean): Promise<void> {
  const { party } = outing;
  tally(play, "turns", 1);
  passTime(play, outing, SPANS.turn);
  if ((party.journey.turns + 1) % TURNS_BETWEEN_CHECKS === 0) await checkForEncounter(play, party, isHurrying);
}
