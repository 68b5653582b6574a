import type { GameNight } from "../rules/common/game-night.ts";
import type { Rulebook } from "../rules/common/rulebook.ts";
import type { Campaign, World } from "../rules/common/world.ts";
import type { Archive } from "./archive.ts";
import type { Seats } from "./host.ts";

/** What the ledger reads in order to judge a step or draw a card. */
export interface Context {
  world: World;
  campaign: Campaign;
  archive: Pick<Archive, "action" | "receipt" | "list" | "isApplied" | "lastStamp">;
  seats: Seats;
  rulebook: Rulebook;
  /** The last one to have ended. */
  gameNight(): GameNight;
}
