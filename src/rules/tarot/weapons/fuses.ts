import * as v from "valibot";
import { announce, describeAnnouncement, openOffers } from "../../common/announcement.ts";
import { line } from "../../common/input.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import type { World } from "../../common/world.ts";
import { challengeIn, enterRound, figureIn, type Lingering } from "../challenge/state.ts";
import { keptItem } from "./fittings.ts";
import { detonate } from "./grenades.ts";
import { figuresInside, forget, lingeringIn, requireLingering } from "./lingering.ts";

/** In the round after it was thrown, once there are Initiatives to set it against. */
export function isDue(world: World, { round }: Lingering): boolean {
  const challenge = challengeIn(world);
  return !!challenge && challenge.round > round && challenge.call > 0;
}

async function explode(play: Play, fuse: Lingering): Promise<void> {
  const [item, { zone, value }] = [keptItem(fuse), fuse];
  forget(play, fuse);
  play.note(say("PRIMROSE.Arms.Note.GoesOff", { item: item.name, value }));
  await detonate(play, item, {
    by: figureIn(play.draft, fuse.by),
    zone,
    value,
    targets: figuresInside(play.draft, fuse),
  });
}

/** One that the GM has not set off goes off as its round ends. */
export async function burnDownFuses(play: Play): Promise<void> {
  for (const fuse of lingeringIn(play.draft, "fuse")) if (isDue(play.draft, fuse)) await explode(play, fuse);
}

export function dropFuses(play: Play): void {
  for (const fuse of lingeringIn(play.draft, "fuse")) {
    forget(play, fuse);
    play.note(say("PRIMROSE.Arms.Note.Clear", { item: keptItem(fuse).name }));
  }
}

export const setOff = defineProcedure(v.object({ id: line }), {
  id: "tarot.setOff",
  gmOnly: true,

  async start(play, { id }) {
    enterRound(play);
    const fuse = requireLingering(play, id, "fuse");
    const { name, img } = keptItem(fuse);
    if (!isDue(play.draft, fuse)) throw new Refusal("PRIMROSE.Arms.Refused.NotYet", { item: name });
    const title = announce(play, name, img ?? "systems/primrose/icons/bright-explosion.svg");
    await explode(play, fuse);
    return title;
  },

  choices: openOffers,
  describe: describeAnnouncement,
});
