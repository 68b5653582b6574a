import { requireCard } from "../../src/rules/tarot/card-names.ts";
import { Card } from "../play/card.ts";
import { ChallengeWindow } from "../play/challenge.ts";
import { countClicks } from "../play/clicks.ts";
import { item, worldOf } from "../play/delvers.ts";
import { inspector } from "../play/inspect.ts";
import { adventurer, denizen, stack } from "../play/tarot.ts";
import { closeWindow, submit } from "../play/windows.ts";
import { expect, test, type Seat } from "../support/fixtures.ts";

const SWORD = item("Sword", "wormGear", { kind: "weapon", at: "hand", traits: ["keenRiposte"] });
const GHOUL = { health: { value: 3, max: 3 }, defense: { value: 2, max: 2 } };

test.use({
  world: worldOf(
    adventurer("Ysolde", "Player One", {}, { items: [SWORD] }),
    adventurer("Brannock", "Player Two"),
    denizen("Ghoul 1", GHOUL),
    denizen("Ghoul 2", GHOUL),
  ),
});

const cards = (names: string) => names.split(", ");

/** Which of these cards are anywhere in her page, by name or by id. */
async function leaked({ page }: Seat, names: string[]) {
  const html = await page.content();
  return names.filter((name) => new RegExp(`${name}|\\b${requireCard(name).id}\\b`).test(html));
}

test("a GM and two players fight two rounds, and none sees another's cards", async ({ table }) => {
  const seats = await Promise.all(["Gamemaster", "Player One", "Player Two"].map((name) => table.seat(name)));
  const [gm, one, two] = seats;
  const [dooms, ysolde, brannock] = seats.map((seat) => new ChallengeWindow(seat));
  const [inspectGm, inspect] = [await inspector(gm), await inspector(one)];
  async function expectSecrets(...hands: string[]) {
    for (const [index, seat] of seats.entries()) {
      expect(await leaked(seat, cards(hands[index])), `${seat.name}'s own`).toEqual(cards(hands[index]));
      expect(await leaked(seat, hands.toSpliced(index, 1).flatMap(cards)), seat.name).toEqual([]);
    }
  }

  await gm.openPanel("Combat");
  await gm.page.getByRole("button", { name: "Add every token" }).click();
  await expect(gm.page.locator("[data-combatant-id]")).toHaveCount(4);
  await gm.page.getByRole("button", { name: "Roll initiative for Ysolde" }).click();
  const roster = gm.window("Who fights");
  await inspectGm(roster, "who fights");
  const first = [
    "The Hermit, The Chariot, The Empress, The Tower",
    "3 of Cups, 6 of Wands, Queen of Swords, 2 of Cups",
    "King of Cups, 8 of Pentacles, Knight of Wands, 4 of Swords",
  ];
  await stack(gm, ...[first[1], first[2], first[0]].flatMap(cards));
  await submit(roster, "Deal the cards");

  await expect(dooms.tray).toContainText("The GM draws 4 a round");
  await expect(dooms.tray.getByRole("listitem")).toHaveText(["+3 to begin with", "+1 for the kinds of foe"]);
  await ysolde.play("3 of Cups", "Lay as Ysolde's Initiative");
  await brannock.play("King of Cups", "Lay as Brannock's Initiative");
  await dooms.card("The Hermit").click();
  await inspectGm(dooms.root, "laying Initiative");
  await dooms.button("Lay for all 2 of that kind").click();
  await expect(ysolde.status).toHaveText("Every Initiative is laid.");
  await expectSecrets(...first);

  await dooms.advance("Begin the count", "The turn of Ysolde.");
  await ysolde.target("Ghoul 1");
  expect(await countClicks(seats, () => ysolde.play("6 of Wands", "Attack: Sword"))).toBe(2);
  await expect(dooms.fighter("Ghoul 1")).toContainText("H/D 3/1");
  await expect(ysolde.fighter("Ghoul 2").getByAltText("Initiative: The Hermit")).toBeVisible();
  await expect(ysolde.root).not.toContainText(/H\/D|Defense/);
  await ysolde.button("Undo").click();
  await expect(dooms.fighter("Ghoul 1")).toContainText("H/D 3/2");
  await ysolde.card("6 of Wands").click();
  await ysolde.button("Roughhouse…").click();
  await ysolde.button("Trip").click();
  await expect(brannock.fighter("Ghoul 1")).toContainText("Tripped");

  await brannock.card("8 of Pentacles").click();
  await expect(brannock.button("Banter")).toBeDisabled();
  await brannock.button("Dodge").click();
  await brannock.settled();
  await dooms.advance("Count on", "The turn of Ghoul 1 and Ghoul 2.");
  await ysolde.play("Queen of Swords", "Riposte: Sword");
  await dooms.button("Engagement").click();
  await expect(dooms.button("Engagement")).toHaveAttribute("aria-pressed", "true");
  await dooms.button("Zones").click();
  await ysolde.fighter("Ysolde").getByLabel("Zone").fill("<b>Stairs");
  await ysolde.fighter("Ysolde").getByLabel("Zone").blur();
  await expect(brannock.fighter("Ysolde")).toContainText("<b>Stairs");
  await two.run(`await game.actors.getName("Ysolde").sheet.render({ force: true })`);
  await two.window("Ysolde").getByRole("tab", { name: "History" }).click();
  await expect(two.window("Ysolde")).toContainText("Ysolde lays a card face down");
  await expectSecrets("The Chariot, The Empress, The Tower", "Queen of Swords, 2 of Cups", first[2]);
  await closeWindow(two.window("Ysolde"));
  await dooms.advance("Count on", "The turn of Brannock.");

  const second = [
    "The Magician, The Lovers, The Star, The Emperor",
    "5 of Cups, The Fool, 7 of Wands, 9 of Cups",
    "10 of Cups, Page of Wands, 2 of Wands, 5 of Swords",
  ];
  await stack(gm, ...[second[1], second[2], second[0]].flatMap(cards));
  await dooms.advance("Next round", "Waiting for the Initiative");
  await ysolde.play("5 of Cups", /^Lay as/);
  await brannock.play("10 of Cups", /^Lay as/);
  await dooms.play("The Magician", /^Lay for all/);
  await expectSecrets(second[0], `${second[1]}, Queen of Swords`, `${second[2]}, 8 of Pentacles`);

  await dooms.advance("Begin the count", "The turn of Ghoul 1 and Ghoul 2.");
  await dooms.target("Ysolde");
  await dooms.card("The Lovers").click();
  await dooms.tray.getByLabel("Mob").selectOption("2");
  await inspectGm(dooms.root, "a mob");
  const blow = await Card.postedBy(one, () => dooms.button("Attack").click());
  await expect(blow.outcome).toHaveText(["Hit", "The Riposte lands"]);
  await blow.choose("Staggered");
  await expect(dooms.fighter("Ghoul 1")).toContainText(/H\/D 3\/0.*Engaged with Ysolde/s);
  await inspect(blow.root, "an attack and its Riposte");

  await ysolde.card("The Fool").click();
  await ysolde.play("7 of Wands", "Attack: Sword");
  await expect(dooms.fighter("Ghoul 1")).toContainText("H/D 2/0");
  await dooms.target("Brannock");
  await dooms.button("Stun Brannock").click();
  await expect(brannock.tray).toContainText("Brannock is Stunned");
  await brannock.play("2 of Wands", "Discard");
  await brannock.play("5 of Swords", "Play freely");
  await expectSecrets("The Star, The Emperor", "9 of Cups", "10 of Cups, Page of Wands, 8 of Pentacles");

  const end = await Card.postedBy(two, () => dooms.button("End it").click());
  await expect(end.applied).toContainText("Both decks are reshuffled.");
  await expect(brannock.root).toContainText("No Challenge is on.");
  await expect(two.messages).toHaveCount(8);
  expect(await two.run(`return game.actors.find(({ type }) => type === "table").system.cards`)).toEqual([]);
});
