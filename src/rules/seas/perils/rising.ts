import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { timeInWords } from "../../common/clock.ts";
import { die, lift, mortalOf, viewOf, type View } from "../../common/hazards.ts";
import type { Play } from "../../common/play.ts";
import { isAway } from "../../common/presence.ts";
import { defineProcedure, defineSequel } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { actorUuid, type Doc, type Ref } from "../../common/world.ts";
import { DOOM, doomOf } from "../../old-school/sickness.ts";
import { summon, summonedAs } from "../library.ts";
import { record } from "../log.ts";
import type { Due } from "../peril.ts";
import { requireShip, shipIn, vesselOf } from "../ship.ts";

/** The end of the zombie sickness. */

export const ZOMBIE_ICON = "systems/primrose/icons/raise-zombie.svg";
const ZOMBIE = "zombie";

/** Her own sheet stays, dead. The zombie is a monster of its own, with her face. Death's Door is not death enough. */
async function rise(play: Play, victim: Doc): Promise<void> {
  lift(play, victim, DOOM);
  die(play, victim, say("PRIMROSE.Sickness.Succumbs", { name: victim.name }));
  if (!mortalOf(play, victim)?.isDead(play.require(victim.uuid))) {
    play.note(say("PRIMROSE.Crossover.Death.NoZombie", { name: victim.name }), victim);
    return;
  }
  const shipped = await play.campaign.shippedActor(ZOMBIE);
  if (!shipped) {
    play.note(say("PRIMROSE.Sea.Missing.monsters", { name: ZOMBIE }));
    return;
  }
  const pattern = play.draft.read(summonedAs(shipped.uuid)) ?? shipped;
  const [id, name] = [play.newId(), `${victim.name} (${pattern.name})`];
  const system = { ...pattern.system, unique: true };
  const actor = { id, name, type: pattern.type, img: victim.img || pattern.img, system, items: [] };
  play.draft.apply({ op: "createActor", uuid: actorUuid(id), actor });
  const [vessel, text] = [
    vesselOf(play.draft, victim.uuid),
    say("PRIMROSE.Sickness.Rises", { name: victim.name, zombie: name }),
  ];
  if (vessel) record(play, vessel, text);
  else play.note(text, victim);
}

/** It waits for someone who is away, and does not spare one who has died of something else. */
export function risingOf(view: View, doc: Doc): Due | undefined {
  const doom = isAway(doc) ? undefined : doomOf(view, doc);
  if (!doom || doom.start > view.world.time) return undefined;
  return {
    id: `rising ${doom.id}`,
    text: say("PRIMROSE.Sickness.Due", { name: doc.name, time: timeInWords(doom.start) }),
    isGrave: true,
    apply: (play) => rise(play, play.require(doc.uuid)),
  };
}

async function raiseHand(play: Play, vessel: Ref, id: string): Promise<void> {
  const { uuid } = vessel;
  play.draft.apply({ op: "removeEntry", uuid, path: "sickHands", entry: { id } });
  if (!play.draft.add({ uuid, path: "hands.count", by: -1 })) return;
  const { count, dependent } = requireShip(play, vessel).ship.hands;
  if (dependent > count) play.draft.add({ uuid, path: "hands.dependent", by: count - dependent });
  const shipped = await play.campaign.shippedActor(ZOMBIE);
  const zombie = shipped && (await summon(play, shipped.uuid));
  record(play, vessel, say("PRIMROSE.Sickness.HandRises", { zombie: zombie?.name ?? ZOMBIE }));
}

export function risingsAboard(view: View, doc: Doc): Due[] {
  const { crew = [], sickHands = [] } = shipIn(doc) ?? {};
  const named = crew.flatMap(({ uuid }) => view.world.read(uuid) ?? []).flatMap((who) => risingOf(view, who) ?? []);
  const hands = sickHands
    .filter(({ dies }) => dies <= view.world.time)
    .map<Due>(({ id, dies }) => ({
      id: `rising ${id}`,
      text: say("PRIMROSE.Sickness.HandDue", { time: timeInWords(dies) }),
      isGrave: true,
      apply: (play) => raiseHand(play, doc, id),
    }));
  return [...named, ...hands];
}

function requireRising(play: Play): Due {
  const due = risingOf(viewOf(play), play.require(play.home.uuid));
  if (!due) throw new Refusal("PRIMROSE.Due.NotDue");
  return due;
}

export const applyRising = defineSequel("seas.applyRising", (play) => requireRising(play).apply(play));

/** For a victim who is in no crew, and so has no vessel to offer it. */
export const offerRising = defineProcedure(v.object({}), {
  id: "seas.offerRising",
  gmOnly: true,
  start(play) {
    const title = announce(play, say("PRIMROSE.Due.Title"), ZOMBIE_ICON, play.home.name);
    show(play, { type: "text", text: requireRising(play).text });
    const options = [{ id: "apply", label: say("PRIMROSE.Due.Apply") }];
    play.ask({ prompt: "", choosers: ["gm"], wants: "one", options, next: applyRising.with(null) });
    return title;
  },
  describe: describeAnnouncement,
});
