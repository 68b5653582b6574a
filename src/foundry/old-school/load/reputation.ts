import { say } from "../../../rules/common/text.ts";
import { forgetDeed, reputationOf, tallyOf } from "../../../rules/old-school/load/deeds.ts";
import { DISCOUNTS, haggleOdds } from "../../../rules/old-school/load/haggle-odds.ts";
import { heardInWords, markupInWords, newVisit } from "../../../rules/old-school/load/haggling.ts";
import type { Party } from "../../../rules/old-school/party.ts";
import { ledger } from "../../common/ledger/connection.ts";
import type { Deed } from "../../common/windows/actor-sheet.ts";
import { dataOf } from "../../common/windows/controls.ts";
import { inPercent } from "../play/explain.ts";

/** What the `primrose-visit` partial reads, once a roll has settled the prices. */
export function visitContext({ visit: { markup, deed } }: Party): object | undefined {
  if (!markup) return undefined;
  return { terms: markupInWords(markup), heard: heardInWords(deed), tone: markup < 0 ? "good" : "bad" };
}

/** What the `primrose-party-deeds` partial reads. */
export function reputationContext(party: Party): object {
  const tally = tallyOf(party);
  return {
    deeds: reputationOf(party).map((deed, index) => ({ ...deed, face: index + 1 })),
    die: say("PRIMROSE.Haggle.Die", { sides: party.deeds.length }),
    odds: DISCOUNTS.map((percent) => ({ percent, chance: inPercent(haggleOdds({ ...tally, percent }).discount) })),
    visit: visitContext(party),
  };
}

export const reputationDeeds: Record<string, Deed> = {
  recordDeed: async (actor, control) => (await import("./deed-prompt.ts")).askDeed(actor, "good" in control.dataset),
  forgetDeed: ({ uuid }, control) => ledger().start(forgetDeed, uuid, { id: dataOf(control, "entry") }),
  newVisit: ({ uuid }) => ledger().start(newVisit, uuid, {}),
};
