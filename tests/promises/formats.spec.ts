/** Each format's fixture is a world that its release saved. None is ever edited or made again. */
import { readdirSync, readFileSync } from "node:fs";
import { flattenObject } from "../../preview/data/objects.ts";
import { Card } from "../play/card.ts";
import { storedActor } from "../play/ship.ts";
import { expect, test } from "../support/fixtures.ts";

const FIXTURES = readdirSync(import.meta.dirname)
  .flatMap((file) => /^format-(\d+)\.json$/.exec(file)?.[1] ?? [])
  .map(Number)
  .sort((a, b) => a - b);

const LOADED = `return {
  invalid: [game.actors, game.items, game.messages, ...game.actors.map(({ items }) => items)].flatMap((each) => [...each.invalidDocumentIds]),
  actors: game.actors.map((each) => each.toObject()),
  items: game.items.map((each) => each.toObject()),
  messages: game.messages.map((each) => each.toObject()),
}`;

/** Returns whatever would not draw. */
const DRAW_EVERYTHING = `
  const faults = [];
  const strays = game.scenes.contents[0].tokens.filter(({ actorLink }) => !actorLink).map(({ actor }) => actor);
  for (const document of [...game.actors, ...strays, ...game.items]) {
    const sheet = await document.sheet.render({ force: true });
    if (!sheet.element.querySelector(".primrose-sheet")) faults.push(document.name);
    await sheet.close();
  }
  for (const { id } of game.messages) {
    const card = document.querySelector('[data-message-id="' + id + '"] .primrose-card');
    if (!card?.dataset.state || ["lost", "unfinished"].includes(card.dataset.state)) faults.push(id);
  }
  return faults;
`;

/** Every value under `system`, by where it is. */
function valuesIn(documents): Record<string, unknown> {
  const systems = documents.flatMap(({ _id, system, items = [] }) => [
    [_id, system],
    ...items.map((item) => [`${_id}/${item._id}`, item.system]),
  ]);
  return flattenObject(Object.fromEntries(systems));
}

for (const format of FIXTURES) {
  const saved = JSON.parse(readFileSync(new URL(`format-${format}.json`, import.meta.url), "utf8"));

  test.describe(`a world of format ${format}`, () => {
    test.use({ world: saved });

    test("opens whole, and play goes on where it stopped", async ({ table }) => {
      // With no GM on, nothing is written.
      const player = await table.seat("Player 1");
      const loaded = await player.run(LOADED);
      expect(loaded.invalid).toEqual([]);
      for (const kind of ["actors", "items", "messages"]) {
        const [was, is] = [valuesIn(saved[kind]), valuesIn(loaded[kind])];
        for (const [path, value] of Object.entries(was)) {
          if (JSON.stringify(is[path]) !== JSON.stringify(value))
            expect({ [path]: is[path] }).toMatchObject({ [path]: value });
        }
      }

      const delver = () => storedActor(table, "Delver 1").system;
      const { xp, hp } = structuredClone(delver());
      const gm = await table.seat("Gamemaster");
      await expect.poll(() => delver().xp, "the request that waited for a GM").toBeGreaterThan(xp);
      await table.settled();
      expect(await gm.run(DRAW_EVERYTHING)).toEqual([]);

      const cardWith = async (seat, text: string) =>
        new Card(seat, await seat.messages.filter({ hasText: text }).getAttribute("data-message-id"));
      const riddle = await cardWith(player, "An old riddle");
      await riddle.choose("Try it");
      await expect(riddle.applied).toContainText("Intelligence");
      await (await cardWith(gm, "An old fall")).root.getByRole("button", { name: /^Undo/ }).last().click();
      await expect.poll(() => delver().hp.value).toBe(hp.value + 3);

      if (format !== FIXTURES.at(-1)) return;
      const missing = await gm.run(`
        const saved = ${JSON.stringify({ Actor: saved.actors, Item: saved.items, ChatMessage: saved.messages }, ["Actor", "Item", "ChatMessage", "type"])};
        return Object.entries(saved).flatMap(([name, all]) =>
          game.documentTypes[name].filter((type) => type !== "base" && !all.some((each) => each.type === type)));
      `);
      expect(missing, "Types that the newest fixture lacks").toEqual([]);
      expect(table.world.settings["primrose.format"], "The format of the newest fixture").toBe(format);
    });
  });
}
