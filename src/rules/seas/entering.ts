import * as v from "valibot";
import { announce, describeAnnouncement, openOffers, show } from "../common/announcement.ts";
import { line } from "../common/input.ts";
import type { Held } from "../common/items.ts";
import { copyOf } from "../common/newcomer.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { Refusal, say } from "../common/text.ts";
import { uuidIn } from "./library.ts";
import { enterInLog } from "./log.ts";
import { PERIL_HOOKS } from "./perils/hooks.ts";
import { SEA, seasAmong, watersOf, type Sea } from "./sea.ts";
import { requireShip } from "./ship.ts";

async function requireSea(play: Play, name: string): Promise<Held<Sea>> {
  const uuid = uuidIn(name);
  const items = uuid ? [(await play.campaign.item(uuid)) ?? []].flat() : await play.campaign.catalogue([SEA]);
  const sea = seasAmong({ items }).find(({ system }) => !!uuid || system.slug === name);
  if (!sea) throw new Refusal("PRIMROSE.Sea.Missing.sea", { name });
  return sea;
}

/** The GM puts the vessel on a sea, named by its slug or its UUID. The vessel holds a copy of it. */
export const enterSea = defineProcedure(v.object({ sea: line }), {
  id: "seas.enterSea",
  gmOnly: true,

  async start(play, input) {
    const { doc } = requireShip(play, play.home);
    const { uuid } = doc;
    const sea = await requireSea(play, input.sea);
    const detail = say("PRIMROSE.Sea.Enters", { name: doc.name });
    announce(play, sea.name, sea.img ?? doc.img, detail);
    if (sea.system.epithet) show(play, { type: "text", text: sea.system.epithet });

    await PERIL_HOOKS[watersOf(doc).peril]?.leave?.(play, doc);
    for (const item of seasAmong(doc)) play.draft.apply({ op: "deleteItem", uuid, item });
    play.draft.apply({ op: "createItem", uuid, item: copyOf(play, sea) });
    play.draft.apply({ op: "set", uuid, path: "inPort", value: false });
    enterInLog(play, doc, say("PRIMROSE.Sea.Entered", { sea: sea.name }));
    await PERIL_HOOKS[sea.system.peril]?.enter?.(play, doc);
    return sea.name;
  },

  choices: openOffers,
  describe: describeAnnouncement,
});
