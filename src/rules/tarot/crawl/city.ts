import * as v from "valibot";
import { announce, describeAnnouncement, openOffers } from "../../common/announcement.ts";
import type { Choice } from "../../common/choice.ts";
import type { Story } from "../../common/play.ts";
import { defineProcedure, defineSequel } from "../../common/rulebook.ts";
import { namesOf, say } from "../../common/text.ts";
import type { World } from "../../common/world.ts";
import { isDown } from "../adventurer.ts";
import { restockAll } from "./arranging.ts";
import { cityActionChoice } from "./carousing.ts";
import { liftDarkness } from "./darkness.ts";
import { burnChoices } from "./recovery.ts";
import { enterStage, gatherGuild, isMarked, membersOf, stageOf, wayOn, withinStage } from "./stages.ts";
import { tableFor } from "./tables.ts";
import { goldOf, LODGED, pay, upkeepChoice } from "./upkeep.ts";

const TAX = 0.5;

export const leaveCity = defineSequel("tarot.leaveCity", (play) => {
  restockAll(play);
  play.note(say("PRIMROSE.Crawl.Note.Restocked"));
  enterStage(play, "over", say("PRIMROSE.City.Stage.over"));
});

/** Each goes at her own pace, from her upkeep to her City Action. */
function cityChoices(story: Story, world: World): Choice[] {
  if (stageOf(story) !== "open") return [];
  const guild = membersOf(story, world);
  return [
    ...guild.filter((doc) => !isMarked(story, LODGED, doc)).map(upkeepChoice),
    ...burnChoices(story, world),
    ...guild.filter((doc) => isMarked(story, LODGED, doc) && !isDown(doc)).map((doc) => cityActionChoice(story, doc)),
    wayOn(story, say("PRIMROSE.City.WhenReady"), say("PRIMROSE.City.Leave"), leaveCity.with(null)),
  ];
}

export const city = defineProcedure(v.object({ taxed: v.optional(v.boolean(), true) }), {
  id: "tarot.city",
  gmOnly: true,

  async start(play, { taxed }) {
    // A Hangover table that cannot be drawn on is the GM's to put right, so she hears of it and no player does.
    await tableFor(play, "hangover");
    const guild = gatherGuild(play);
    const title = announce(
      play,
      say("PRIMROSE.City.Title"),
      "systems/primrose/icons/medieval-gate.svg",
      namesOf(guild),
    );
    enterStage(play, "open", say("PRIMROSE.City.Stage.open"));
    liftDarkness(play, true);
    for (const doc of taxed ? guild : []) {
      const due = Math.floor(goldOf(doc) * TAX);
      if (due) play.note(say("PRIMROSE.City.Note.Taxed", pay(play, doc, due)), doc);
    }
    return title;
  },

  choices: (story, world) => [...withinStage(story, cityChoices(story, world)), ...openOffers(story)],
  describe: describeAnnouncement,
});
