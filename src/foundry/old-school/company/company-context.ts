import { spanInWords, UNITS } from "../../../rules/common/clock.ts";
import { isAway } from "../../../rules/common/presence.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { classItemOf } from "../../../rules/old-school/class.ts";
import { hiringRefusal } from "../../../rules/old-school/company/hire.ts";
import * as retainers from "../../../rules/old-school/company/retainer.ts";
import { termsInWords } from "../../../rules/old-school/company/service.ts";
import { delverOf, type Delver } from "../../../rules/old-school/delver.ts";
import { isDead } from "../../../rules/old-school/fighter.ts";
import { counted } from "../../../rules/old-school/modifiers.ts";
import { moneyInWords } from "../../../rules/old-school/money.ts";
import { partyOf } from "../../../rules/old-school/party.ts";
import { store } from "../../common/ledger/store.ts";
import { explained } from "../play/explain.ts";
import { rulesInForce } from "../settings.ts";
import { ownReports } from "./chronicle-context.ts";

function callingOf(doc: Doc): Text {
  const [role, level] = [classItemOf(doc), delverOf(doc)?.level ?? 0];
  return role ? say("PRIMROSE.Delver.Calling", { name: role.name, level }) : say("PRIMROSE.Retainer.NormalHuman");
}

function retainerRow(retainer: retainers.Retainer): object {
  const [{ doc, employer, service }, rules] = [retainer, rulesInForce()];
  const [{ base, score }, { days, copper }] = [
    retainers.loyaltyOf(retainer),
    retainers.wagesDue(retainer, store.time, rules),
  ];
  const fromCharisma = say("PRIMROSE.Loyalty.From", { base, name: employer.name, cha: retainers.charismaOf(employer) });
  const state = isDead(doc) ? say("PRIMROSE.Vitals.Dead") : isAway(doc) && say("PRIMROSE.Presence.Away");
  return {
    ...{ uuid: doc.uuid, name: doc.name, img: doc.img, isDead: isDead(doc), state },
    calling: callingOf(doc),
    terms: termsInWords(service, rules),
    loyalty: score,
    loyaltyHint: explained(fromCharisma, counted([{ value: service.loyalty, source: say("PRIMROSE.TheGM") }])),
    due: copper > 0 && moneyInWords(copper, rules),
    dueHint: say("PRIMROSE.Retainer.DueFor", { span: spanInWords(days * UNITS.days) }),
  };
}

export function isNormalHuman(doc: Doc): boolean {
  return delverOf(doc)?.level === 0 && !classItemOf(doc);
}

export function companyContext(doc: Doc, delver: Delver): object {
  const [party, own] = [partyOf(store, doc.uuid), retainers.asRetainer(store, doc)];
  const company = {
    party: party && { uuid: party.uuid, name: party.name, img: party.img },
    service: own && { ...retainerRow(own), employer: { uuid: own.employer.uuid, name: own.employer.name } },
    retainers: retainers.retainersOf(store, doc).map(retainerRow),
    retinue: { ...retainers.retinueOf(store, doc), cha: retainers.charismaOf(doc) },
    cannotHire: hiringRefusal(store, doc)?.reason,
    reports: ownReports(doc, party),
    hasLeft: delver.archived,
  };
  return { company };
}
