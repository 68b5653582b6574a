import { once } from "node:events";
import { describe, expect, it, vi } from "vitest";
import { BareClient } from "../testing/client.ts";
import { useToyHosts } from "../testing/hosts.ts";
import { ADA, BOSUN, GM, ONE, SAILOR, SCENE, TWO } from "../testing/toy.ts";

const { start } = useToyHosts();
const NEW_ID = "fresh00000000000";
const gear = { _id: NEW_ID, name: "Lamp", type: "gear" };
const bosun = `Scene.${SCENE}.Token.${BOSUN}`;

type Attempt = Parameters<BareClient["write"]>;

describe("a player", () => {
  it.each<[string, Attempt]>([
    ["update her actor", ["update", "Actor", { _id: ADA, name: "Adela" }]],
    ["give her actor an item", ["create", "Item", gear, `Actor.${ADA}`]],
    ["flag her own user", ["update", "User", { _id: ONE, flags: { toy: { a: 1 } } }]],
    ["post as herself", ["create", "ChatMessage", { author: ONE }]],
    ["rename her token", ["update", "Token", { _id: "tokenAda00000000", name: "Adela" }, `Scene.${SCENE}`]],
  ])("may %s", async (_what, attempt) => {
    const player = await BareClient.join((await start()).url, "Player One");
    expect(await player.write(...attempt)).toBe("accepted");
  });

  it.each<[string, Attempt]>([
    ["create an actor", ["create", "Actor", { name: "Bea", type: "hero", ownership: { default: 3 } }]],
    ["create a world item", ["create", "Item", gear]],
    ["delete her actor", ["delete", "Actor", { _id: ADA }]],
    ["change who owns her actor", ["update", "Actor", { _id: ADA, "==ownership": { default: 3 } }]],
    ["update another's actor", ["update", "Actor", { _id: SAILOR, name: "Mine" }]],
    ["give another's actor an item", ["create", "Item", gear, `Actor.${SAILOR}`]],
    ["update the actor of another's token", ["update", "Actor", { _id: SAILOR, name: "Mine" }, bosun]],
    ["flag another user", ["update", "User", { _id: TWO, flags: { toy: { a: 1 } } }]],
    ["promote herself", ["update", "User", { _id: ONE, role: 4 }]],
    ["post as someone else", ["create", "ChatMessage", { author: GM }]],
    ["place a token", ["create", "Token", { actorId: ADA }, `Scene.${SCENE}`]],
  ])("may not %s", async (_what, attempt) => {
    const host = await start();
    const before = host.world;
    expect(await (await BareClient.join(host.url, "Player One")).write(...attempt)).toContain("lacks permission");
    expect(host.world).toEqual(before);
  });

  it("may not write a world setting, reset the world, or change a message that was posted to her", async () => {
    const { url } = await start();
    const [gm, player] = [await BareClient.join(url, GM), await BareClient.join(url, ONE)];
    await gm.write("create", "ChatMessage", { _id: NEW_ID, author: GM, whisper: [ONE] });
    expect([
      await player.ask({ kind: "setting", key: "core.time", value: 1, options: {} }),
      await player.ask({ kind: "reset" }),
      await player.write("update", "ChatMessage", { _id: NEW_ID, content: "Edited" }),
    ]).toEqual(Array(3).fill(expect.stringContaining("lacks permission")));
  });
});

describe("even a GM", () => {
  it.each<[string, Attempt]>([
    ["already exists", ["create", "Actor", { _id: ADA, name: "Twin", type: "hero" }]],
    ["16 letters and digits", ["create", "Item", { ...gear, _id: "short" }]],
    ["not among the manifest's documentTypes", ["create", "Actor", { name: "Boo", type: "ghost" }]],
    ["does not exist", ["update", "Actor", { _id: NEW_ID, name: "Nobody" }]],
    ["cannot hold a Token", ["create", "Token", {}, `Actor.${ADA}`]],
    ["must be null", ["update", "Actor", { _id: ADA, name: "Half done", flags: { "-=toy": true } }]],
  ])("is refused with: %s", async (reason, attempt) => {
    const host = await start();
    const before = host.world;
    expect(await (await BareClient.join(host.url, GM)).write(...attempt)).toContain(reason);
    expect(host.world).toEqual(before);
  });
});

it("sanitises the manifest's htmlFields, and no other string", async () => {
  const host = await start();
  const html = '<p class="a" onclick="go()">Hi<script>go()</script></p>';
  const player = await BareClient.join(host.url, ONE);
  await player.write("update", "Actor", { _id: ADA, system: { notes: html, motto: html } });
  expect(host.world.actors[0]?.system).toEqual({ notes: '<p class="a">Hi</p>', motto: html });
});

it("tells every seat of every write in one order, however the network delays them", async () => {
  const { url } = await start({ network: { delay: [0, 20], lostAcks: 0, seed: 7 } });
  const clients = [await BareClient.join(url, GM), await BareClient.join(url, ONE)];
  const rename = (client: BareClient, name: string) => client.write("update", "Actor", { _id: ADA, name });
  await Promise.all(clients.flatMap((client, seat) => [1, 2, 3].map((turn) => rename(client, `${seat}.${turn}`))));

  const heard = ({ notices }: BareClient) =>
    notices.flatMap((notice) => (notice.kind === "write" ? [String(notice.write.entries[0]?.name)] : []));
  await vi.waitFor(() => expect(clients.map((client) => heard(client).length)).toEqual([6, 6]));
  const [first, second] = clients.map(heard);
  expect(second).toEqual(first);
  expect(first?.filter((name) => name.startsWith("1."))).toEqual(["1.1", "1.2", "1.3"]);
});

it("drops a client that sends nonsense, and carries on", async () => {
  const { url } = await start();
  const [gm, broken] = [await BareClient.join(url, GM), await BareClient.join(url, ONE)];
  broken.socket.send("{ not json");
  await once(broken.socket, "close");
  expect(await gm.write("update", "Actor", { _id: ADA, name: "Adela" })).toBe("accepted");
  expect(gm.notices).toContainEqual({ kind: "presence", userId: ONE, active: false });
});

it.each([
  ["systems/toy/templates/gear.hbs", true],
  ["systems/toy/templates/Gear.hbs", false],
  ["systems/other/templates/gear.hbs", false],
  ["systems/toy/../client/index.html", false],
])("sends a template only from the system's folder, by its exact name: %s", async (path, isSent) => {
  const player = await BareClient.join((await start()).url, "Player One");
  await player.ask({ kind: "template", path });
  expect("script" in (player.notices.at(-1) ?? {})).toBe(isSent);
});
