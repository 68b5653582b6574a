import { advanceClock } from "./common/clock.ts";
import { handOver } from "./common/hand-over.ts";
import type { Rulebook } from "./common/rulebook.ts";
import { bitch, npc } from "./crossovers/dungeon-bitches.ts";
import { BITCH, NPC } from "./dungeon-bitches/character.ts";
import * as dungeonBitches from "./dungeon-bitches/rules.ts";

/** Every subject's rules, gathered for the ledger. */
export const rulebook: Rulebook = {
  procedures: [handOver, advanceClock, ...dungeonBitches.procedures],
  sequels: dungeonBitches.sequels,
  kinds: { [BITCH]: bitch, [NPC]: npc },
  scales: [],
};
