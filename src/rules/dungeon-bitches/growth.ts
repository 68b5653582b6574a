import { takeAdvance } from "./advances.ts";
import { buildCharacter } from "./build.ts";
import { learnSpells } from "./learning.ts";

/** The actions that make a character, and add to her. */
export const growthProcedures = [buildCharacter, takeAdvance, learnSpells];
