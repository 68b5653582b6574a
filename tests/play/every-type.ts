/** A world that holds every type of Actor and Item, for checks that must hold on every sheet. */
import { soakWorld } from "../soak/world.ts";
import { expect, type Seat } from "../support/fixtures.ts";

export const everyTypeWorld = soakWorld(["Player 1", "Player 2"]);

/** Who is given an Item of each type that the world starts without. The rest are made in the directory. */
const HOLDERS = {
  bitchSpell: "bitch",
  delverSpell: "delver",
  seaGood: "ship",
  wormSpell: "adventurer",
  talent: "adventurer",
  augment: "adventurer",
  affliction: "adventurer",
};

/** Adds the Items that are missing, shipped ones if there are any. Returns the UUID of one document of each type. */
export async function oneOfEveryType(gm: Seat): Promise<Record<string, string>> {
  await expect.poll(() => gm.run(`return game.actors.some(({ type }) => type === "table")`)).toBe(true);
  return gm.run(`
    const holders = ${JSON.stringify(HOLDERS)};
    const held = game.actors.contents.flatMap(({ items }) => items.contents);
    const shipped = game.packs.filter((pack) => pack.documentName === "Item").flatMap(({ index }) => index.contents);
    const make = async (type) => {
      const entry = shipped.find((each) => each.type === type);
      const data = entry ? (await foundry.utils.fromUuid(entry.uuid)).toObject() : { name: type, type };
      return Item.implementation.create(data, { parent: game.actors.find((actor) => actor.type === holders[type]) });
    };
    const uuids = {};
    for (const type of Object.keys(CONFIG.Item.dataModels))
      uuids[type] = (held.find((item) => item.type === type) ?? (await make(type))).uuid;
    for (const type of Object.keys(CONFIG.Actor.dataModels))
      uuids[type] = game.actors.find((actor) => actor.type === type).uuid;
    return uuids;
  `);
}
