import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { GMS_ONLY } from "../../common/audience.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { listOf, Refusal, say } from "../../common/text.ts";
import { whoActs } from "./brazier.ts";
import {
  ENGINES_ICON,
  leverAt,
  leverName,
  leverPlace,
  LEVERS,
  meaningOf,
  placeOf,
  reachEngines,
  setOnEngines,
  settingName,
  SETTINGS,
} from "./engines.ts";

const throwOfLever = v.object({ lever: leverPlace, setting: v.picklist(SETTINGS) });

export const pullLever = defineProcedure(throwOfLever, {
  id: "seas.pullLever",
  openTable: true,

  start(play, { lever, setting }) {
    const { fire, levers } = reachEngines(play);
    if (fire !== "burning") throw new Refusal("PRIMROSE.Engines.Refused.Seized");
    const { setting: was, revealed } = levers[lever];
    const values = { name: whoActs(play), place: placeOf(lever), from: settingName(was), to: settingName(setting) };
    if (!setOnEngines(play, `levers.${lever}.setting`, setting))
      throw new Refusal("PRIMROSE.Engines.Refused.There", values);

    const title = announce(
      play,
      say("PRIMROSE.Engines.Pull.Title", values),
      ENGINES_ICON,
      say("PRIMROSE.Engines.Title"),
    );
    show(play, { type: "text", text: say(`PRIMROSE.Engines.Pull.Felt.${setting}`) });
    const [label, text] = [leverAt(lever, setting), meaningOf(lever, setting)];
    show(play, { type: "outcome", tone: "mixed", label, text, audience: revealed ? undefined : GMS_ONLY });
    if (!revealed) show(play, { type: "text", text: say("PRIMROSE.Engines.Pull.Secret"), audience: GMS_ONLY });
    play.note(say("PRIMROSE.Engines.Pull.Told", values), play.home);
    return title;
  },

  describe: describeAnnouncement,
});

/** The GM's preparations post no card. They are in the Table's history. */

export const placeLever = defineProcedure(throwOfLever, {
  id: "seas.placeLever",
  gmOnly: true,
  start(play, { lever, setting }) {
    setOnEngines(play, `levers.${lever}.setting`, setting);
    play.note(leverAt(lever, setting), play.home, GMS_ONLY);
    return say("PRIMROSE.Engines.Title");
  },
});

export const setRange = defineProcedure(v.object({ inRange: v.boolean() }), {
  id: "seas.setRange",
  gmOnly: true,
  start(play, { inRange }) {
    setOnEngines(play, "inRange", inRange);
    play.note(say(inRange ? "PRIMROSE.Engines.Range.Entered" : "PRIMROSE.Engines.Range.Left"), play.home);
    return say("PRIMROSE.Engines.Title");
  },
});

/** Without `lever`, all seven. */
export const revealLevers = defineProcedure(v.object({ lever: v.optional(leverPlace), revealed: v.boolean() }), {
  id: "seas.revealLevers",
  gmOnly: true,
  start(play, { lever, revealed }) {
    const levers = lever ? [lever] : LEVERS;
    for (const each of levers) setOnEngines(play, `levers.${each}.revealed`, revealed);
    const key = revealed ? "PRIMROSE.Engines.Reveal.Shown" : "PRIMROSE.Engines.Reveal.Hidden";
    play.note(say(key, { levers: listOf(levers.map(leverName)) }), play.home, GMS_ONLY);
    return say("PRIMROSE.Engines.Title");
  },
});
