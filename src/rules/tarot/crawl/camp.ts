import * as v from "valibot";
import { announce, describeAnnouncement, memosIn, openOffers } from "../../common/announcement.ts";
import { GMS_ONLY } from "../../common/audience.ts";
import type { Choice } from "../../common/choice.ts";
import { SPANS } from "../../common/clock.ts";
import type { Play, Story } from "../../common/play.ts";
import { defineProcedure, defineSequel } from "../../common/rulebook.ts";
import { namesOf, say, type Text } from "../../common/text.ts";
import type { Ref, World } from "../../common/world.ts";
import { setCamping } from "../adventurers/quick-bonds.ts";
import { namedIn } from "../fate.ts";
import { PATROLS } from "./camp-action.ts";
import { campActionChoices } from "./camp-actions.ts";
import { runHooks } from "./hooks.ts";
import { clearAway, mealChoices } from "./meals.ts";
import { Meatgrinder } from "./meatgrinder.ts";
import { beginRecovery, burnChoices } from "./recovery.ts";
import { shelterFields, wake } from "./shelter.ts";
import {
  cardFieldsIn,
  enterStage,
  gatherGuild,
  isMarked,
  mark,
  membersOf,
  stageOf,
  wayOn,
  withinStage,
} from "./stages.ts";
import { requireMeatgrinder } from "./tables.ts";
import { passWatch } from "./watch.ts";

type Stage = "actions" | "meal" | "interrupted" | "recovery" | "over";

const STARVES = "starves";

function enter(play: Play, stage: Stage): void {
  setCamping(play, stage !== "over");
  enterStage(play, stage, say(`PRIMROSE.Camp.Stage.${stage}`));
}

function recover(play: Play, starving: Ref[]): void {
  enter(play, "recovery");
  for (const doc of membersOf(play.story, play.draft))
    if (!starving.some(({ uuid }) => uuid === doc.uuid)) beginRecovery(play, doc);
}

/** A patrol draws twice, and keeps the second only if it turns an encounter aside. Returns whether one comes anyway. */
async function keepWatch(play: Play, grinder: Meatgrinder): Promise<boolean> {
  const hasPatrol = memosIn(play.story, PATROLS).length > 0;
  const brings = (values: number[]): boolean => values.some((value) => grinder.isEncounter(value));
  const first = await grinder.pull();
  const second = hasPatrol ? await grinder.pull(say("PRIMROSE.Camp.PatrolDraw")) : first;
  const kept = brings(first) && !brings(second) ? second : first;
  const isInterrupted = brings(kept);
  await grinder.resolve(kept);
  // By now the head of the card, where the rows are shown, has scrolled out of sight.
  for (const line of grinder.happened) play.note(line, undefined, GMS_ONLY);
  return isInterrupted;
}

const breakBread = defineSequel("tarot.breakBread", (play) => {
  enter(play, "meal");
});

const nightfall = defineSequel("tarot.nightfall", async (play, _, answer) => {
  const starving = clearAway(play);
  for (const doc of starving) mark(play, STARVES, doc);
  passWatch(play, SPANS.night);
  if (await Meatgrinder.turn(play, namedIn(answer), (grinder) => keepWatch(play, grinder))) enter(play, "interrupted");
  else recover(play, starving);
});

const resumeCamp = defineSequel("tarot.resumeCamp", (play) => {
  recover(
    play,
    membersOf(play.story, play.draft).filter((doc) => isMarked(play.story, STARVES, doc)),
  );
});

const strikeCamp = defineSequel("tarot.strikeCamp", async (play, _, { values }) => {
  const guild = membersOf(play.story, play.draft);
  enter(play, "over");
  wake(play, guild, values);
  for (const { uuid } of guild) await runHooks((hook) => hook.camp?.(play, play.require(uuid)));
});

function stageChoices(story: Story, world: World): Choice[] {
  const stage = stageOf(story);
  const words = (): [Text, Text] => [say(`PRIMROSE.Camp.WhenReady.${stage}`), say(`PRIMROSE.Camp.Next.${stage}`)];
  switch (stage) {
    case "actions":
      return [...campActionChoices(story, world), wayOn(story, ...words(), breakBread.with(null))];
    case "meal":
      return [...mealChoices(story, world), wayOn(story, ...words(), nightfall.with(null), cardFieldsIn(story))];
    case "interrupted":
      return [wayOn(story, ...words(), resumeCamp.with(null))];
    case "recovery":
      return [
        ...burnChoices(story, world),
        wayOn(story, ...words(), strikeCamp.with(null), shelterFields(membersOf(story, world))),
      ];
    default:
      return [];
  }
}

export const camp = defineProcedure(v.object({}), {
  id: "tarot.camp",
  gmOnly: true,

  async start(play) {
    // A table that cannot be drawn on is better found now than halfway through the night.
    await requireMeatgrinder(play);
    const names = namesOf(gatherGuild(play));
    const title = announce(play, say("PRIMROSE.Camp.Title"), "systems/primrose/icons/campfire.svg", names);
    enter(play, "actions");
    return title;
  },

  choices: (story, world) => [...withinStage(story, stageChoices(story, world)), ...openOffers(story)],
  describe: describeAnnouncement,
});

export const campSequels = [breakBread, nightfall, resumeCamp, strikeCamp];
