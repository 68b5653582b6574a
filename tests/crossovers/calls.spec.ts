import { Card } from "../play/card.ts";
import { delver, worldOf } from "../play/delvers.ts";
import { useTool } from "../play/gm.ts";
import { inspector } from "../play/inspect.ts";
import { storedActor } from "../play/ship.ts";
import { adventurer, stack } from "../play/tarot.ts";
import { submit } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

const VEX = { ...delver("Vex", "Player Two", {}), type: "bitch", system: {} };
const ADA = delver("Ada", "Player One", { hp: { value: 9, max: 9 } });

const TRAPS = `<p>[[/save poison -2]]{A bad air} [[/check agility]]{Dodge &lt;i&gt;} [[/harm 2]] [[/save luck]]</p>`;

test.use({ world: worldOf(VEX, ADA, adventurer("Yva", "Player Two")) });

test("the GM asks a mixed group for a roll, from the bar and from links in a journal", async ({ table }) => {
  const [gm, one] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
  const inspect = await inspector(gm);
  const hitPoints = () => storedActor(table, "Ada").system.hp.value;

  await useTool(gm, "Ask for a roll");
  const control = gm.window("Ask for a roll");
  await control.getByLabel("What").selectOption("Save against breath");
  await expect(control.getByRole("listitem")).toHaveText(["Ada (Save: Breath)", "Vex (Hard)", "Yva (Pentacles)"]);
  await control.getByLabel("Harm if she fails").fill("1d4");
  await control.getByLabel("Counted in").selectOption("Hit points");
  await control.getByLabel("Why").fill("A gout of flame");
  await inspect(control, "asking for a roll");
  const asked = await Card.postedBy(gm, () => submit(control, "Ask them"));

  const hers = asked.seenBy(one);
  await expect(hers.choiceOf("Vex").getByRole("button")).toHaveCount(0);
  await one.scriptDice({ face: 2, of: 20 }, { face: 3, of: 4 });
  await hers.choose("Try it");
  await expect(asked.root).toContainText("Passed: 0 of 3");
  expect(hitPoints()).toBe(6);
  await inspect(asked.root, "a call for rolls");

  await stack(gm, { face: 6, of: 6 }, { face: 6, of: 6 }, "King of Cups");
  await asked.root.getByText("GM tools").click();
  await asked.root.getByRole("button", { name: "Try it for all who are left" }).click();
  await expect(asked.root).toContainText("Passed: 2 of 3");

  const page = { name: "Traps", type: "text", text: { content: TRAPS } };
  const journal = { name: "Traps", pages: [page], ownership: { default: 2 } };
  await gm.run(`await JournalEntry.implementation.create(${JSON.stringify(journal)})`);
  for (const seat of [gm, one]) await (await seat.entry("Journal", "Traps")).locator(".name").click();
  await expect(one.window("Traps")).toContainText("“/save luck” is no link. Name one of: poison, breath");

  await gm.window("Traps").getByRole("button", { name: "A bad air" }).click();
  await expect(control.getByLabel("What")).toHaveValue("poison");
  await expect(control.getByLabel("Easier")).toHaveValue("-2");
  await submit(control, "Ask them");
  await expect(gm.messages.last()).toContainText("Save against poison, at −2");

  await one.scriptDice({ face: 1, of: 20 });
  const dodge = await Card.postedBy(one, () =>
    one.window("Traps").getByRole("button", { name: "Dodge <i>" }).press("Enter"),
  );
  await expect(dodge.root).toContainText(/Dodge <i>.*Success/s);

  await gm.target("Ada");
  await gm.window("Traps").getByRole("button", { name: "2 hit points" }).dblclick();
  await table.settled();
  expect(hitPoints()).toBe(4);
  if (process.env.SCREENSHOTS) await gm.page.screenshot({ path: `${process.env.SCREENSHOTS}/links.png` });
});
