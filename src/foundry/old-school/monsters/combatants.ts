import type { Doc } from "../../../rules/common/world.ts";
import { rollsIn, type Round, type Side, type SideRoll } from "../../../rules/old-school/monsters/sides.ts";
import { partyOf } from "../../../rules/old-school/party.ts";
import { docOf, store } from "../../common/ledger/store.ts";
import { findTable } from "../../common/table/table-model.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    /** `basis` is all that her initiative was last worked out from. The rest breaks ties. */
    Combatant: { primrose: { basis?: string; side?: Side; face?: number } };
  }
}

/** What is rolled before the combat begins is for its first round. */
export function roundOf({ id, round }: Combat.Implementation): Round {
  return { combat: id ?? "", round: Math.max(1, round) };
}

export function rollsOf(combat: Combat.Implementation): SideRoll[] {
  const table = findTable();
  return rollsIn(table && docOf(table), roundOf(combat));
}

export function fighterOf({ actor }: Combatant.Implementation): Doc | undefined {
  return actor ? docOf(actor) : undefined;
}

/** Whoever has a player or a party is with the party, whatever her game. Anyone else goes by her token. */
export function sideOf({ actor, token }: Combatant.Implementation): Side {
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  const disposition = token?.disposition ?? actor?.prototypeToken.disposition;
  if (disposition === FRIENDLY || actor?.hasPlayerOwner || (actor && partyOf(store, actor.uuid))) return "party";
  return disposition === NEUTRAL ? "neutrals" : "foes";
}

export function rollOf(rolls: SideRoll[], combatant: Combatant.Implementation): SideRoll | undefined {
  const own = sideOf(combatant);
  return rolls.find(({ side }) => side === own);
}
