import { Card } from "../play/card.ts";
import { Crawl } from "../play/crawl.ts";
import { item, worldOf } from "../play/delvers.ts";
import { inspector } from "../play/inspect.ts";
import { adventurer, stack } from "../play/tarot.ts";
import { expect, test } from "../support/fixtures.ts";

test.use({ world: worldOf(adventurer("Ysolde", "Player One", {}, { items: [item("Hex", "wormSpell", {})] })) });

test("a miscast brings plagues, and the guild meets the Skull Hawkers", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
  const inspect = await inspector(gm);
  const [hers, gms] = await Promise.all([player.openActor("Ysolde"), gm.openActor("Ysolde")]);

  await hers.getByRole("tab", { name: "Talents and spells" }).click();
  const miscast = await Card.postedBy(player, () => hers.getByRole("button", { name: /Interrupted/ }).click());
  await player.scriptDice({ face: 10, of: 10 });
  await miscast.choose("Draw the maleficence");
  const omen = miscast.seenBy(gm);
  await expect(omen.root).toContainText("The one she loves best");
  await expect(miscast.root).toContainText("Something is gathering");
  expect(await player.page.content()).not.toMatch(/Firstborn|loves best/);
  await gm.scriptDice({ face: 4, of: 10 });
  await omen.choose("Draw again");
  await hers.getByRole("tab", { name: "Play" }).click();
  const afflictions = hers.getByRole("region", { name: "Afflictions" });
  await expect(afflictions).toContainText("Wild swarm");
  await expect(afflictions.getByRole("button")).toHaveCount(0);

  await gms.getByRole("button", { name: "Bring a plague" }).click();
  await gm.window("Bring a plague").getByRole("combobox").selectOption("Darkness");
  await inspect(gm.window("Bring a plague"), "bringing a plague");
  await stack(gm, "7 of Cups");
  await gm.page.getByRole("button", { name: "Let it fall" }).click();
  await expect(afflictions).toContainText("within 70 metres, until Day 4");
  await (await gm.entry("Compendia", "Boils")).dragTo(gms.getByRole("region", { name: "Afflictions" }));
  await expect(afflictions).toContainText("Boils");
  await inspect(gms, "a plagued adventurer");

  await stack(player, "Queen of Cups");
  const tested = await Card.postedBy(player, () =>
    hers
      .getByRole("button", { name: /Swords/ })
      .first()
      .click(),
  );
  await tested.seenBy(gm).choose("Bite for 1 Wound");
  await tested.choose("Staggered");
  await expect(tested.root).toContainText("Ysolde's darkest secret");
  await gms.getByRole("button", { name: "Lift Wild swarm" }).click();
  await expect(afflictions).not.toContainText("Wild swarm");

  const grinder = await Crawl.open(gm);
  const met = (await grinder.press("Pass a watch", "XV")).seenBy(player);
  await expect(met.outcome).toHaveText(["Skull Hawker × 23", "Skull Hawker bellows"]);
  await inspect(grinder.root, "the Hawkers");

  await hers
    .getByRole("button", { name: /Pentacles/ })
    .first()
    .click();
  const options = player.window(/Pentacles/);
  await options.getByLabel("It needs stealth").check();
  const sneaked = await Card.postedBy(player, () => options.getByRole("button", { name: /^Draw/ }).click());
  await expect(sneaked.outcome).toHaveText("Ysolde fails");

  const crawl = await Crawl.open(player);
  await player.scriptDice({ face: 1, of: 30 });
  await expect((await crawl.press("Hear an offer")).root).toContainText("NICE SKULL!");
  await grinder.press("Pass a watch", "VIII", "IX");
  for (const row of [/^VIII /, /^IX /]) await expect(grinder.button(row)).toHaveAttribute("aria-pressed", "true");
  await grinder.press("Send them away");
  await expect(crawl.button("Hear an offer")).toBeHidden();
  await grinder.press("Bring the Hawkers");
  await expect(crawl.root).toContainText("Skull Hawker × 23");
});
