/** The public rules library: `primrose/rules` in Node, and `game.primrose.rules` in Foundry. */
export { moveOdds, type Tier } from "./dungeon-bitches/odds.ts";
export { haggleOdds } from "./old-school/load/haggle-odds.ts";
export { movement } from "./old-school/load/movement.ts";
export { readClassTable } from "./old-school/classes/reading/read-class-table.ts";
export { maelstromOdds, type MaelstromOdds } from "./seas/perils/odds.ts";
export { divine, type Divination } from "./tarot/divination/divine.ts";
export { testOfFate, type FateTest, type Verdict } from "./tarot/verdict.ts";
