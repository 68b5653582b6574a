import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { line } from "../../common/input.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say, type Text } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { pathOf, requireAble, requireAdventurer, type Adventurer } from "../adventurer.ts";
import { figureIn } from "../challenge/state.ts";
import { AUGMENTS_SETTING, type Augment } from "./augment.ts";
import { readoutOf } from "./biomonitor.ts";
import { openChannel } from "./cipher.ts";
import { payFor } from "./cost.ts";
import { ownAugment } from "./surgery.ts";

export const INTERFACE_ICON = "systems/primrose/icons/brain-stem.svg";

export function makerOf(adventurer: Adventurer): Text {
  return say("PRIMROSE.Augment.MadeBy", { maker: say(`PRIMROSE.Augment.Maker.${pathOf(adventurer)}`) });
}

export function takesCard({ effect, does }: Augment): boolean {
  return !!effect || does.shatters || does.explodes || does.drone || does.cipher;
}

/** The rest work by themselves, and have no button. */
export function isUsed(augment: Augment): boolean {
  const { does, hands, motif } = augment;
  return takesCard(augment) || !(hands || motif || does.ejects || does.plating || does.port || does.sheath);
}

function tell(play: Play, ...lines: (Text | false | undefined)[]): void {
  for (const text of lines) if (text) show(play, { type: "text", text });
}

function detailOf(play: Play, doc: Doc, { does, holds }: Augment): Text | undefined {
  if (does.interface) return makerOf(requireAdventurer(play, doc.uuid).adventurer);
  if (does.drone) return say("PRIMROSE.Augment.State.Drone", { held: holds.name });
  return does.beacon ? readoutOf(doc) : undefined;
}

/** Outside a Challenge nobody has an Initiative to beat, so it only pays the cost and tells the table. */
export const useAugment = defineProcedure(v.object({ item: line }), {
  id: "tarot.useAugment",

  start(play, { item: id }) {
    const [doc, item] = ownAugment(play, id);
    const { name, img = INTERFACE_ICON, system } = item;
    requireAble(play, doc.uuid);
    if (takesCard(system) && figureIn(play.draft, doc.uuid))
      throw new Refusal("PRIMROSE.Augment.Refused.TakesCard", { item: name });
    announce(play, name, img, doc.name);
    tell(play, system.summary, detailOf(play, doc, system), !system.does.cipher && say("PRIMROSE.Challenge.Fiction"));
    if (system.does.cipher) openChannel(play, doc);
    else payFor(play, doc, item);
    return name;
  },

  describe: describeAnnouncement,
});

/** Everyone has a VSI, with or without an Item for it. */
export const useInterface = defineProcedure(v.object({}), {
  id: "tarot.useInterface",

  start(play) {
    if (!play.campaign.setting(AUGMENTS_SETTING)) throw new Refusal("PRIMROSE.Augment.Refused.Off");
    const { doc, adventurer } = requireAdventurer(play, requireAble(play, play.home.uuid).uuid);
    const title = announce(play, say("PRIMROSE.Augment.Interface.Name"), INTERFACE_ICON, doc.name);
    tell(play, say("PRIMROSE.Augment.Interface.Summary"), makerOf(adventurer), say("PRIMROSE.Challenge.Fiction"));
    return title;
  },

  describe: describeAnnouncement,
});
