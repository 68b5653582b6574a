import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { rollFormula } from "../../common/formula.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { say } from "../../common/text.ts";
import { requireMonster } from "../monster.ts";

export const rollAppearing = defineProcedure(v.object({}), {
  id: "old-school.rollAppearing",

  async start(play) {
    const { doc, monster } = requireMonster(play, play.home.uuid);
    const { faces, sides, total } = await rollFormula(play.dice, monster.appearing);
    const title = announce(play, say("PRIMROSE.Monster.Stat.appearing"), doc.img, doc.name);
    show(play, { type: "dice", label: monster.appearing, faces, sides, total: Math.max(1, total), modifiers: [] });
    return title;
  },

  describe: describeAnnouncement,
});
