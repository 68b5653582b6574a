import * as v from "valibot";
import { line } from "../common/input.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { listOf, Refusal, say, type Text } from "../common/text.ts";
import type { World } from "../common/world.ts";
import { alter, crewIn, nightIn, requireCrewmate, requireNight, type Crewmate, type Route } from "./night.ts";
import { pubsIn, requirePub, type PubItem } from "./pub.ts";
import { enter } from "./setbacks.ts";

export function turnsInWords(count: number): Text {
  return say(count === 1 ? "PRIMROSE.Pubcrawl.OneTurn" : "PRIMROSE.Pubcrawl.ManyTurns", { count });
}

export function routeBetween(world: World, a: string, b: string): Route | undefined {
  return nightIn(world).routes.find(({ from, to }) => (from === a && to === b) || (from === b && to === a));
}

export function areTogether(a: Crewmate, b: Crewmate): boolean {
  return a.at === b.at && a.to === b.to && a.turnsLeft === b.turnsLeft;
}

/** How many Turns that pub is from her, if she can head for it. Once she is under way, she can only turn back. */
export function turnsTo(world: World, { at, to, turnsLeft }: Crewmate, pub: string): number | undefined {
  if (pub === (to || at)) return undefined;
  const walked = to ? Math.max(0, (routeBetween(world, at, to)?.turns ?? turnsLeft) - turnsLeft) : 0;
  if (pub === at) return walked;
  return walked ? undefined : routeBetween(world, at, pub)?.turns;
}

/** Returns whether she could. */
function setOut(play: Play, mate: Crewmate, pub: PubItem): boolean {
  const turns = turnsTo(play.draft, mate, pub._id);
  if (turns === undefined) return false;
  const at = turns && pub._id === mate.at ? mate.to : mate.at;
  alter(play, mate, { at, to: turns ? pub._id : "", turnsLeft: turns });
  const values = { name: mate.name, pub: pub.name, turns: turnsInWords(turns) };
  play.note(say(turns ? "PRIMROSE.Pubcrawl.Note.SetsOut" : "PRIMROSE.Pubcrawl.Note.Stays", values), mate);
  return true;
}

export const headFor = defineProcedure(v.object({ pub: line }), {
  id: "pubcrawl.headFor",
  start(play, input) {
    const [mate, pub] = [requireCrewmate(play, play.home), requirePub(play, input.pub)];
    if (!setOut(play, mate, pub))
      throw new Refusal("PRIMROSE.Pubcrawl.Refused.NoRoute", { name: mate.name, pub: pub.name });
    return say("PRIMROSE.Pubcrawl.Travel");
  },
});

/** Everyone who has a route there. */
export const leadCrew = defineProcedure(v.object({ pub: line }), {
  id: "pubcrawl.leadCrew",
  gmOnly: true,
  start(play, input) {
    requireNight(play);
    const pub = requirePub(play, input.pub);
    const going = crewIn(play.draft).filter((mate) => setOut(play, mate, pub));
    if (!going.length) throw new Refusal("PRIMROSE.Pubcrawl.Refused.NobodyNear", { pub: pub.name });
    return say("PRIMROSE.Pubcrawl.Travel");
  },
});

/** One Turn of the way, for all who are on it. */
export async function walkOn(play: Play): Promise<void> {
  const walkers = crewIn(play.draft).filter(({ to }) => to);
  for (const mate of walkers) {
    alter(play, mate, mate.turnsLeft > 1 ? { turnsLeft: mate.turnsLeft - 1 } : { at: mate.to, to: "", turnsLeft: 0 });
  }
  for (const pub of walkers.length ? pubsIn(play.draft) : []) {
    const names = walkers.filter(({ to, turnsLeft }) => to === pub._id && turnsLeft <= 1).map(({ name }) => name);
    if (!names.length) continue;
    play.note(say("PRIMROSE.Pubcrawl.Note.Arrive", { names: listOf(names), pub: pub.name }));
    await enter(play, pub);
  }
}
