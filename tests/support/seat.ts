import { expect, type Locator, type Page } from "@playwright/test";
import { switchHostileStyles } from "./hostile.ts";

declare const CONFIG: { Dice: { randomUniform: () => number } };
declare const foundry: {
  applications: { instances: Map<string, { hasFrame: boolean; close(): Promise<unknown> }> };
};

/** A number is a face of a d6. */
export type ScriptedDie = number | { face: number; of: number };
export type Panel = "Actors" | "Items" | "Journal" | "Tables" | "Combat" | "Compendia" | "Settings";

/** One browser tab, seated as one user. */
export class Seat {
  readonly name: string;
  readonly page: Page;
  /** The log, whose messages are also in `messages`. */
  readonly chat: Locator;
  readonly messages: Locator;
  /** Each has the class `info`, `warning` or `error`. */
  readonly notifications: Locator;
  /** The dialog that was opened last. */
  readonly dialog: Locator;
  readonly tooltip: Locator;

  constructor(name: string, page: Page) {
    this.name = name;
    this.page = page;
    this.chat = page.locator("#chat .chat-log");
    this.messages = this.chat.locator("> .chat-message");
    this.notifications = page.locator("#notifications .notification");
    this.dialog = page.locator("dialog.application").last();
    this.tooltip = page.locator("#tooltip");
  }

  async whenReady(): Promise<void> {
    await this.page.locator("body[data-ready]").waitFor({ state: "attached", timeout: 20_000 });
  }

  async leave(): Promise<void> {
    await this.page.close();
  }

  async reload(): Promise<void> {
    await this.page.reload({ waitUntil: "commit" });
    await this.whenReady();
  }

  /** Fixes the next dice that this tab rolls, in place of any that were scripted before. Later ones are random. */
  async scriptDice(...dice: ScriptedDie[]): Promise<void> {
    const uniforms = dice.map((die) => (typeof die === "number" ? { face: die, of: 6 } : die));
    await this.page.evaluate(
      (queue) => {
        CONFIG.Dice.randomUniform = () => queue.shift() ?? Math.random();
      },
      uniforms.map(({ face, of }) => 1 - (face - 0.5) / of),
    );
  }

  /** Runs the body of an async function in the page, as a macro would be run, and returns its result as JSON. */
  async run<Result = unknown>(script: string): Promise<Result> {
    const json = await this.page.evaluate<string | undefined>(`(async () => {${script}\n})().then(JSON.stringify)`);
    return (json === undefined ? undefined : JSON.parse(json)) as Result;
  }

  /** The open window whose title contains `title`. */
  window(title: string | RegExp): Locator {
    return this.page.locator(".application", { has: this.page.locator(".window-title", { hasText: title }) });
  }

  async closeWindows(): Promise<void> {
    await this.page.evaluate(async () => {
      for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
    });
  }

  async openPanel(name: Panel): Promise<Locator> {
    await this.page.getByRole("navigation", { name: "Panels" }).getByRole("button", { name }).click();
    return this.page.locator("#panel");
  }

  /** A row of a directory or of a compendium, which can be dragged. */
  async entry(panel: Exclude<Panel, "Combat" | "Settings">, name: string): Promise<Locator> {
    const list = await this.openPanel(panel);
    for (const pack of await list.locator("details").all()) {
      if ((await pack.getAttribute("open")) === null) await pack.locator("summary").click();
    }
    return list.locator("[data-entry-id]", { has: this.#nameButton(name) });
  }

  async openActor(name: string): Promise<Locator> {
    return this.#openSheet(await this.entry("Actors", name));
  }

  async openItem(name: string, panel: "Items" | "Compendia" = "Items"): Promise<Locator> {
    return this.#openSheet(await this.entry(panel, name));
  }

  /** Creates an actor as a GM does, from the directory. Returns the sheet that opens. */
  async createActor(name: string, type: string): Promise<Locator> {
    await (await this.openPanel("Actors")).getByRole("button", { name: "Create Actor" }).click();
    await this.dialog.getByLabel("Name").fill(name);
    await this.dialog.getByLabel("Type").selectOption(type);
    await this.dialog.locator("[data-action=ok]").click();
    return this.openActor(name);
  }

  /** The rows of the token list that have this name. */
  token(name: string): Locator {
    return this.page.locator("#tokens [data-token-id]", { has: this.#nameButton(name) });
  }

  async placeToken(actorName: string): Promise<void> {
    const tokens = this.page.locator("#tokens [data-token-id]");
    const before = await tokens.count();
    await (await this.entry("Actors", actorName)).getByRole("button", { name: /^Place/ }).click();
    await expect(tokens).toHaveCount(before + 1);
  }

  /** Opens the sheet of a token's actor. `token` is a name, or a row where several share one. */
  async openToken(token: string | Locator): Promise<Locator> {
    const row = this.#tokenRow(token);
    await row.locator(".name").click();
    const own = this.page.locator(`.application[id*="-Token-${await row.getAttribute("data-token-id")}-"]`);
    const isLinked = (await row.getAttribute("data-linked")) !== null;
    return visible(isLinked ? this.#sheetOf(await row.getAttribute("data-actor-id")) : own);
  }

  /** Unfolds a token's statuses (`[data-status-id]`) and a GM's Hide, Show and Delete buttons. */
  async tokenControls(token: string | Locator): Promise<Locator> {
    const row = this.#tokenRow(token);
    const controls = row.locator(".token-controls");
    if (!(await controls.isVisible())) await row.getByRole("button", { name: /^Controls/ }).click();
    return controls;
  }

  /** Targets exactly these tokens. */
  async target(...tokens: (string | Locator)[]): Promise<void> {
    const targeted = this.page.locator("#tokens").getByRole("button", { name: /^Target/, pressed: true });
    while ((await targeted.count()) > 0) await targeted.first().click();
    for (const token of tokens) {
      await this.#tokenRow(token)
        .getByRole("button", { name: /^Target/ })
        .click();
    }
  }

  hotbarSlot(slot: number): Locator {
    return this.page.locator(`#hotbar [data-slot="${slot}"]`);
  }

  async setRollMode(mode: "public" | "gm" | "blind" | "self"): Promise<void> {
    await this.page.getByLabel("Roll mode", { exact: true }).selectOption(mode);
  }

  async say(text: string): Promise<void> {
    const input = this.page.getByLabel("Chat message", { exact: true });
    await input.fill(text);
    await input.press("Enter");
  }

  async clearChat(): Promise<void> {
    await this.page.getByRole("button", { name: "Clear chat log" }).click();
    await this.dialog.locator("[data-action=yes]").click();
    await expect(this.messages).toHaveCount(0);
  }

  /** Goes from light to dark or back, and leaves the focus and the pointer where they are. */
  async switchTheme(): Promise<void> {
    await this.page.getByLabel("Switch theme").dispatchEvent("click");
  }

  /** The hostile stylesheet is on when a page loads. */
  async setHostileStyles(on: boolean): Promise<void> {
    await switchHostileStyles(this.page, on);
  }

  #nameButton(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  #tokenRow(token: string | Locator): Locator {
    return typeof token === "string" ? this.token(token) : token;
  }

  /** A sheet's id ends with its document's UUID. */
  #sheetOf(documentId: string | null): Locator {
    return this.page.locator(`.application[id$="-${documentId}"]:not([id*="-Token-"])`);
  }

  async #openSheet(row: Locator): Promise<Locator> {
    await row.locator(".name").click();
    return visible(this.#sheetOf(await row.getAttribute("data-entry-id")));
  }
}

async function visible(locator: Locator): Promise<Locator> {
  await locator.waitFor();
  return locator;
}
