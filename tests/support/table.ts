import { setTimeout } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { startHost, type Host, type HostOptions } from "../../preview/server/host.ts";
import type { WriteRecord } from "../../preview/server/relay.ts";
import type { Generation, World } from "../../preview/shared/world.ts";
import type { Browsers } from "./browsers.ts";
import { Problems } from "./problems.ts";
import { Seat } from "./seat.ts";

export interface SeatOptions {
  theme?: "light" | "dark";
  /** "xx" wraps every string of the English file in ⟦ ⟧. */
  language?: string;
}

type Setup = Omit<HostOptions, "port" | "onWrite">;

const QUIET_MS = 300;

/** One server with its own world, and the seats taken at it. */
export class Table {
  /** Every accepted write, oldest first, with one record for each document. */
  readonly writes: WriteRecord[] = [];
  readonly problems = new Problems();
  readonly #browsers: Browsers;
  readonly #setup: Setup;
  /** Each user has her own browser, so two tabs of one user share their client settings. */
  readonly #firstTabs = new Map<string, Promise<Page>>();
  readonly #seats: Seat[] = [];
  readonly #cuts = new Map<string, { writesLeft: number; resolve(): void }>();
  #host!: Host;

  private constructor(browsers: Browsers, setup: Setup) {
    this.#browsers = browsers;
    this.#setup = setup;
  }

  static async open(browsers: Browsers, setup: Setup): Promise<Table> {
    const table = new Table(browsers, setup);
    // Another program may have taken the port since.
    await table.#start(browsers.port).catch(() => table.#start(0));
    browsers.port = table.#host.port;
    return table;
  }

  get version(): Generation {
    return this.#setup.generation;
  }

  get url(): string {
    return this.#host.url;
  }

  /** The world as the server has stored it. */
  get world(): World {
    return this.#host.world;
  }

  get seats(): Seat[] {
    return this.#seats.filter(({ page }) => !page.isClosed());
  }

  /** Opens a tab as this user, and waits until `ready` has fired in it. */
  async seat(userName: string, { theme = "light", language = "en" }: SeatOptions = {}): Promise<Seat> {
    const user = this.world.users.find(({ name }) => name === userName);
    if (!user) throw new Error(`The world has no user named "${userName}"`);
    const page = await this.#newTab(userName);
    const seat = new Seat(userName, page);
    this.#seats.push(seat);
    this.problems.watch(page, userName);
    await page.emulateMedia({ colorScheme: theme });
    await page.goto(`${this.url}game?seat=${user._id}&lang=${language}`, { waitUntil: "commit" });
    await seat.whenReady();
    return seat;
  }

  /** Lets problems that match pass, and fails the test if none does. */
  expectProblem(pattern: RegExp): void {
    this.problems.expect(pattern);
  }

  /**
   * Drops every tab of `user` as soon as `afterWrites` more of her requests have landed, or now if that is 0. She does
   * not hear of the last one, and what she has already sent is lost. A reload connects her again.
   */
  cutOff({ user, afterWrites }: { user: string; afterWrites: number }): { happened: Promise<void> } {
    const happened = new Promise<void>((resolve) => this.#cuts.set(user, { writesLeft: afterWrites, resolve }));
    this.#countDown(user, 0);
    return { happened };
  }

  /** Waits until nothing has been written for a while. Use it before asserting that something did not happen. */
  async settled(): Promise<void> {
    for (let seen = -1; seen !== this.writes.length || !this.#host.isIdle;) {
      seen = this.writes.length;
      await setTimeout(QUIET_MS);
      // A busy page answers late, and may write when it does.
      await Promise.all(this.seats.map(({ page }) => page.evaluate(() => undefined)));
    }
  }

  /** Stops the server, starts it again on the saved world, and reloads every open seat. */
  async restart(): Promise<void> {
    await this.#host.close();
    await this.#start(this.#host.port);
    await Promise.all(this.seats.map((seat) => seat.reload()));
  }

  /** The tabs of a test that failed are closed as they stand, which lets Playwright describe them. */
  async close({ keepTabs }: { keepTabs: boolean }): Promise<void> {
    const blank = `${this.url}lobby.json`;
    const tabs = await Promise.all(this.#firstTabs.values());
    await Promise.all(tabs.map((tab) => (keepTabs ? this.#browsers.takeBack(tab, blank) : tab.context().close())));
    await this.#host.close();
  }

  async #start(port: number): Promise<void> {
    const onWrite = (records: WriteRecord[]) => {
      this.writes.push(...records);
      if (records[0]) this.#countDown(records[0].user, 1);
    };
    this.#host = await startHost({ ...this.#setup, port, onWrite });
  }

  #countDown(user: string, writes: number): void {
    const cut = this.#cuts.get(user);
    if (!cut) return;
    cut.writesLeft -= writes;
    if (cut.writesLeft > 0) return;
    this.#cuts.delete(user);
    this.#host.disconnect(user);
    cut.resolve();
  }

  async #newTab(userName: string): Promise<Page> {
    const first = this.#firstTabs.get(userName);
    if (first) return (await first).context().newPage();
    const lent = this.#browsers.lend();
    this.#firstTabs.set(userName, lent);
    return lent;
  }
}
