/** Plays a new world and saves it as the fixture of a format. It runs only when PRIMROSE_SAVE_FORMAT gives the number. */
import { writeFileSync } from "node:fs";
import { useTool } from "../play/gm.ts";
import { submit } from "../play/windows.ts";
import { Chance } from "../soak/chance.ts";
import { Room } from "../soak/room.ts";
import { Soak } from "../soak/soak.ts";
import { soakWorld } from "../soak/world.ts";
import { test } from "../support/fixtures.ts";

const format = process.env.PRIMROSE_SAVE_FORMAT;
const PLAYERS = ["Player 1"];

const ONE_OF_EVERYTHING = `
  const shipped = (await Promise.all(game.packs.filter(({ documentName }) => documentName === "Item").map((pack) => pack.getDocuments()))).flat();
  for (const type of game.documentTypes.Item.filter((each) => each !== "base")) {
    const found = shipped.findLast((item) => item.type === type);
    await Item.implementation.create(found ? game.items.fromCompendium(found) : { name: "Keepsake", type });
  }
  for (const [, { key, scope }] of game.settings.settings) {
    if (scope !== "world" || !game.settings.settings.has("primrose." + key)) continue;
    const value = game.settings.get("primrose", key);
    await game.settings.set("primrose", key, /^augments$|Weapons$/.test(key) || value);
  }
  const newt = game.actors.getName("Newt");
  await game.scenes.contents[0].createEmbeddedDocuments("Token", [{ name: "Stray newt", actorId: newt.id, actorLink: false }]);
  await game.actors.getName("Witch 1").update({ "system.experience": 2 });
`;

/** What the test of the fixture goes on with. */
const LOOSE_ENDS = `
  const delver = game.actors.getName("Delver 1");
  await game.primrose.heal(delver, 20);
  await game.primrose.harm(game.scenes.contents[0].tokens.getName("Stray newt"), 1, { reason: "A kick" });
  await game.primrose.harm(delver, 3, { reason: "An old fall" });
  await game.primrose.askCheck(delver, "wits", { reason: "An old riddle" });
`;

function isEverythingUnderWay({ actors }) {
  const { challenge, pubcrawl } = actors.find(({ type }) => type === "table").system;
  const hasSailed = actors.find(({ type }) => type === "ship").system.distance < 90_000;
  return hasSailed && challenge.round > 0 && pubcrawl.isOn;
}

if (format) {
  test.use({ world: soakWorld(PLAYERS) });

  test(`save a world of format ${format}`, async ({ table }) => {
    test.setTimeout(1_200_000);
    const room = new Room(table, new Chance(1), PLAYERS);
    for (const name of room.absent) await room.admit(name);
    const [[gm], [player]] = [room.gms, room.players];
    await table.settled();
    await gm.run(ONE_OF_EVERYTHING);
    await gm.run(`await game.primrose.roll(game.actors.getName("Witch 1"), "hard")`);
    await useTool(gm, "GM's screen");
    await gm.page.getByRole("button", { name: "End the night" }).click();
    await submit(gm.window("End the game night"), "End game night 1");
    await table.settled();
    await gm.closeWindows();

    room.founders = await gm.run("return game.actors.map((actor) => actor.toObject())");
    const soak = new Soak(room);
    for (let actions = 40; actions === 40 || !isEverythingUnderWay(table.world); actions += 3) {
      await soak.play(actions, Infinity);
    }
    await gm.run(LOOSE_ENDS);
    for (const seat of room.gms) await room.leave(seat);
    await table.settled();
    await player.run(
      `await game.primrose.giveXp(game.actors.filter(({ name }) => /^(Delver|Seeker) 1/.test(name)), 7)`,
    );
    await table.settled();
    // Foundry stores every field, where a world of the tests leaves its defaults unsaid.
    const world = { ...table.world, actors: await player.run("return game.actors.map((actor) => actor.toObject())") };
    writeFileSync(new URL(`format-${format}.json`, import.meta.url), `${JSON.stringify(world)}\n`, { flag: "wx" });
  });
}
