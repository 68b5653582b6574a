import { ADA, BOSUN, GM, ONE, SAILOR, SCENE } from "../../preview/testing/toy.ts";
import { expect, test } from "./fixtures.ts";

const ada = `game.actors.get("${ADA}")`;

test("pre hooks fire for the writer only, and post hooks for everyone, with the difference @both", async ({
  table,
}) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player One")];
  for (const seat of [gm, player]) {
    await seat.run(`globalThis.heard = [];
      Hooks.on("preUpdateActor", () => void heard.push("pre"));
      Hooks.on("updateActor", (actor, changed, options, userId) => heard.push([changed.system, options.why, userId]));`);
  }
  await player.run(`await ${ada}.update({ name: "Ada", "system.hp": { value: -4, max: 8 } }, { why: "a fall" })`);

  const update = [{ hp: { value: 0 } }, "a fall", ONE];
  expect(await player.run("return heard")).toEqual(["pre", update]);
  await expect.poll(() => gm.run("return heard")).toEqual([update]);
  expect(await player.run(`return ${ada}.update({ name: "Ada" })`)).toBeUndefined();
  expect(table.writes).toMatchObject([{ user: "Player One", uuid: `Actor.${ADA}`, kind: "update" }]);
});

test("flags written at once by two seats merge, and unsetFlag removes one @both", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player One")];
  await Promise.all([
    gm.run(`await ${ada}.setFlag("toy", "notes", { gm: 1 })`),
    player.run(`await ${ada}.setFlag("toy", "notes", { player: 2 })`),
  ]);
  await expect.poll(() => gm.run(`return ${ada}.getFlag("toy", "notes")`)).toEqual({ gm: 1, player: 2 });
  await gm.run(`await ${ada}.unsetFlag("toy", "notes.gm")`);
  await expect.poll(() => player.run(`return ${ada}.flags.toy`)).toEqual({ notes: { player: 2 } });
});

test("each version takes only its own way of deleting and replacing @both", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const spellings = {
    13: `{ "flags.toy.-=gone": null, "flags.toy.==swapped": { fresh: 1 } }`,
    14: `{ "flags.toy.gone": _del, "flags.toy.swapped": _replace({ fresh: 1 }) }`,
  };
  await gm.run(`await ${ada}.update({ "flags.toy": { gone: 1, swapped: { stale: 1 } } })`);
  await gm.run(`await ${ada}.update(${spellings[table.version]})`);
  expect(await gm.run(`return ${ada}.flags.toy`)).toEqual({ swapped: { fresh: 1 } });

  if (table.version === 13) {
    await expect(gm.run(`await ${ada}.update(${spellings[14]})`)).rejects.toThrow("_del is not defined");
  } else {
    table.expectProblem(/deprecated in Foundry 14/);
    expect(await gm.run(`return ${ada}.update(${spellings[13]})`)).toBeUndefined();
  }
});

test("invalid data is reported and resolves to nothing, while a lack of permission rejects", async ({ table }) => {
  table.expectProblem(/system\.hp\.value: must be a finite number/);
  table.expectProblem(/Player Two lacks permission to update Actor/);
  const [owner, observer] = [await table.seat("Player One"), await table.seat("Player Two")];
  expect(await owner.run(`return ${ada}.update({ "system.hp.value": "lots" })`)).toBeUndefined();
  await expect(observer.run(`await ${ada}.update({ name: "Mine" })`)).rejects.toThrow("lacks permission");
  expect(table.writes).toEqual([]);
});

test("a change to an item prepares its actor again, which stays the same object", async ({ table }) => {
  const player = await table.seat("Player One");
  const loads = await player.run(`const actor = ${ada};
    const [lamp] = await actor.createEmbeddedDocuments("Item", [{ name: "Lamp", type: "gear" }]);
    const loads = [actor.system.load];
    await lamp.update({ "system.weight": 5 });
    loads.push(actor.system.load, actor.toObject().items[0].system.weight);
    await lamp.delete();
    return [...loads, actor.system.load];`);
  expect(loads).toEqual([1, 5, 5, 0]);
});

test("an unlinked token has an actor of its own, which follows its base elsewhere @both", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await gm.token("Bosun").getByRole("textbox").fill("-3");
  await gm.page.keyboard.press("Enter");
  await expect(gm.token("Bosun").getByRole("textbox")).toHaveValue("5");
  await (await gm.tokenControls("Bosun")).getByRole("button", { name: "Dead" }).click();
  await gm.run(`await game.actors.getName("Sailor").update({ "system.hp.max": 12 });
    await game.scenes.current.tokens.getName("Cook").actor.items.getName("Rope").delete();`);
  await table.restart();

  const actors = await gm.run(`const tokens = ["Bosun", "Cook"].map((name) => game.scenes.current.tokens.getName(name));
    return [...tokens.map((token) => token.actor), game.actors.getName("Sailor")].map(
      ({ id, uuid, system, statuses }) => ({ id, uuid, hp: system.hp, load: system.load, statuses: [...statuses] }));`);
  const uuid = `Scene.${SCENE}.Token.${BOSUN}.Actor.${SAILOR}`;
  expect(actors).toMatchObject([
    { id: SAILOR, uuid, hp: { value: 5, max: 12 }, load: 2, statuses: ["dead"] },
    { id: SAILOR, hp: { value: 8, max: 12 }, load: 0, statuses: [] },
    { id: SAILOR, hp: { value: 8, max: 12 }, load: 2, statuses: [] },
  ]);
  await expect((await gm.openToken("Bosun")).getByLabel("Health")).toHaveValue("5");
});

test("the active GM is a full GM before an assistant, and stays while one of her tabs does", async ({ table }) => {
  const assistant = await table.seat("Assistant GM");
  const activeGM = () => assistant.run("return game.users.activeGM.name");
  const [first, second] = [await table.seat("Gamemaster"), await table.seat("Gamemaster")];
  await first.leave();
  await table.settled();
  expect(await activeGM()).toBe("Gamemaster");
  await second.leave();
  await expect.poll(activeGM).toBe("Assistant GM");
});

test("the clock moves for everyone, and only a GM moves it", async ({ table }) => {
  table.expectProblem(/lacks permission to update the setting core\.time/);
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player One")];
  await player.run(`Hooks.on("updateWorldTime", (...heard) => (globalThis.heard = heard))`);
  await gm.run("await game.time.advance(60)");
  await expect.poll(() => player.run("return globalThis.heard")).toEqual([60, 60, {}, GM]);
  await expect(player.run("await game.time.set(0)")).rejects.toThrow("lacks permission");
});

test("a cut-off lets the counted writes land, and no more", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const { happened } = table.cutOff({ user: "Gamemaster", afterWrites: 2 });
  await gm.run(`for (const name of ["A", "B", "C"]) void ${ada}.update({ name })`);
  await happened;
  await expect(gm.page.getByRole("alert")).toContainText("connection");
  await table.settled();
  await gm.reload();
  expect(await gm.run(`return ${ada}.name`)).toBe("B");
});

test.describe("when acknowledgements are lost", () => {
  test.use({ host: { lostAcks: 1 } });

  test("the writer sees her change, and her promise never settles", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    await gm.run(`globalThis.settled = false; ${ada}.update({ name: "Adela" }).finally(() => (settled = true))`);
    await table.settled();
    expect(await gm.run(`return [${ada}.name, settled]`)).toEqual(["Adela", false]);
  });
});
