import * as v from "valibot";
import { announce, describeAnnouncement } from "../../common/announcement.ts";
import { uuid } from "../../common/input.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { delverOf, requireDelver } from "../delver.ts";
import { isDead } from "../fighter.ts";
import { houseRules } from "../house-rules.ts";
import { carriedBy } from "../items.ts";
import { transferAll } from "../load/transfer.ts";
import { passCoins, purseInWords, purseOf, worthOf } from "../money.ts";
import { partyIn, partyOf } from "../party.ts";
import { join, leave } from "../travel/membership.ts";
import { hiringRefusal } from "./hire.ts";
import { asRetainer, retainersOf } from "./retainer.ts";
import { release } from "./service.ts";

const ICONS = { Dead: "systems/primrose/icons/tombstone.svg", Retired: "systems/primrose/icons/rocking-chair.svg" };

/** A party's hoard, or another delver who is alive and in play. */
export function mayInherit(heir: Doc, from: Doc): boolean {
  return !!partyIn(heir) || (delverOf(heir)?.archived === false && !isDead(heir) && heir.uuid !== from.uuid);
}

function handOnGoods(play: Play, doc: Doc, heir: Doc): void {
  const [purse, count] = [purseOf(doc), carriedBy(doc).length];
  const values = { name: doc.name, heir: heir.name, sum: purseInWords(purse, houseRules(play.campaign)) };
  transferAll(play, doc, heir);
  passCoins(play, doc, heir, purse);
  if (count) play.note(say("PRIMROSE.Leaving.Note.Gear", values));
  if (worthOf(purse)) play.note(say("PRIMROSE.Leaving.Note.Coins", values));
}

/** Her own retainer takes her place, and stays with her player. */
function promote(play: Play, doc: Doc, heir: Doc): void {
  play.draft.apply({ op: "set", uuid: heir.uuid, path: "employer", value: "" });
  play.draft.apply({ op: "set", uuid: heir.uuid, path: "heirTo", value: doc.uuid });
  play.note(say("PRIMROSE.Leaving.Note.Succeeds", { heir: heir.name, name: doc.name }));
}

/** The heir takes on as many of the living as she may. The rest go their way. */
function handOnRetainers(play: Play, doc: Doc, heir: Doc): void {
  if (asRetainer(play.draft, heir)?.employer.uuid === doc.uuid) promote(play, doc, heir);
  for (const retainer of retainersOf(play.draft, doc)) {
    if (!delverOf(heir) || isDead(retainer.doc) || hiringRefusal(play.draft, play.require(heir.uuid))) {
      release(play, retainer);
      continue;
    }
    play.draft.apply({ op: "set", uuid: retainer.doc.uuid, path: "employer", value: heir.uuid });
    play.note(say("PRIMROSE.Leaving.Note.Serves", { name: retainer.doc.name, heir: heir.name }));
    const party = partyOf(play.draft, heir.uuid);
    if (party) join(play, party, retainer.doc);
  }
}

/** Without an heir she takes everything with her. Her sheet stays, as a record. */
export const leavePlay = defineProcedure(v.object({ heir: v.optional(uuid) }), {
  id: "old-school.leavePlay",
  start(play, input) {
    const { doc, delver } = requireDelver(play, play.home.uuid);
    const heir = input.heir ? play.require(input.heir) : undefined;
    if (delver.archived) throw new Refusal("PRIMROSE.Leaving.Refused.Left", { name: doc.name });
    if (heir && !mayInherit(heir, doc)) throw new Refusal("PRIMROSE.Leaving.Refused.NoHeir", { name: heir.name });
    const way = isDead(doc) ? "Dead" : "Retired";
    const title = announce(play, say(`PRIMROSE.Leaving.Title.${way}`, { name: doc.name }), ICONS[way]);
    if (heir) {
      handOnGoods(play, doc, heir);
      handOnRetainers(play, doc, heir);
    } else for (const retainer of retainersOf(play.draft, doc)) release(play, retainer);
    const service = asRetainer(play.draft, doc);
    if (service) release(play, service);
    leave(play, doc);
    play.draft.apply({ op: "set", uuid: doc.uuid, path: "archived", value: true });
    return title;
  },
  describe: describeAnnouncement,
});

/** What she handed on stays where it went. */
export const returnToPlay = defineProcedure(v.object({}), {
  id: "old-school.returnToPlay",
  start(play) {
    const { doc } = requireDelver(play, play.home.uuid);
    if (!play.draft.apply({ op: "set", uuid: doc.uuid, path: "archived", value: false })) {
      throw new Refusal("PRIMROSE.Leaving.Refused.InPlay", { name: doc.name });
    }
    return say("PRIMROSE.Leaving.Title.Returned", { name: doc.name });
  },
});
