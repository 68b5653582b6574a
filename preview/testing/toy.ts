/** A tiny system and world, so that the preview's own tests do not depend on Primrose. */
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";

export const GM = "userGamemaster00";
export const ONE = "userPlayerOne000";
export const TWO = "userPlayerTwo000";
export const ADA = "actorAda00000000";
export const SAILOR = "actorSailor00000";
export const SCENE = "sceneDeck0000000";
export const BOSUN = "tokenBosun000000";

export const toyWorld = {
  users: [
    { _id: "userAssistant000", name: "Assistant GM", role: 3 },
    { _id: GM, name: "Gamemaster", role: 4 },
    { _id: ONE, name: "Player One", role: 1, character: ADA },
    { _id: TWO, name: "Player Two", role: 1 },
  ],
  actors: [
    { _id: ADA, name: "Ada", type: "hero", ownership: { default: 2, [ONE]: 3 }, prototypeToken: { actorLink: true } },
    { _id: SAILOR, name: "Sailor", type: "hero", itemsFromPacks: ["gear"] },
  ],
  scenes: [
    {
      _id: SCENE,
      name: "Deck",
      active: true,
      tokens: [
        { _id: "tokenAda00000000", name: "Ada", actorId: ADA, actorLink: true },
        { _id: BOSUN, name: "Bosun", actorId: SAILOR },
        { _id: "tokenCook0000000", name: "Cook", actorId: SAILOR },
      ],
    },
  ],
};

export async function buildToy(directory: string): Promise<void> {
  await cp(join(import.meta.dirname, "toy"), directory, { recursive: true });
  await compilePack(join(directory, "pack-sources"), join(directory, "packs/gear"));
}
