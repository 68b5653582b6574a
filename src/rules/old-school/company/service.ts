import * as v from "valibot";
import { announce, describeAnnouncement, offerOnce, openOffers, show } from "../../common/announcement.ts";
import { spanInWords, UNITS } from "../../common/clock.ts";
import { uuid, uuids, wholeNumber } from "../../common/input.ts";
import { sum } from "../../common/numbers.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure, defineSequel } from "../../common/rulebook.ts";
import { Refusal, say, type Text } from "../../common/text.ts";
import { refTo, type Ref } from "../../common/world.ts";
import type { Service } from "../delver.ts";
import { requireFighter } from "../fighter.ts";
import { houseRules, type HouseRules } from "../house-rules.ts";
import { inCopper, moneyInWords, pay, receive } from "../money.ts";
import { leave } from "../travel/membership.ts";
import {
  loyaltyOf,
  MAX_LOYALTY_SHIFT,
  MAX_WAGE,
  requireRetainer,
  SHARES,
  wagesDue,
  type Retainer,
} from "./retainer.ts";

const LOYALTY_ICON = "systems/primrose/icons/shaking-hands.svg";

export const termsSchema = {
  wage: v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_WAGE)),
  share: v.picklist(SHARES),
};

export function shareInWords(share: number): Text {
  return SHARES.some((named) => named === share)
    ? say(`PRIMROSE.Retainer.Share.${String(share)}`)
    : say("PRIMROSE.Retainer.OtherShare", { share });
}

export function termsInWords({ wage, share }: Pick<Service, "wage" | "share">, rules: HouseRules): Text {
  const values = { wage: moneyInWords(inCopper(wage, rules), rules), share: shareInWords(share) };
  return say("PRIMROSE.Retainer.TermsAre", values);
}

function setService(play: Play, who: Ref, service: Partial<Service>): void {
  play.draft.setAll(who.uuid, "service", service);
}

/** She keeps what she carries, and leaves the party. */
export function release(play: Play, { doc, employer }: Retainer): void {
  play.draft.apply({ op: "set", uuid: doc.uuid, path: "employer", value: "" });
  play.note(say("PRIMROSE.Retainer.Note.Released", { name: doc.name, employer: employer.name }));
  leave(play, doc);
}

export const payWages = defineProcedure(v.object({ to: uuids }), {
  id: "old-school.payWages",
  start(play, { to }) {
    const rules = houseRules(play.campaign);
    for (const retainer of to.map((each) => requireRetainer(play, each))) {
      const { doc, employer, service } = retainer;
      const names = { name: doc.name, employer: play.home.name };
      if (employer.uuid !== play.home.uuid) throw new Refusal("PRIMROSE.Retainer.Refused.NotHers", names);
      const { days, copper } = wagesDue(retainer, play.draft.time, rules);
      if (!copper) continue;
      pay(play, employer, copper, rules);
      receive(play, doc, copper, rules);
      setService(play, doc, { paidUntil: service.paidUntil + days * UNITS.days });
      const paid = { sum: moneyInWords(copper, rules), span: spanInWords(days * UNITS.days) };
      play.note(say("PRIMROSE.Retainer.Note.Paid", { ...names, ...paid }));
    }
    if (!play.notes.length) throw new Refusal("PRIMROSE.Retainer.Refused.NothingDue");
    return say("PRIMROSE.Retainer.Wages");
  },
});

const newTerms = v.object({ ...termsSchema, loyalty: v.optional(wholeNumber(-MAX_LOYALTY_SHIFT, MAX_LOYALTY_SHIFT)) });

/** A new wage runs from now, so what the old one has earned must be paid first. */
export const setTerms = defineProcedure(newTerms, {
  id: "old-school.setTerms",
  start(play, { wage, share, loyalty }) {
    const [retainer, rules] = [requireRetainer(play, play.home.uuid), houseRules(play.campaign)];
    const { doc, service } = retainer;
    const { days, copper } = wagesDue(retainer, play.draft.time, rules);
    if (loyalty !== undefined && !play.asker.isGM) throw new Refusal("PRIMROSE.Refused.GMOnly");
    if (wage !== service.wage && copper) {
      throw new Refusal("PRIMROSE.Retainer.Refused.PayFirst", { name: doc.name, sum: moneyInWords(copper, rules) });
    }
    if (wage !== service.wage) setService(play, doc, { wage, paidUntil: service.paidUntil + days * UNITS.days });
    setService(play, doc, { share, loyalty: loyalty ?? service.loyalty });
    const now = {
      terms: termsInWords({ wage, share }, rules),
      loyalty: loyaltyOf(requireRetainer(play, doc.uuid)).score,
    };
    play.note(say("PRIMROSE.Retainer.Note.Terms", { name: doc.name, ...now }), doc);
    return say("PRIMROSE.Retainer.Terms");
  },
});

/** It starts on the employer, who can then undo it though she no longer plays the retainer. */
export const dismiss = defineProcedure(v.object({ retainer: uuid }), {
  id: "old-school.dismiss",
  start(play, input) {
    const [retainer, rules] = [requireRetainer(play, input.retainer), houseRules(play.campaign)];
    const names = { name: retainer.doc.name, employer: play.home.name };
    if (retainer.employer.uuid !== play.home.uuid) throw new Refusal("PRIMROSE.Retainer.Refused.NotHers", names);
    const { copper } = wagesDue(retainer, play.draft.time, rules);
    if (copper) play.warnings.push(say("PRIMROSE.Retainer.Unpaid", { ...names, sum: moneyInWords(copper, rules) }));
    release(play, retainer);
    return say("PRIMROSE.Retainer.Dismissal");
  },
});

export const desert = defineSequel("old-school.desert", (play) => {
  release(play, requireRetainer(play, play.home.uuid));
});

/** In peril, a failure means that she runs. Whether she is gone for good is for the table to say. */
export const checkLoyalty = defineProcedure(v.object({}), {
  id: "old-school.checkLoyalty",
  async start(play) {
    const retainer = requireRetainer(play, requireFighter(play, play.home.uuid).uuid);
    const [{ score }, faces] = [loyaltyOf(retainer), await play.dice.roll({ count: 2, sides: 6 })];
    const values = { name: retainer.doc.name, employer: retainer.employer.name, score };
    const title = announce(play, say("PRIMROSE.Loyalty.Title"), LOYALTY_ICON, say("PRIMROSE.Loyalty.Of", values));
    const result = sum(faces) <= score ? "Holds" : "Fails";
    const [label, text] = [say(`PRIMROSE.Loyalty.Result.${result}`), say(`PRIMROSE.Loyalty.Means.${result}`, values)];
    show(play, { type: "dice", faces, total: sum(faces), modifiers: [] });
    show(play, { type: "outcome", tone: result === "Holds" ? "good" : "bad", label, text });
    if (result === "Holds") return title;
    const options = [{ id: "leave", label: say("PRIMROSE.Loyalty.Leave", values) }];
    offerOnce(play, {
      prompt: "",
      choosers: [refTo(retainer.employer)],
      wants: "one",
      options,
      next: desert.with(null),
    });
    return title;
  },
  choices: openOffers,
  describe: describeAnnouncement,
});
