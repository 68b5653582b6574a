/** The action that is timed: one player rolls Flirt, and another's choice gives each character a Bond. */
import { SHARE_BONDS } from "../play/flirt.ts";
import { expect, type Seat, type Table } from "../support/fixtures.ts";
import { sit, type OpenTable } from "./fixtures.ts";
import { newWorld, PLAYERS, SCRATCH_PAD } from "./worlds.ts";

export interface Timing {
  /** From the click until the other seat shows the result, in milliseconds. */
  shown: number;
  /** From the click until the control is laid out as busy, and the page is free to paint it. */
  answered: number;
  /** The writes that the result had to wait for. */
  writes: number;
}

const CHOICE = `.chat-message:last-child [data-do=answer]`;

/** Clicks in the page, so that none of Playwright's own time is counted. */
async function click({ selector, text }: { selector: string; text: string }) {
  const control = [...document.querySelectorAll(selector)].find(({ textContent }) => textContent.includes(text));
  const at = performance.now();
  control.click();
  if (control.ariaBusy !== "true") throw new Error(`"${text}" did not show that it was clicked.`);
  await scheduler.postTask(() => control.offsetHeight, { priority: "user-blocking" });
  return { at: performance.timeOrigin + at, answered: performance.now() - at };
}

/** Leaves a promise of the moment at which every selector matches. */
function watchFor(selectors: string[]): void {
  globalThis.seen = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!selectors.every((selector) => document.querySelector(selector))) return;
      observer.disconnect();
      resolve(performance.timeOrigin + performance.now());
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}

/** Whoever has the next turn renames a journal entry, as soon as she hears of the last renaming. */
function takeTurns(pad: string): void {
  Hooks.on("updateJournalEntry", ({ name }) => {
    const left = Number(name);
    if (!left) globalThis.heardLast?.(performance.timeOrigin + performance.now());
    else if (game.user.isGM) game.journal.get(pad).update({ name: String(left - 1) });
  });
}

/** A GM, who writes, and two players. The roller has both characters' sheets open. */
export class Players {
  readonly table: Table;
  readonly gm: Seat;
  readonly roller: Seat;
  readonly chooser: Seat;

  private constructor(table: Table, seats: Seat[]) {
    this.table = table;
    [this.gm, this.roller, this.chooser] = seats;
  }

  static async at(table: Table): Promise<Players> {
    const players = new Players(table, await Promise.all(["Gamemaster", ...PLAYERS].map((user) => sit(table, user))));
    for (const { page } of table.seats) await page.evaluate(takeTurns, SCRATCH_PAD);
    await players.roller.target("Witch 2");
    await players.roller.run(`
      for (const name of ["Witch 2", "Witch 1"]) await game.actors.getName(name).sheet.render({ force: true });`);
    await table.settled();
    return players;
  }

  async roll(): Promise<Timing> {
    await this.roller.scriptDice(4, 5);
    const last = this.table.world.messages.at(-1)?._id;
    const card = `.chat-message:last-child:not([data-message-id="${last}"]) .primrose-dice__total`;
    const button = { selector: `[id$="${this.#stored("Witch 1")._id}"] .primrose-move__roll`, text: "Flirt" };
    return this.#time(this.roller, button, this.chooser, [card], "ChatMessage.");
  }

  async choose(): Promise<Timing> {
    await this.chooser.page.locator(`${CHOICE}:enabled`, { hasText: SHARE_BONDS }).waitFor();
    const gained = (holder: string, on: string) => {
      const { _id, system } = this.#stored(holder);
      const count = system.bonds?.find(({ name }) => name === on)?.count ?? 0;
      return `[id$="${_id}"] [aria-label$="${holder} holds on ${on}: ${count + 1}"]`;
    };
    const hearts = [gained("Witch 1", "Witch 2"), gained("Witch 2", "Witch 1")];
    return this.#time(this.chooser, { selector: CHOICE, text: SHARE_BONDS }, this.roller, hearts, "Actor.");
  }

  /** As a step goes: the first write is one player's, the rest are the GM's, and the other player hears the last. */
  async bareWrites(count: number): Promise<number> {
    await this.chooser.run("globalThis.seen = new Promise((resolve) => (globalThis.heardLast = resolve));");
    const at = await this.roller.run<number>(`
      game.journal.get("${SCRATCH_PAD}").update({ name: "${count - 1}" });
      return performance.timeOrigin + performance.now();`);
    return (await this.chooser.page.evaluate<number>("seen")) - at;
  }

  async #time(clicker: Seat, control, watcher: Seat, selectors: string[], lastWrite: string): Promise<Timing> {
    const before = this.table.writes.length;
    await watcher.page.evaluate(watchFor, selectors);
    const { at, answered } = await clicker.page.evaluate(click, control);
    const shown = (await watcher.page.evaluate<number>("seen")) - at;
    await this.#rest();
    const writes = this.table.writes.slice(before).findLastIndex(({ uuid }) => uuid.startsWith(lastWrite)) + 1;
    expect(writes).toBeGreaterThan(1);
    return { shown, answered, writes };
  }

  /** Until every seat has seen the desks cleared, and has drawn what followed. */
  async #rest(): Promise<void> {
    const isClear = () => !game.users.some(({ flags }) => Object.keys(flags.primrose?.requests ?? {}).length);
    const rest = async ({ page }: Seat) => {
      await page.waitForFunction(isClear, undefined, { polling: 25 });
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    };
    await Promise.all(this.table.seats.map(rest));
  }

  #stored(name: string) {
    return this.table.world.actors.find((actor) => actor.name === name);
  }
}

let played: Table | undefined;

/** A table at which the action has been played once, and that everyone has left. Campaigns copy their past from it. */
export async function playOnce(open: OpenTable): Promise<Table> {
  if (played) return played;
  const players = await Players.at(await open(newWorld()));
  await players.roll();
  await players.choose();
  for (const seat of players.table.seats) await seat.leave();
  return (played = players.table);
}
