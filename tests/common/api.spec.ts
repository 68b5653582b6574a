import { Card } from "../play/card.ts";
import { delver, monster, worldOf } from "../play/delvers.ts";
import { storedActor } from "../play/ship.ts";
import { expect, test, type Seat } from "../support/fixtures.ts";

const ADA = delver("Ada", "Player One", { hp: { value: 9, max: 9 } });
const RAT = monster("Rat", { hp: { value: 8, max: 8 }, fixedHp: true });

test.use({ world: worldOf(ADA, RAT) });

const LISTEN = `globalThis.heard = []; Hooks.on("primrose.stepApplied", (step) => heard.push(step));`;
const ada = JSON.stringify(`Actor.${ADA._id}`);
const heardBy = (seat: Seat) => seat.run<string[]>("return heard.map(({ type, title }) => `${type} ${title}`)");

test("a macro rolls, harms and undoes, and every seat hears of the steps that she may see", async ({ table }) => {
  const [gm, one] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
  for (const seat of [gm, one]) await seat.run(LISTEN);
  const hitPoints = () => storedActor(table, "Ada").system.hp.value;

  await one.scriptDice({ face: 4, of: 20 }, { face: 19, of: 20 });
  const open = await one.run(`return game.primrose.roll(foundry.utils.fromUuidSync(${ada}), "str")`);
  expect(open).toMatchObject({ status: "done", total: 4, tone: "good", user: "userPlayerOne000" });
  const blind = await one.run<object>(`return game.primrose.roll(${ada}, "dex", { mode: "blind" })`);
  expect(Object.keys(blind).sort()).toEqual(["action", "home", "status", "step"]);

  await one.run(`globalThis.fall = await game.primrose.harm(${ada}, 3, { reason: "A fall" })`);
  expect(hitPoints()).toBe(6);
  expect(await one.run("return game.primrose.undo(fall)")).toMatchObject({ status: "done", type: "undo" });
  expect(hitPoints()).toBe(9);

  await table.settled();
  expect(await heardBy(one)).toEqual(["start Strength check", "start Harm", "undo Harm"]);
  expect(await heardBy(gm)).toEqual(["start Strength check", "start Dexterity check", "start Harm", "undo Harm"]);

  const refused = await one.run(`return game.primrose.harm("Actor.${RAT._id}", 1)`);
  expect(refused).toEqual({ status: "refused", reason: expect.stringContaining("Rat") });
  for (const [call, cause] of [
    [`roll(${ada}, "swords")`, /Ada has no roll named "swords". She can roll: str,/],
    [`harm(${ada}, "lots")`, /Bad argument "amount"/],
    [`harm(${ada}, 1, { units: "hurt" })`, /Bad argument "units"/],
    [`heal("Actor.nobody", 1)`, /No actor in this world has the UUID "Actor.nobody"/],
    [`askSave(undefined, "poison")`, /Expected an actor, a token or a UUID/],
  ] as const) {
    await expect(one.run(`await game.primrose.${call}`)).rejects.toThrow(cause);
  }

  // The shipped macros, from the hotbar.
  const panel = await gm.openPanel("Compendia");
  await panel.locator("[data-pack='primrose.macros'] summary").click();
  const macros = await panel.locator("[data-pack='primrose.macros'] [data-entry-id]").all();
  expect(macros).toHaveLength(5);
  for (const [index, macro] of macros.entries()) await macro.dragTo(gm.hotbarSlot(index + 1));
  const press = (name: RegExp) => gm.page.locator("#hotbar").getByRole("button", { name }).click();

  await press(/^Harm/);
  await expect(gm.notifications).toContainText("Target a token first");
  await gm.target("Ada", "Rat");
  await gm.scriptDice(5);
  const harm = await Card.postedBy(gm, () => press(/^Harm/));
  await expect(harm.applied).toContainText(["Rat"]);
  await expect.poll(hitPoints).toBe(4);
  await press(/^Heal/);
  await expect.poll(hitPoints).toBe(5);
  await expect.poll(() => heardBy(gm)).toContain("start Healing");
  await press(/^Undo/);
  await expect.poll(hitPoints).toBe(4);

  for (const [macro, asked] of [
    [/poison/, /poison/i],
    [/strength/, /strength/i],
  ]) {
    const call = (await Card.postedBy(gm, () => press(macro))).seenBy(one);
    await expect(call.root).toContainText(asked);
    await expect(call.choiceOf("Ada").getByRole("button").first()).toBeEnabled();
  }
});
