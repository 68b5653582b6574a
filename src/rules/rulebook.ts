import { callForRolls, callSequels } from "./common/calls.ts";
import { advanceClock } from "./common/clock.ts";
import { dealHarm, dealHealing, dealXp } from "./common/deal.ts";
import { endGameNight } from "./common/game-night.ts";
import { handOver } from "./common/hand-over.ts";
import { setPresence } from "./common/presence.ts";
import type { Procedure, Rulebook, Sequel } from "./common/rulebook.ts";
import { revellingBitch } from "./crossovers/dungeon-bitches-revels.ts";
import { bitch, npc } from "./crossovers/dungeon-bitches.ts";
import { revellingDelver } from "./crossovers/old-school-revels.ts";
import { fighter } from "./crossovers/old-school.ts";
import { vessel } from "./crossovers/seas.ts";
import { relayFate } from "./crossovers/tarot-revels.ts";
import { adventurer, hazardSequels, wounded } from "./crossovers/tarot.ts";
import { BITCH, NPC } from "./dungeon-bitches/character.ts";
import * as dungeonBitches from "./dungeon-bitches/rules.ts";
import { DELVER } from "./old-school/delver.ts";
import { MONSTER } from "./old-school/monster.ts";
import * as oldSchool from "./old-school/rules.ts";
import { lawsOfTheEngines } from "./seas/engines/effects.ts";
import * as pubcrawl from "./pubcrawl/rules.ts";
import * as seas from "./seas/rules.ts";
import { SHIP } from "./seas/ship.ts";
import { ADVENTURER, DENIZEN } from "./tarot/adventurer.ts";
import * as tarot from "./tarot/rules.ts";

const SUBJECTS = [dungeonBitches, oldSchool, seas, tarot, pubcrawl];

/** Every subject's rules, gathered for the ledger. */
export const rulebook: Rulebook = {
  procedures: [
    handOver,
    callForRolls,
    dealHarm,
    dealHealing,
    dealXp,
    advanceClock,
    endGameNight,
    setPresence,
    ...SUBJECTS.flatMap<Procedure>(({ procedures }) => procedures),
  ],
  sequels: [relayFate, ...callSequels, ...hazardSequels, ...SUBJECTS.flatMap<Sequel>(({ sequels }) => sequels)],
  kinds: {
    [BITCH]: { ...bitch, reveller: revellingBitch },
    [NPC]: npc,
    [DELVER]: { ...fighter, reveller: revellingDelver },
    [MONSTER]: fighter,
    [SHIP]: vessel,
    [ADVENTURER]: adventurer,
    [DENIZEN]: wounded,
  },
  scales: [...oldSchool.scales, ...seas.scales],
  laws: lawsOfTheEngines,
};
