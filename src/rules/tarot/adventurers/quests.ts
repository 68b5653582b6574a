import * as v from "valibot";
import { announce, describeAnnouncement } from "../../common/announcement.ts";
import { line } from "../../common/input.ts";
import { sendIntent } from "../../common/intents.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { requireAdventurer } from "../adventurer.ts";

/** For taking one up, and again for finishing it. */
export const QUEST_XP = 3;

const ICON = "systems/primrose/icons/scroll-unfurled.svg";

export const takeQuest = defineProcedure(v.object({ quest: line }), {
  id: "tarot.takeQuest",

  start(play, { quest }) {
    const { doc, adventurer } = requireAdventurer(play, play.home.uuid);
    if (!quest) throw new Refusal("PRIMROSE.Refused.MissingValue", { field: say("PRIMROSE.Field.quest") });
    if (adventurer.quest) throw new Refusal("PRIMROSE.Quest.HasOne", { name: doc.name });
    play.draft.apply({ op: "set", uuid: doc.uuid, path: "quest", value: quest });
    sendIntent(play, doc, { type: "gainXp", amount: QUEST_XP });
    return announce(play, say("PRIMROSE.Quest.Taken"), ICON, quest);
  },

  describe: describeAnnouncement,
});

export const endQuest = defineProcedure(v.object({ finished: v.boolean() }), {
  id: "tarot.endQuest",

  start(play, { finished }) {
    const { doc, adventurer } = requireAdventurer(play, play.home.uuid);
    if (!adventurer.quest) throw new Refusal("PRIMROSE.Quest.HasNone", { name: doc.name });
    play.draft.apply({ op: "set", uuid: doc.uuid, path: "quest", value: "" });
    if (finished) sendIntent(play, doc, { type: "gainXp", amount: QUEST_XP });
    return announce(
      play,
      say(finished ? "PRIMROSE.Quest.Finished" : "PRIMROSE.Quest.Abandoned"),
      ICON,
      adventurer.quest,
    );
  },

  describe: describeAnnouncement,
});
