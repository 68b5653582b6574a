import { Card } from "../play/card.ts";
import { ChallengeWindow } from "../play/challenge.ts";
import { delver, monster, worldOf } from "../play/delvers.ts";
import { inspector } from "../play/inspect.ts";
import { Sheet } from "../play/sheet.ts";
import { storedActor } from "../play/ship.ts";
import { adventurer, stack } from "../play/tarot.ts";
import { submit } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

const d = (of: number, ...faces: number[]) => faces.map((face) => ({ face, of }));

const HIGH = { id: "high", key: "PRIMROSE.Affliction.high", value: 5, start: 0, length: 36_000 };
const VEX = {
  ...delver("Vex", "Player One", {}, { itemsFromPacks: ["basic-moves/lash-out", "basic-moves/endure-pain"] }),
  type: "bitch",
  system: { afflictions: [HIGH] },
};
const BLOW = { id: "fists", name: "Clumsy blow", count: 2, damage: "1d8", brings: "sickness" };
const ZOMBIE = {
  ...monster("Zombie", { hp: { value: 20, max: 20 }, fixedHp: true, attacks: [BLOW] }),
  prototypeToken: { name: "Zombie", actorLink: true },
};

test.use({ world: worldOf(VEX, adventurer("Yva", "Player One", { modifiers: [HIGH] }), ZOMBIE) });

test("a Dungeon Bitch and an adventurer trade blows with a zombie, each in her own rules", async ({ table }) => {
  const [gm, one] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
  const inspect = await inspector(one);
  const hitPoints = () => storedActor(table, "Zombie").system.hp.value;

  await gm.target("Vex", "Yva");
  const zombie = await gm.openActor("Zombie");
  await gm.scriptDice(...d(8, 7, 2));
  const swing = zombie.getByRole("button", { name: "Attack with 2 × Clumsy blow" });
  const blows = (await Card.postedBy(gm, () => swing.click())).seenBy(one);
  await gm.closeWindows();
  await expect(blows.choiceOf("Vex")).toContainText("Endure Pain, with 2 Hurt from Clumsy blow at stake.");
  await expect(blows.choiceOf("Yva")).toContainText("Clumsy blow, with 1 Wound at stake");
  await inspect(blows.root, "two blows");

  await stack(one, "2 of Cups");
  await blows.choose("Draw");
  await stack(one, "King of Cups");
  await blows.choiceOf("Yva").getByRole("button", { name: /^Push/ }).click();
  await expect(blows.applied).toContainText("Yva makes a Test of Fate with Pentacles, and passes.");

  await one.scriptDice(...d(6, 1, 1));
  const pain = await Card.postedBy(one, () => blows.choose("Roll it"));
  await expect(pain.modifiers).toContainText(["Lotus high"]);
  await pain.choose("Apply");
  await expect(pain.applied).toContainText("Vex takes 2 Hurt");
  await one.scriptDice(...d(6, 1, 1), ...d(20, 9));
  await pain.choose("Roll the save");
  await expect(pain.applied).toContainText("Vex has the zombie sickness, and 9 hours to live.");

  const vex = await Sheet.open(one, "Vex");
  await expect(vex.hurt).toHaveCount(2);
  await expect(vex.rows("Afflictions")).toContainText([/\+2\s*Lotus high.*left/s, "starts in 9 hours"]);
  await inspect(vex.root, "afflictions");
  await vex.button("Remove Lotus high").click();
  await expect(vex.rows("Afflictions")).toHaveCount(1);

  await one.target("Zombie");
  const lash = await vex.roll("Lash Out", [5, 5]);
  await lash.choose("She takes 1 Hurt");
  await one.scriptDice(...d(6, 4, 5));
  await lash.choose("Deal 2d6 damage");
  await expect.poll(hitPoints).toBe(11);
  await one.closeWindows();

  const hers = await Sheet.open(one, "Yva");
  await expect(hers.rows("Lasting favor")).toContainText([/Favor\s*Lotus high.*left/s]);
  await hers.button("Remove Lotus high").click();
  await expect(hers.rows("Lasting favor")).toHaveCount(0);
  await one.closeWindows();

  await gm.target();
  const roster = await ChallengeWindow.muster(gm, "Zombie");
  await stack(
    gm,
    "3 of Cups",
    "Queen of Swords",
    "2 of Wands",
    "4 of Wands",
    "The Empress",
    "The Hermit",
    "The Chariot",
    "The Tower",
  );
  await submit(roster, "Deal the cards");
  const [dooms, yva] = [new ChallengeWindow(gm), new ChallengeWindow(one)];
  await yva.play("3 of Cups", "Lay as Yva's Initiative");
  await dooms.play("The Hermit", "Lay as Zombie's Initiative");
  await dooms.advance("Begin the count", "The turn of Yva.");
  await expect(yva.button("Target Zombie"), "her token's target").toHaveAttribute("aria-pressed", "true");
  await one.scriptDice(...d(6, 6));
  await yva.play("Queen of Swords", /^Attack/);
  await expect(one.chat).toContainText("Zombie counts 1 Wound as 1d6 hit points: 6.");
  await expect(dooms.fighter("Zombie")).toContainText("5 / 20 HP");
  expect(hitPoints()).toBe(5);
});
