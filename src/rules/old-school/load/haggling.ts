import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { sum } from "../../common/numbers.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say, type Text } from "../../common/text.ts";
import type { Doc, World } from "../../common/world.ts";
import { houseRules, type HouseRules } from "../house-rules.ts";
import { partyIn, partyOf, requireParty, type PartyDeed } from "../party.ts";
import { requireBearer } from "./bearer.ts";
import { reputationOf } from "./deeds.ts";
import { declared, penaltyFor } from "./haggle-odds.ts";

/** The party whose name the merchant knows: hers, or the one that is itself buying. */
export function partyBehind(world: World, buyer: Doc): Doc | undefined {
  return partyIn(buyer) ? buyer : partyOf(world, buyer.uuid);
}

/** The percentage that this visit adds to her prices. A discount is negative, and before the roll it is 0. */
export function markupFor(world: World, buyer: Doc, { haggling }: HouseRules): number {
  return (haggling ? partyIn(partyBehind(world, buyer))?.visit.markup : 0) ?? 0;
}

export function markupInWords(markup: number): Text {
  return say(markup < 0 ? "PRIMROSE.Haggle.Discount" : "PRIMROSE.Haggle.Surcharge", { percent: Math.abs(markup) });
}

export function heardInWords(deed: string): Text {
  return deed ? say("PRIMROSE.Haggle.Heard", { deed }) : say("PRIMROSE.Haggle.Offended");
}

/** Why there can be no roll, if there is a reason. */
export function haggleRefusal(world: World, buyer: Doc, rules: HouseRules): Refusal | undefined {
  const doc = partyBehind(world, buyer);
  const party = partyIn(doc);
  if (!rules.haggling) return new Refusal("PRIMROSE.Haggle.Refused.Off");
  if (!doc || !party) return new Refusal("PRIMROSE.Haggle.Refused.NoParty", { name: buyer.name });
  if (party.visit.markup) return new Refusal("PRIMROSE.Haggle.Refused.Settled", { party: doc.name });
  return party.deeds.length ? undefined : new Refusal("PRIMROSE.Haggle.Refused.NoDeeds", { party: doc.name });
}

/** Under 1, the merchant has heard of the first bad deed, if there is one. */
function deedAt(deeds: PartyDeed[], total: number): PartyDeed | undefined {
  return total < 1 ? deeds.find(({ good }) => !good) : deeds[total - 1];
}

export const haggle = defineProcedure(v.object({ percent: declared }), {
  id: "old-school.haggle",

  async start(play, { percent }) {
    const buyer = requireBearer(play, play.home.uuid);
    const refusal = haggleRefusal(play.draft, buyer, houseRules(play.campaign));
    if (refusal) throw refusal;
    const { doc, party } = requireParty(play, partyBehind(play.draft, buyer)?.uuid ?? "");
    const asking = say("PRIMROSE.Haggle.Asks", { name: buyer.name, percent });
    const title = announce(play, say("PRIMROSE.Haggle.Title"), "systems/primrose/icons/two-coins.svg", asking);

    const [deeds, penalty] = [reputationOf(party), penaltyFor(percent)];
    const sides = deeds.length;
    const faces = await play.dice.roll({ count: 1, sides, bonus: 0 - penalty });
    const total = sum(faces) - penalty;
    const modifiers = penalty ? [{ value: -penalty, source: say("PRIMROSE.Haggle.Asking", { percent }) }] : [];
    show(play, { type: "dice", label: say("PRIMROSE.Haggle.Die", { sides }), faces, sides, total, modifiers });

    const heard = deedAt(deeds, total);
    const visit = { markup: heard?.good ? -percent : percent, deed: heard?.text ?? "" };
    const label = markupInWords(visit.markup);
    show(play, { type: "outcome", tone: heard?.good ? "good" : "bad", label, text: heardInWords(visit.deed) });
    play.draft.setAll(doc.uuid, "visit", visit);
    play.note(say("PRIMROSE.Haggle.Binds", { party: doc.name, terms: label }));
    return title;
  },

  describe: describeAnnouncement,
});

export const newVisit = defineProcedure(v.object({}), {
  id: "old-school.newVisit",
  gmOnly: true,

  start(play) {
    const { doc } = requireParty(play, play.home.uuid);
    play.draft.setAll(doc.uuid, "visit", { markup: 0, deed: "" });
    play.note(say("PRIMROSE.Haggle.Reopened", { party: doc.name }), doc);
    return say("PRIMROSE.Haggle.NewVisit");
  },
});
