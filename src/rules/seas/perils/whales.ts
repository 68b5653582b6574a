import * as v from "valibot";
import { announce, describeAnnouncement } from "../../common/announcement.ts";
import { nonEmptyLine } from "../../common/input.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure, defineSequel } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { refTo, type Doc, type Ref } from "../../common/world.ts";
import { goodNamed } from "../library.ts";
import { record } from "../log.ts";
import type { Peril } from "../peril.ts";
import { watersOf } from "../sea.ts";
import { requireShip } from "../ship.ts";
import { stow } from "../stow.ts";
import { disturb, endHaunting, haunt } from "./haunting.ts";

const ICON = "systems/primrose/icons/sperm-whale.svg";

function requireCemetery(play: Play, vessel: Ref): Doc {
  const { doc } = requireShip(play, vessel);
  if (watersOf(doc).peril !== "whales") throw new Refusal("PRIMROSE.Whales.Refused.Elsewhere", { name: doc.name });
  return doc;
}

function requireHaunted(play: Play, vessel: Ref): Doc {
  const doc = requireCemetery(play, vessel);
  if (!requireShip(play, doc).ship.haunting.isOn)
    throw new Refusal("PRIMROSE.Whales.Refused.NotHaunted", { name: doc.name });
  return doc;
}

export const meetCarcass = defineSequel<{ ship: Ref; prize: string }>(
  "seas.meetCarcass",
  async (play, { ship, prize }, { option }) => {
    if (option === "leave") {
      record(play, ship, say("PRIMROSE.Whales.LeftBe"));
      return;
    }
    const [doc, good] = [requireCemetery(play, ship), await goodNamed(play, prize)];
    if (good) record(play, doc, say("PRIMROSE.Sea.Check.Stowed", { gained: await stow(play, doc, good, 1) }));
    else play.note(say("PRIMROSE.Sea.Missing.good", { name: prize }));
    await disturb(play, doc);
  },
);

export const whales: Peril = {
  found(play, { ship }, { subject }) {
    play.ask({
      prompt: say("PRIMROSE.Whales.Carcass"),
      choosers: [ship],
      wants: "one",
      options: [
        { id: "take", label: say("PRIMROSE.Whales.Take") },
        { id: "leave", label: say("PRIMROSE.Whales.Leave") },
      ],
      next: meetCarcass.with({ ship, prize: subject || "ambergris" }),
    });
  },
  watch: (play, watch) => haunt(play, watch),
};

/** For any carcass, and any reason: oil, bone, meat or curiosity. */
export const disturbCarcass = defineProcedure(v.object({}), {
  id: "seas.disturbCarcass",
  async start(play) {
    const doc = requireCemetery(play, play.home);
    const title = announce(play, say("PRIMROSE.Whales.Disturbed"), ICON, doc.name);
    await disturb(play, doc);
    return title;
  },
  describe: describeAnnouncement,
});

export const judgeAmends = defineSequel<Ref>("seas.judgeAmends", (play, ship, { option }) => {
  if (option === "enough") endHaunting(play, requireHaunted(play, ship));
  else record(play, ship, say("PRIMROSE.Whales.Unmoved"));
});

/** The crew says what it does, and the GM whether that is enough. */
export const makeAmends = defineProcedure(v.object({ how: nonEmptyLine }), {
  id: "seas.makeAmends",
  start(play, { how }) {
    const doc = requireHaunted(play, play.home);
    const title = announce(play, say("PRIMROSE.Whales.Amends"), "systems/primrose/icons/candles.svg", doc.name);
    record(play, doc, say("PRIMROSE.Whales.Offered", { how }));
    play.ask({
      prompt: say("PRIMROSE.Whales.Judge"),
      choosers: ["gm"],
      wants: "one",
      options: [
        { id: "enough", label: say("PRIMROSE.Whales.Enough") },
        { id: "short", label: say("PRIMROSE.Whales.Short") },
      ],
      next: judgeAmends.with(refTo(doc)),
    });
    return title;
  },
  describe: describeAnnouncement,
});
