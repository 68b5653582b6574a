import { countClicks } from "../play/clicks.ts";
import { item, worldOf } from "../play/delvers.ts";
import { Divination, LICINIUS, SWORD_AND_LANTERN } from "../play/divination.ts";
import { barTool, useTool } from "../play/gm.ts";
import { inspector } from "../play/inspect.ts";
import { stored } from "../play/worlds.ts";
import { expect, test } from "../support/fixtures.ts";

const talents = [
  item("Bedside Manner", "talent", { path: "cups", description: "<p>The dying feel better for it.</p>" }),
  item("Old Tongues", "talent", { path: "cups" }),
  item("Shield Wall", "talent", { path: "swords" }),
];

test.use({ world: { ...worldOf(), items: talents.map((talent) => ({ ...talent, ownership: { default: 2 } })) } });

test("a player divines Licinius in 4 clicks and another from real cards, and the GM deals an NPC", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
  const inspect = await inspector(player);
  const itemsOf = (name: string) =>
    Object.fromEntries(stored(table, name).items.map((each) => [each.name, each.system]));
  let divination = new Divination(player);
  const page = divination.root.locator(".window-content");
  const turnsDue = () =>
    divination.root
      .locator(".primrose-place__face")
      .evaluateAll((faces) => faces.map((face) => parseFloat(getComputedStyle(face).animationDelay)));

  const clicks = await countClicks([gm, player], async () => {
    await player.page.emulateMedia({ reducedMotion: "no-preference" });
    divination = await Divination.open(player);
    await divination.type("Licinius");
    await divination.lay([...LICINIUS.toSpliced(2, 0, "The Fool"), ...SWORD_AND_LANTERN]);
    const due = await turnsDue();
    expect([...new Set(due)].sort((a, b) => a - b)).toEqual(due);
    await player.page.emulateMedia({ reducedMotion: "reduce" });
    expect(await turnsDue()).toEqual(Array(18).fill(0));
    await expect(divination.results).toContainText([
      ...["Human", "East", "Cups 4", "Swords 3", "Wands 1", "Silent Friar", "Numb Hunter", "Twisted Raider"],
      ...["Sword", "Book", "Light armour", "Lantern"],
    ]);
    await expect(page).toContainText("Swords is taken. An odd card walks left, to Wands.");
    await expect(page).toContainText("The Fool came as card 3");
    await divination.type("Varro", "We <b>keep</b> quiet");
    await divination.root.getByRole("radio", { name: "Bedside Manner" }).click();
    await expect(page).toContainText("The dying feel better for it.");
    await inspect(page, "a spread");
    await divination.finish();
  });
  expect(clicks).toBe(4);
  expect(stored(table, "Licinius")).toMatchObject({
    ownership: { userPlayerOne000: 3 },
    system: {
      ...{ kith: "Human", kin: "East", epithet: "House Varro: “We <b>keep</b> quiet”" },
      attributes: { swords: 3, pentacles: 2, cups: 4, wands: 1 },
      motifs: ["Silent Friar", "Numb Hunter", "Twisted Raider"],
    },
  });
  expect(itemsOf("Licinius")).toMatchObject({
    "Bedside Manner": { training: 7 },
    "Old Tongues": { training: 0 },
    Sword: { at: "hand" },
    "Light armour": { at: "belt" },
  });

  await player.closeWindows();
  await gm.run(`await Actor.implementation.create({ name: "Grubb", type: "adventurer", ownership: { default: 3 } })`);
  await table.settled();
  const blank = await player.openActor("Grubb");
  divination = await Divination.open(player, blank.getByRole("button", { name: "Divine" }));
  await divination.root.getByRole("radio", { name: "I have a real deck" }).click();
  await player.page.keyboard.press("Enter");
  await divination.type("king of cups", "2 of wands", "the fool");
  await expect(page).toContainText("Set the Fool aside");
  await inspect(page, "a real deck");
  await divination.root.getByRole("textbox", { name: "Card 3" }).fill("Q Swords");
  await divination.lay();
  await expect(player.messages.last()).toContainText("typed in from a real deck: 3");
  const read = await divination.results.allTextContents();
  expect(read.slice(0, 3)).toEqual(["Underfolk", "Your choice", "Swords 4"]);

  await player.closeWindows();
  divination = await Divination.open(player);
  await expect(divination.results).toHaveText(read);
  await expect(divination.button("Lay")).toHaveCount(0);
  await expect(divination.button("Finish")).toBeDisabled();
  await divination.root.getByRole("radio", { name: "Troll" }).click();
  await divination.root.getByRole("combobox", { name: "Talent from your kin" }).fill("Hard to Kill");
  await divination.root.getByRole("radio", { name: "Choose my own" }).click();
  await divination.finish();
  expect(stored(table, "Grubb").system.kin).toBe("Troll");
  expect(Object.keys(itemsOf("Grubb"))).toEqual(["Hard to Kill", "Shield Wall"]);
  await expect(barTool(player, "Deal an NPC")).toHaveCount(0);

  await gm.page.emulateMedia({ reducedMotion: "reduce" });
  await useTool(gm, "Deal an NPC");
  const spread = gm.window("Deal an NPC");
  const aspect = (name: string) => spread.locator(`[data-aspect="${name}"] .primrose-place__result`);
  await spread.getByRole("button", { name: "Deal the cards" }).click();
  const name = (await aspect("name").textContent())!;
  await (
    await inspector(gm)
  )(spread.locator(".window-content"), "an NPC");
  await gm.run(`
    const tables = await game.packs.get("primrose.tarot-divination").getDocuments();
    const { name, flags } = tables.find(({ flags }) => flags.primrose.slug === "npc-secrets").toObject();
    await RollTable.implementation.create({ name, flags, formula: "1d2", results: [{ range: [1, 2], name: "Is <i>three</i> goblins" }] });
  `);
  await spread.getByRole("button", { name: "Deal again: Secret" }).click();
  await expect(aspect("secret")).toHaveText("Is <i>three</i> goblins");
  await spread.getByRole("button", { name: "Make the denizen" }).click();
  await expect(gm.window(name)).toBeVisible();
  expect(stored(table, name).system.gmNotes).toContain("Is &lt;i&gt;three&lt;/i&gt; goblins");
  await player.openActor(name);
  expect(await player.page.content()).not.toContain("goblins");
});
