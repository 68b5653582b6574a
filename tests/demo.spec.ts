import world from "../preview/demo/world.json" with { type: "json" };
import { expect, test } from "./support/fixtures.ts";

test.use({ world });

test("every actor of the demo world loads, and has a sheet that opens", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const shown = await gm.run(`
    const names = [];
    for (const actor of game.actors.filter(({ type }) => type !== "table")) {
      const sheet = await actor.sheet.render({ force: true });
      names.push(sheet.element.querySelector("[name=name]").value);
      await sheet.close();
    }
    return names;
  `);
  expect(shown).toEqual(world.actors.filter(({ type }) => type !== "table").map(({ name }) => name));
});
