import * as v from "valibot";
import { uuid } from "../../common/input.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import type { World } from "../../common/world.ts";
import {
  challengeIn,
  enterAsFighter,
  enterRound,
  figuresIn,
  isAble,
  requireFigure,
  setChallenge,
  setListed,
  updateFighter,
  type Fighter,
  type Figure,
} from "./state.ts";
import { tellOfMove } from "./triggers.ts";

/** Zones and engagement are the table's to judge. Nothing here has any effect until the GM turns it on. */

export const TRACKED = ["zones", "engagement"] as const;
export const MAX_ZONE = 30;

export function engagedWith(world: World, figure: Figure): Figure[] {
  const challenge = challengeIn(world);
  if (!challenge?.engagement || !isAble(figure)) return [];
  const others = challenge.engaged.flatMap(({ pair }) => (pair.includes(figure.id) ? pair : []));
  return figuresIn(world).filter((other) => other.id !== figure.id && others.includes(other.id) && isAble(other));
}

export function setEngaged(play: Play, one: Fighter, other: Fighter, isEngaged: boolean): void {
  const pair = [one.id, other.id].sort();
  if (challengeIn(play.draft)?.engagement) setListed(play, "engaged", { id: pair.join(" "), pair }, isEngaged);
}

export function disengage(play: Play, { id }: Fighter): void {
  for (const entry of challengeIn(play.draft)?.engaged ?? [])
    if (entry.pair.includes(id)) setListed(play, "engaged", entry, false);
}

/** Someone whose zone is blank might be anywhere. */
export function areApart(world: World, one: Fighter, other: Fighter): boolean {
  return (
    !!challengeIn(world)?.zones && !!one.zone && !!other.zone && one.zone.toLowerCase() !== other.zone.toLowerCase()
  );
}

export function warnIfApart(play: Play, by: Figure, target: Figure): void {
  if (areApart(play.draft, by, target))
    play.warnings.push(say("PRIMROSE.Challenge.Warn.Apart", { name: by.doc.name, target: target.doc.name }));
}

export const track = defineProcedure(v.object({ what: v.picklist(TRACKED), isOn: v.boolean() }), {
  id: "tarot.trackPositions",
  gmOnly: true,
  start(play, { what, isOn }) {
    enterRound(play);
    setChallenge(play, { [what]: isOn });
    const values = { what: say(`PRIMROSE.Challenge.Track.${what}`) };
    return say(isOn ? "PRIMROSE.Challenge.Step.TrackOn" : "PRIMROSE.Challenge.Step.TrackOff", values);
  },
});

export const setZone = defineProcedure(v.object({ zone: v.pipe(v.string(), v.trim(), v.maxLength(MAX_ZONE)) }), {
  id: "tarot.setZone",
  start(play, { zone }) {
    const figure = enterAsFighter(play);
    const { id, doc } = figure;
    updateFighter(play, id, () => ({ zone }));
    tellOfMove(play, figure, zone);
    return say(zone ? "PRIMROSE.Challenge.Step.Zone" : "PRIMROSE.Challenge.Step.NoZone", { name: doc.name, zone });
  },
});

export const markEngaged = defineProcedure(v.object({ target: uuid, isOn: v.boolean() }), {
  id: "tarot.markEngaged",
  start(play, input) {
    const [by, target] = [enterAsFighter(play), requireFigure(play, input.target)];
    if (by.id === target.id) throw new Refusal("PRIMROSE.Challenge.Refused.NoTarget");
    setEngaged(play, by, target, input.isOn);
    const values = { name: by.doc.name, target: target.doc.name };
    return say(input.isOn ? "PRIMROSE.Challenge.Step.Engaged" : "PRIMROSE.Challenge.Step.Disengaged", values);
  },
});
