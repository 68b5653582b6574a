import type { Seat } from "../support/fixtures.ts";
import { FRAME, median, ms, record, repeats } from "./figures.ts";
import { expect, sit, test } from "./fixtures.ts";
import { playOnce } from "./play.ts";
import { profiled } from "./profile.ts";
import { campaign, relive } from "./worlds.ts";

const SAMPLES = repeats(21);
const SHEETS = { "Dungeon Bitches": "Witch 1", "old-school": "Delver 1", tarot: "Seeker 1" };
/** On top of her usual kit. Both games have each of these. */
const LOOT =
  "arrows bolts crossbow crowbar dagger grappling-hook hammer lantern mace mirror pole polearm tinderbox waterskin wine";

/** Times redraws from the call to the end of layout. Her name changes each time, so that none can be skipped. */
async function redraws({ id, count }: { id: string; count: number }): Promise<number[]> {
  const actor = game.actors.get(id);
  const samples = [];
  for (let sample = 0; sample < count; sample++) {
    actor.updateSource({ name: `Name ${sample}` });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    await actor.sheet.render();
    actor.sheet.element.getBoundingClientRect();
    samples.push(performance.now() - start);
  }
  return samples;
}

/** Times moves of the slider to 20 dice, until the odds are laid out. The pull changes too, so none is remembered. */
async function slides(count: number): Promise<number[]> {
  const slide = async (dice: number, pull: number) => {
    game.actors.getName("Ship").updateSource({ system: { maelstrom: { pull } } });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    const drawn = new Promise((resolve) => Hooks.once("renderShipSheet", resolve));
    const slider = Object.assign(document.querySelector("[data-helm-dice]"), { value: dice });
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await drawn;
    document.querySelector(`[data-action=steer][data-dice="${dice}"]`).getBoundingClientRect();
    return performance.now() - start;
  };
  const samples = [];
  for (let sample = 0; sample < count; sample++) samples.push(await slide(19, 2).then(() => slide(20, 1)));
  return samples;
}

async function openSheet(seat: Seat, id: string) {
  await seat.closeWindows();
  await seat.run(`await game.actors.get("${id}").sheet.render({ force: true });`);
  return seat.page.locator(`.application[id$="${id}"]`);
}

async function slowestTab(seat: Seat, id: string) {
  const tabs = [];
  for (const tab of await (await openSheet(seat, id)).getByRole("tab").all()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-selected", "true");
    const time = median(await seat.page.evaluate(redraws, { id, count: SAMPLES }));
    tabs.push({ tab: (await tab.textContent()).trim(), time });
  }
  return tabs.toSorted((a, b) => b.time - a.time)[0];
}

test("redrawing each game's sheet, and the maelstrom's odds", async ({ open }) => {
  const played = await playOnce(open);
  const world = campaign(played, 1);
  const named = (name: string) => world.actors.find((actor) => actor.name === name);
  const pairs = Array.from({ length: 50 }, () =>
    ["Delver", "Seeker"].map((who) => [1, 2].map((n) => named(`${who} ${n}`))),
  );
  relive(played, pairs.flat());
  for (const [name, pack] of Object.entries({ "Delver 1": "equipment", "Seeker 1": "tarot-gear" }))
    named(name).itemsFromPacks.push(...LOOT.split(" ").map((slug) => `${pack}/${slug}`));
  named("Ship").system.maelstrom = { stage: "caught", pull: 1 };
  named("Ship").itemsFromPacks = ["seas/maelstrom"];
  const table = await open(world);
  const gm = await sit(table, "Gamemaster");
  await table.settled();

  const recordFrame = (what: string, time: number) =>
    record({ what, measured: ms(time), target: ms(FRAME), holds: time <= FRAME });
  await profiled([gm], async () => {
    for (const [which, name] of Object.entries(SHEETS)) {
      const { tab, time } = await slowestTab(gm, named(name)._id);
      recordFrame(`Redrawing a full ${which} sheet, on its slowest tab (${tab})`, time);
    }
    await openSheet(gm, named("Ship")._id);
    recordFrame("The maelstrom's odds at 20 dice", median(await gm.page.evaluate(slides, SAMPLES)));
  });
});
