import { readFileSync } from "node:fs";
import { everyTypeWorld, oneOfEveryType } from "../play/every-type.ts";
import { expect, test, type Seat } from "../support/fixtures.ts";

const SCRIPTS = ["typist", "proofreader", "visitor"].map((name) =>
  readFileSync(new URL(`${name}.js`, import.meta.url), "utf8"),
);

/** Expects no fault, and returns the kinds of place in which she has read the text. */
async function placesRead(seat: Seat): Promise<string[]> {
  const { faults, seen } = await seat.run<{ faults: string[]; seen: string[] }>("return proofreader.report()");
  expect.soft(faults, seat.name).toEqual([]);
  return seen.map((place) => place.split(" ")[0]);
}

test.use({ world: everyTypeWorld });

test("awkward text in every name and text field stays text, and stays inside its window", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const uuids = await oneOfEveryType(gm);
  const sheets = JSON.stringify(uuids);
  await gm.page.evaluate(SCRIPTS.join("\n"));

  await test.step("the GM presses one of every button", () =>
    gm.run(`
      visitor.loadDice();
      await typist.fillWorld({ formulas: false });
      await typist.nameUsersAndTokens();
      await visitor.visitSheets(${sheets}, /./);
      await visitor.visitTools(/./);
      await visitor.visitCards();
    `));

  await test.step("she rolls again, with the text in every formula", () =>
    gm.run(`
      await typist.fillWorld({ formulas: true });
      await visitor.visitSheets(${sheets}, /^(roll|attack|cast|use|fire|fish|rest)/);
      await visitor.visitTools();
    `));
  const everywhere = [...Object.keys(uuids), "card", "dialog", "notification"];
  expect(await placesRead(gm)).toEqual(expect.arrayContaining(everywhere));

  await test.step("a player reads what she may see, some of it only in part", async () => {
    const player = await table.seat(await gm.run(`return game.users.find(({ isGM }) => !isGM).name`));
    await player.page.evaluate(SCRIPTS.join("\n"));
    await player.run(`await visitor.visitSheets(${sheets}); await visitor.visitTools(); await visitor.visitCards();`);
    expect(await placesRead(player)).toEqual(expect.arrayContaining(["bitch", "npc", "monster", "denizen", "card"]));
  });
});
