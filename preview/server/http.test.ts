import { once } from "node:events";
import { symlink, writeFile } from "node:fs/promises";
import { get, type IncomingMessage } from "node:http";
import { expect, it } from "vitest";
import { BareClient } from "../testing/client.ts";
import { useToyHosts } from "../testing/hosts.ts";
import { GM } from "../testing/toy.ts";

const { start, path: scratchPath } = useToyHosts();

/** Unlike `fetch`, this sends the path and the headers exactly as they are given. */
async function statusOf(port: number, path: string, headers = {}) {
  const [response] = (await once(get({ host: "127.0.0.1", port, path, headers }), "response")) as [IncomingMessage];
  return response.resume().statusCode;
}

it("serves the lobby and the system under the route prefix only", async () => {
  const { port, url } = await start();
  expect(await (await fetch(new URL("/", url))).text()).toBe("The lobby");
  expect(await statusOf(port, "/preview/systems/toy/lang/en.json")).toBe(200);
  expect(await statusOf(port, "/systems/toy/lang/en.json")).toBe(404);
});

it("serves nothing outside its folders, nor under a name in the wrong case", async () => {
  const { port } = await start();
  await writeFile(scratchPath("private.txt"), "Private");
  await symlink(scratchPath("private.txt"), scratchPath("toy/link.txt"));
  const paths = [
    "../private.txt",
    "../world/world.json",
    "systems/toy/../private.txt",
    "systems/toy/%2e%2e%2fprivate.txt",
    "systems/toy/link.txt",
    "systems/toy/lang/EN.json",
    "systems/toy/lang",
    "systems/toy/%",
  ];
  for (const path of paths) expect(await statusOf(port, `/preview/${path}`), path).toBe(404);
});

it("answers only requests whose Host and Origin are its own", async () => {
  const { port, url } = await start();
  expect(await statusOf(port, "/preview/", { Host: `localhost:${port}` })).toBe(200);
  expect(await statusOf(port, "/preview/", { Host: `elsewhere.invalid:${port}` })).toBe(403);
  expect(await statusOf(port, "/preview/", { Origin: "http://elsewhere.invalid" })).toBe(403);
  await expect(BareClient.join(url, GM, "http://elsewhere.invalid")).rejects.toThrow("403");
  expect((await BareClient.join(url, GM, new URL(url).origin)).notices[0]?.kind).toBe("welcome");
});
