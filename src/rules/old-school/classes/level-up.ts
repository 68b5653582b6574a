import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { wholeNumber } from "../../common/input.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { classOf, MAX_LEVEL, rowAfter } from "../class.ts";
import { requireDelver, type Delver } from "../delver.ts";
import { requireFighter } from "../fighter.ts";
import { houseRules } from "../house-rules.ts";
import { featuresGained, gainsAt } from "./gains.ts";
import { gainHitPoints, rollHitPoints } from "./hit-points.ts";

/** The level whose hit dice she has rolled. One who never rolled any rolls them all. */
export function levelRolled({ level, hp }: Delver): number {
  return hp.max ? level : 0;
}

/** It names the level, so that a second click cannot take her up another. */
export const levelUp = defineProcedure(v.object({ level: wholeNumber(1, MAX_LEVEL) }), {
  id: "old-school.levelUp",

  async start(play, { level }) {
    const { doc, delver } = requireDelver(play, requireFighter(play, play.home.uuid).uuid);
    const { uuid, name } = doc;
    const role = classOf(doc);
    const next = rowAfter(role, delver.level);
    if (!role || !next) throw new Refusal("PRIMROSE.LevelUp.Refused.Top", { name });
    if (next.level !== level) throw new Refusal("PRIMROSE.LevelUp.Refused.NotNext", { name, level: delver.level });
    if (delver.xp < next.xp) {
      throw new Refusal("PRIMROSE.LevelUp.Refused.TooLittle", { name, level, xp: next.xp, has: Math.floor(delver.xp) });
    }

    const title = announce(play, say("PRIMROSE.LevelUp.Title", { level }), "systems/primrose/icons/upgrade.svg", name);
    const { gained, part } = await rollHitPoints(play, role, delver.abilities.con, levelRolled(delver), level);
    show(play, part);
    play.draft.add({ uuid, path: "level", by: level - delver.level });
    play.note(say("PRIMROSE.LevelUp.Rises", { name, level }), doc);
    // Her first real hit die takes the place of what she had at level 0, if it is better.
    gainHitPoints(play, doc, delver.level ? gained : Math.max(0, gained - delver.hp.max));
    for (const gain of gainsAt(role, delver.level, next, houseRules(play.campaign))) {
      play.note(say("PRIMROSE.LevelUp.Change", gain), doc);
    }
    for (const feature of featuresGained(role, delver.level, level)) {
      play.note(say("PRIMROSE.LevelUp.Feature", { feature: feature.name }), doc);
    }
    return title;
  },

  describe: describeAnnouncement,
});
