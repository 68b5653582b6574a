import { MAX_LINE } from "../../../rules/common/input.ts";
import { say } from "../../../rules/common/text.ts";
import { CLASS } from "../../../rules/old-school/class.ts";
import { bankXp, MAX_BANKED_XP } from "../../../rules/old-school/company/award.ts";
import { hire } from "../../../rules/old-school/company/hire.ts";
import { leavePlay, mayInherit } from "../../../rules/old-school/company/leaving.ts";
import { asRetainer, MAX_LOYALTY_SHIFT, MAX_WAGE, SHARES } from "../../../rules/old-school/company/retainer.ts";
import { setTerms, shareInWords } from "../../../rules/old-school/company/service.ts";
import { delverOf, type Service } from "../../../rules/old-school/delver.ts";
import { isDead } from "../../../rules/old-school/fighter.ts";
import { partyIn, partyOf } from "../../../rules/old-school/party.ts";
import { acquaintances } from "../../common/acquaintances.ts";
import { campaign } from "../../common/ledger/campaign.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf, store } from "../../common/ledger/store.ts";
import { accepted, prompt, type Entries } from "../../common/windows/prompt.ts";
import { byName, inWords } from "../../common/words.ts";
import { rulesInForce } from "../settings.ts";

type Terms = Pick<Service, "wage" | "share">;

const USUAL_TERMS: Terms = { wage: 1, share: 50 };

/** What the `primrose-terms-fields` partial reads. */
function termsFields({ wage, share }: Terms): object {
  const shares = SHARES.map((id) => ({ id, label: shareInWords(id), isChosen: id === share }));
  return { wage, shares, maxWage: MAX_WAGE, isSilver: rulesInForce().silverStandard };
}

function termsIn(entries: Entries): { wage: number; share: (typeof SHARES)[number] } {
  return { wage: entries.number("wage"), share: SHARES.find((share) => share === entries.number("share")) ?? 0 };
}

export async function askHire(employer: Actor.Implementation): Promise<unknown> {
  const classes = (await campaign.catalogue([CLASS])).map(({ name, system }) => ({ name, slug: system.slug }));
  classes.sort(byName);
  const maxLevel = delverOf(docOf(employer))?.level ?? 0;
  return prompt({
    title: "PRIMROSE.Retainer.Hire",
    template: "systems/primrose/templates/old-school/company/hire.hbs",
    context: (entries) => ({
      ...termsFields(USUAL_TERMS),
      classes: maxLevel ? classes : [],
      maxLevel,
      maxName: MAX_LINE,
      hasClass: !!entries?.text("calling"),
    }),
    submit(entries) {
      const who = { name: entries.text("name"), role: entries.text("calling"), level: entries.number("level") || 1 };
      return accepted(ledger().start(hire, employer.uuid, { ...who, ...termsIn(entries) }));
    },
  });
}

export function askTerms(uuid: string): Promise<unknown> {
  const service = delverOf(store.read(uuid))?.service;
  const loyalty = game.user.isGM && { value: service?.loyalty, limit: MAX_LOYALTY_SHIFT };
  return prompt({
    title: inWords(say("PRIMROSE.Retainer.TermsOf", { name: store.read(uuid)?.name ?? "" })),
    template: "systems/primrose/templates/old-school/company/terms.hbs",
    context: () => ({ ...termsFields(service ?? USUAL_TERMS), loyalty }),
    submit(entries) {
      const input = { ...termsIn(entries), loyalty: entries.has("loyalty") ? entries.number("loyalty") : undefined };
      return accepted(ledger().start(setTerms, uuid, input));
    },
  });
}

export function askBank({ uuid }: Actor.Implementation): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Spoils.AddLine",
    template: "systems/primrose/templates/old-school/company/bank-line.hbs",
    context: () => ({ maxName: MAX_LINE, maxXp: MAX_BANKED_XP }),
    submit: (entries) =>
      accepted(ledger().start(bankXp, uuid, { name: entries.text("name"), xp: entries.number("xp") })),
  });
}

export function askHeir(actor: Actor.Implementation): Promise<unknown> {
  const doc = docOf(actor);
  const party = partyOf(store, doc.uuid);
  const heirs = acquaintances()
    .map((known) => docOf(known.actor))
    .filter((heir) => mayInherit(heir, doc))
    .map((heir) => ({
      ...{ uuid: heir.uuid, name: heir.name, isHoard: !!partyIn(heir) },
      isHerRetainer: asRetainer(store, heir)?.employer.uuid === doc.uuid,
      isChosen: heir.uuid === (asRetainer(store, doc)?.employer ?? party)?.uuid,
    }));
  return prompt({
    title: "PRIMROSE.Leaving.Heading",
    template: "systems/primrose/templates/old-school/company/leaving.hbs",
    context: () => ({ name: doc.name, heirs, isDead: isDead(doc) }),
    submit: (entries) => accepted(ledger().start(leavePlay, doc.uuid, { heir: entries.text("heir") || undefined })),
  });
}
