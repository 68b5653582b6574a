import type { Doc } from "../../../rules/common/world.ts";
import { ADVENTURER } from "../../../rules/tarot/adventurer.ts";
import { acquaintances } from "../../common/acquaintances.ts";
import { docOf } from "../../common/ledger/store.ts";

/** Every adventurer whom this user may name. */
export function knownAdventurers(): Doc[] {
  return acquaintances().flatMap(({ type, actor }) => (type === ADVENTURER ? [docOf(actor)] : []));
}
