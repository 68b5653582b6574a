import { Crawl } from "../play/crawl.ts";
import { item, worldOf } from "../play/delvers.ts";
import { inspector } from "../play/inspect.ts";
import { adventurer, stack } from "../play/tarot.ts";
import { expect, test } from "../support/fixtures.ts";

const stub = item("Stub", "wormGear", { kind: "light", at: "hand", lit: true, flickers: { value: 1, max: 3 } });
const itemsFromPacks = ["torch", "rations", "bedroll", "firewood"].map((slug) => `tarot-gear/${slug}`);

const table = (name: string, count: number) => ({
  _id: `table${name}`.padEnd(16, "0"),
  name,
  formula: `1d${count}`,
  results: Array.from({ length: count }, (_, index) => ({
    _id: `row${index + 1}x`.padEnd(16, "0"),
    description: `<p>&lt;b&gt;${index + 1}: beside a High [even: Priest | odd: Priestess]</p>`,
    range: [index + 1, index + 1],
  })),
});

test.use({
  world: {
    ...worldOf(
      adventurer(
        "Ysolde",
        "Player One",
        { gold: 160, conditions: { injured: true } },
        { items: [stub], itemsFromPacks },
      ),
      adventurer("Brannock", "Player Two", { gold: 10 }),
    ),
    tables: [table("Mornings", 21), table("Short", 6)],
  },
});

test("a guild crawls by torchlight, camps, and carouses in the City", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
  const [inspectGM, inspect] = await Promise.all([inspector(gm), inspector(player)]);
  const [grinder, crawl] = await Promise.all([Crawl.open(gm), Crawl.open(player)]);

  const met = await grinder.press("Pass a watch", "XVII", "9 of Cups");
  await expect(met.root).toContainText("with 9 mourners");
  await expect(grinder.button(/^XVII /)).toHaveAttribute("aria-pressed", "true");
  await expect(met.seenBy(player).title).toHaveText("A watch passes");
  expect(await player.page.content()).not.toMatch(/mourn|major-17|Random encounter/);
  await met.openGmTools();
  await met.choose("Show everyone row XVII");
  await expect(met.seenBy(player).root).toContainText("with 9 mourners");

  const guttered = (await grinder.press("Move carefully", "XXI", "II")).seenBy(player);
  await expect(guttered.outcome).toHaveText("Torches gutter");
  await expect(crawl.member("Brannock")).toContainText("No light");
  await guttered.choose("Light: Torch");
  await expect(crawl.member("Brannock")).toContainText("Dim light");
  await expect(crawl.member("Ysolde").getByRole("img", { name: "3 of 3 flickers left" })).toBeVisible();
  await inspect(crawl.root, "a player's crawl");

  await grinder.root.getByText("Tables, time and tax").click();
  const chosen = grinder.root.getByRole("combobox", { name: "Meatgrinder" });
  await chosen.selectOption({ label: "Short" });
  await expect(gm.page.getByText("The table Short has no row for VII")).toBeVisible();
  await expect(chosen).toHaveValue("");
  await (await gm.entry("Tables", "Mornings")).dragTo(grinder.root.getByText("Hangover table"));
  await expect(grinder.root.getByLabel("Hangover table")).toHaveValue(/Mornings/);
  await grinder.root.getByLabel("A watch lasts").selectOption("10 minutes");
  await grinder.button(/^XI /).click();
  await expect(grinder.button(/^XI /)).toHaveAttribute("aria-pressed", "true");
  await grinder.button("Din").click();
  await expect(crawl.root).toContainText("every Meatgrinder draw is two");
  await inspectGM(grinder.root, "the Meatgrinder");
  await expect((await grinder.press("Loud noise", "XVI", "X")).outcome).toHaveText("Random encounter");
  await grinder.button("Din").click();
  await expect(crawl.root).not.toContainText("every Meatgrinder draw is two");

  const camp = await grinder.press("Make camp");
  const night = camp.seenBy(player);
  await inspect(night.root, "Camp Actions");
  await night.choose("Fellowship");
  await expect(crawl.member("Brannock")).toContainText("Charged Bonds: 1");
  await camp.answerFor("Brannock", "Update Maps");
  await expect(night.applied).toContainText("Brannock maps the rooms");
  await camp.choose("Break bread");
  await night.choose("Eat a ration");
  await expect(grinder.member("Ysolde")).toContainText("Rations: 0");
  await stack(gm, "VI");
  await camp.choose("Draw for the night");
  await expect(crawl.member("Brannock")).toContainText("Stressed Missed a meal");
  await night.choose("Clear Injured");
  await expect(grinder.member("Ysolde")).not.toContainText("Injured");
  await camp.choose("Strike camp");
  await expect(night.applied).toContainText("Brannock lacks two of a bedroll, a tent and a fire");
  await expect(crawl.member("Ysolde")).not.toContainText("Stressed");

  const city = await grinder.press("Go to the City");
  const spree = city.seenBy(player);
  await spree.choose("Common, 50 gold: burn Bonds");
  await stack(player, "XVIII");
  await spree.choose("Carouse: 30 gold for 2 XP");
  await expect(city.root).toContainText("<b>18: beside a High Priestess");
  await city.choose("Restock and leave");
  await expect(grinder.button(/^XVII /)).toHaveAttribute("aria-pressed", "false");

  const compendia = await gm.openPanel("Compendia");
  await compendia.getByText("Tarot Decks").click();
  await expect(compendia.getByText("The Players' Deck")).toBeVisible();
});
