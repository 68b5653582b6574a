import type { Procedure, Sequel } from "../../common/rulebook.ts";
import { act, actQuietly } from "./act.ts";
import { cleave } from "./attack.ts";
import { discard, mulligan, playFreely, stunFighter, takeCards } from "./free-cards.ts";
import { layInitiative } from "./initiative.ts";
import { markEngaged, setZone, track } from "./positions.ts";
import { beginChallenge, changeRoster, endChallenge } from "./roster.ts";
import { knockAway } from "./roughhouse.ts";
import { callNext, nextRound } from "./rounds.ts";

export const procedures: Procedure[] = [
  ...[beginChallenge, changeRoster, endChallenge, callNext, nextRound],
  ...[layInitiative, act, actQuietly],
  ...[playFreely, discard, takeCards, mulligan, stunFighter],
  ...[track, setZone, markEngaged],
];
export const sequels: Sequel[] = [cleave, knockAway];
