import * as v from "valibot";
import { GMS_ONLY } from "../../common/audience.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { denizenOf } from "../adventurer.ts";
import { unlessIdle } from "./marks.ts";

export const TEMPLATES = ["minion", "brute", "strategist", "elite"] as const;

export const TEMPLATE_POOLS: Record<(typeof TEMPLATES)[number], { health: number; defense: number }> = {
  minion: { health: 2, defense: 0 },
  brute: { health: 2, defense: 6 },
  strategist: { health: 3, defense: 3 },
  elite: { health: 12, defense: 0 },
};

/** A dungeon lord stays one, whatever it is built on. */
export const applyTemplate = defineProcedure(v.object({ template: v.picklist(TEMPLATES) }), {
  id: "tarot.applyTemplate",

  start(play, { template }) {
    const doc = play.require(play.home.uuid);
    const [{ uuid, name }, denizen, pools] = [doc, denizenOf(doc), TEMPLATE_POOLS[template]];
    if (!denizen) throw new Refusal("PRIMROSE.Denizen.NotOne", { name });
    for (const [pool, value] of Object.entries(pools)) play.draft.setAll(uuid, pool, { max: value, value });
    if (denizen.rank !== "lord")
      play.draft.apply({ op: "set", uuid, path: "rank", value: template === "elite" ? "elite" : "" });
    play.note(say("PRIMROSE.Wound.Note.Left", { name, ...pools }), doc, GMS_ONLY);
    return unlessIdle(play, say("PRIMROSE.Denizen.Templates"));
  },
});
