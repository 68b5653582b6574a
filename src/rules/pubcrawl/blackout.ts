import { show } from "../common/announcement.ts";
import type { Play } from "../common/play.ts";
import { isAway } from "../common/presence.ts";
import { defineSequel } from "../common/rulebook.ts";
import { say, type Text } from "../common/text.ts";
import { refTo, type Ref, type World } from "../common/world.ts";
import { faceOf, suitOf } from "../tarot/cards.ts";
import { defineDrawing } from "./draws.ts";
import { askHangover } from "./hangover.ts";
import { alter, crewIn, crewmateIn, dropEntry, type Crewmate } from "./night.ts";
import { sobrietyNow } from "./sobriety.ts";
import { areTogether } from "./travel.ts";

/** Who plays someone in Blackout is announced and shown. Nobody's ownership changes. */

const THE_GM = "gm";

/** The crew, less anyone whose sheet says that she is away. */
export function presentIn(world: World): Crewmate[] {
  return crewIn(world).filter(({ uuid }) => {
    const doc = world.read(uuid);
    return doc && !isAway(doc);
  });
}

export function playerName(world: World, playedBy: string): Text {
  if (!playedBy) return say("PRIMROSE.Blackout.Own");
  const name = playedBy === THE_GM ? undefined : world.read(playedBy)?.name;
  return name ? say("PRIMROSE.Blackout.Other", { name }) : say("PRIMROSE.Blackout.GM");
}

function handTo(play: Play, who: Ref, playedBy: string): void {
  alter(play, who, { playedBy });
  play.note(say("PRIMROSE.Blackout.Played", { name: who.name, player: playerName(play.draft, playedBy) }), who);
}

const pickPlayer = defineSequel<Ref>("pubcrawl.pickPlayer", (play, who, { option }) => {
  handTo(play, who, option);
});

const drawing = defineDrawing<Ref>("pubcrawl.drawPlayer", "minor", (play, card, who) => {
  show(play, {
    type: "cards",
    label: say("PRIMROSE.Blackout.Who", { name: who.name }),
    faces: [faceOf(card)],
    modifiers: [],
  });
  const suit = suitOf(card.id);
  const others = presentIn(play.draft).filter(({ uuid }) => uuid !== who.uuid);
  if (suit === "cups" || suit === "wands") handTo(play, who, "");
  else if (suit !== "pentacles") handTo(play, who, THE_GM);
  else if (others.length < 2) handTo(play, who, others[0]?.uuid ?? THE_GM);
  else {
    alter(play, who, { playedBy: "" });
    const options = others.map(({ uuid }) => ({ id: uuid, label: playerName(play.draft, uuid) }));
    play.ask({
      prompt: say("PRIMROSE.Blackout.Pick"),
      choosers: [who],
      wants: "one",
      options,
      next: pickPlayer.with(who),
    });
  }
});

/** For the Turn to come. */
export async function drawPlayer(play: Play, who: Ref): Promise<void> {
  if (!crewmateIn(play.draft, who.uuid)) return;
  await drawing.begin(play, refTo(who), say("PRIMROSE.Blackout.Who", { name: who.name }), refTo(who));
}

/** Her night goes on without the crew, and the GM draws how it ends. */
export function part(play: Play, who: Ref): void {
  dropEntry(play, "crew", who.uuid);
  play.note(say("PRIMROSE.Blackout.Parted", { name: who.name }), who);
  askHangover(play, who);
}

/** Whoever is in Blackout and has been left alone is parted from the crew. A crew of one has nobody to be parted from. */
export function loseStragglers(play: Play): void {
  const crew = presentIn(play.draft);
  for (const mate of crew.length > 1 ? crew : []) {
    const isAlone = !crew.some((other) => other !== mate && areTogether(mate, other));
    if (isAlone && sobrietyNow(play, mate) === "blackout") part(play, mate);
  }
}

export const blackoutSequels = [pickPlayer, drawing];
