import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { nonEmptyLine } from "../../common/input.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { listOf, Refusal, say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { CLASS, classItemOf, rowAt, type DelverClass } from "../class.ts";
import { requireDelver, type Delver } from "../delver.ts";
import { gainHitPoints, rollHitPoints } from "./hit-points.ts";
import { classSchema } from "./schema.ts";
import { shortfalls } from "./terms.ts";

/** The class comes whole, since it may be from any compendium or sheet. */
export const takeClassInput = v.object({
  name: nonEmptyLine,
  img: v.string(),
  system: v.object({ ...classSchema.entries, description: v.string() }),
});

/** A player is refused, and a GM is asked whether she means it. */
function checkRequirements(play: Play, { name }: Doc, delver: Delver, role: DelverClass, calling: string): void {
  const unmet = shortfalls(role, delver.abilities);
  if (!unmet.length) return;
  const values = { name, calling, unmet: listOf(unmet) };
  if (!play.asker.isGM) throw new Refusal("PRIMROSE.Class.Refused.Unmet", values);
  play.warnings.push(say("PRIMROSE.Class.Waive", values));
}

/** It takes the place of any class that she has. She keeps her level, XP and hit points, or rolls them if she has none. */
export const takeClass = defineProcedure(takeClassInput, {
  id: "old-school.takeClass",

  async start(play, { name: calling, img, system }) {
    const { doc, delver } = requireDelver(play, play.home.uuid);
    const { uuid, name } = doc;
    if (!rowAt(system, delver.level))
      throw new Refusal("PRIMROSE.Class.Refused.NoRow", { calling, level: delver.level });
    checkRequirements(play, doc, delver, system, calling);

    const old = classItemOf(doc)?.name;
    if (old) play.warnings.push(say("PRIMROSE.Class.Replaces", { name, old, calling }));
    for (const item of doc.items.filter(({ type }) => type === CLASS))
      play.draft.apply({ op: "deleteItem", uuid, item });
    play.draft.apply({ op: "createItem", uuid, item: { _id: play.newId(), name: calling, type: CLASS, img, system } });

    const title = announce(play, say("PRIMROSE.Class.Taken", { calling }), img, name);
    play.note(say(old ? "PRIMROSE.Class.Changed" : "PRIMROSE.Class.Takes", { name, calling, old: old ?? "" }), doc);
    if (!delver.hp.max && rowAt(system, delver.level)?.hitDice) {
      const { gained, part } = await rollHitPoints(play, system, delver.abilities.con, 0, delver.level);
      show(play, part);
      gainHitPoints(play, doc, gained);
    }
    return title;
  },

  describe: describeAnnouncement,
});
