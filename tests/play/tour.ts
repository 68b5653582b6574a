/** A walk past every kind of sheet, tab, editor, prompt and card, for checks that must hold on all of them. */
import type { Locator } from "@playwright/test";
import { expect, test, type Seat } from "../support/fixtures.ts";
import { Card } from "./card.ts";
import { gmBar, useTool } from "./gm.ts";
import type { Inspect } from "./inspect.ts";
import { Sheet } from "./sheet.ts";
import { closeWindow, openEditor } from "./windows.ts";
import { bonds, worldWith } from "./worlds.ts";

/** A world in which Morwen's sheet has something in every list, and Tamsin is Broken. */
export const tourWorld = worldWith({
  Morwen: {
    hurt: { value: 4 },
    experience: 12,
    bonds: bonds({ Isolde: 2, "The Ferrywoman": 1 }),
    advances: [{ id: "advance", kind: "soft" }],
    forward: [{ id: "forward", value: 1, reason: "an omen", from: "" }],
    modifiers: [{ id: "modifier", value: -1, reason: "a fever", stat: "" }],
    injuries: [{ id: "injury", text: "A limp" }],
  },
  Isolde: { bonds: bonds({ Morwen: 1 }) },
  Tamsin: { hurt: { value: 5 } },
});

/** It is taken by a GM, who sees the most. Names match in part, so that it also works in the marked language. */
export class Tour {
  readonly #gm: Seat;
  readonly #inspect: Inspect;

  constructor(gm: Seat, inspect: Inspect) {
    this.#gm = gm;
    this.#inspect = inspect;
  }

  async take(): Promise<void> {
    const morwen = await this.#gm.openActor("Morwen");
    await this.#prompts(morwen);
    await this.#cards(morwen);
    await this.#gmControls();
    await this.#tableTools();
    await this.#sheets(morwen);
  }

  async #prompts(sheet: Locator): Promise<void> {
    await this.#gm.target("Isolde");
    await this.#window(button(sheet, /Options for Lash Out/), "Morwen: Lash Out");
    await this.#gm.target();
    await this.#window(button(sheet, /Roll Flirt/), "at whom?");
    await this.#window(button(sheet, /Spend a Bond on The Ferrywoman/), "Spend a Bond");
    await this.#window(button(sheet, /Add a modifier/), "Add a modifier");
    await this.#window(button(sheet, /^.?Advance.?$/), "Take an Advance");
    await this.#window(button(sheet, /Read Flirt/), "Flirt");
    await sheet.getByRole("tab", { name: "Belongings" }).click();
    await this.#window(button(sheet, /Add an injury/), "Add an injury");
    await this.#window(button(sheet, /^Tallow candles/), "Tallow candles");
    await sheet.getByRole("tab", { name: "Play" }).click();
  }

  async #cards(sheet: Locator): Promise<void> {
    const roll = (move: string, face: number) =>
      Card.postedBy(this.#gm, async () => {
        await this.#gm.scriptDice(face, face);
        await button(sheet, `Roll ${move}`).click();
      });

    const miss = await roll("Endure Pain", 1);
    await this.#unfolded(miss.root, "a miss, asking for a cause");
    await button(miss.root, "Close unapplied").click();
    await miss.root.getByText("Closed by the GM").waitFor();
    await this.#stop(miss.root, "a closed card");

    await this.#unfolded((await roll("Lash Out", 5)).root, "a success, with two choosers");

    const theft = await roll("Steal", 6);
    await button(theft.root, "Apply").click();
    await theft.root.getByText("What did you get?").waitFor();
    await this.#unfolded(theft.root, "an overwhelming success, applied");
    await button(theft.root, "Undo all").click();
    await theft.root.getByText("Undone").waitFor();
    await this.#stop(theft.root, "an undone card");
  }

  async #gmControls(): Promise<void> {
    const gm = this.#gm;
    const bar = gmBar(gm);
    await this.#stop(bar, "the GM's bar");

    await useTool(gm, "Give or ask");
    const giving = gm.window("Give or ask");
    await this.#unfolded(giving, "giving Hurt");
    for (const [deed, field] of [
      ["Bond", "On whom"],
      ["Ask for a move", "Move"],
    ] as const) {
      await giving.getByRole("radio", { name: deed }).check();
      await giving.getByRole("combobox", { name: field }).waitFor();
      await this.#stop(giving, `Give or ask: ${deed}`);
    }
    await closeWindow(giving);

    await this.#window(button(await gm.openPanel("Settings"), "Read the credits"), "Credits");
  }

  async #tableTools(): Promise<void> {
    const gm = this.#gm;
    const bar = gmBar(gm);
    await this.#window(button(bar, "let time pass"), "Let time pass");
    await this.#window(button(bar, "Lines and veils"), "Lines and veils");

    await button(bar, "Pause").click();
    const pause = gm.page.locator(".primrose-pause");
    await this.#stop(pause, "the safety pause");
    await button(pause, "Carry on").click();

    await useTool(gm, "Bonds");
    const web = gm.window("The web of Bonds");
    await this.#stop(web, "the whole web");
    await button(web, "Morwen").click();
    await button(web, "Add a Bond").waitFor();
    await this.#tabs(web, "Morwen's web");
    await closeWindow(web);
  }

  async #sheets(morwen: Locator): Promise<void> {
    const gm = this.#gm;
    await this.#tabs(morwen, "a character");
    await button(morwen, /^.?Edit.?$/).click();
    await morwen.getByRole("tab", { name: "Notes" }).click();
    await openEditor(new Sheet(gm, morwen).notes);
    await this.#stop(morwen, "a character, being edited");
    await closeWindow(morwen);

    const broken = await gm.openActor("Tamsin");
    await this.#stop(broken, "a Broken character");
    await closeWindow(broken);
    await this.#tabs(await gm.openActor("The Abbess"), "an NPC");
    await this.#stop(await gm.openItem("Heal", "Compendia"), "a move, read only");
  }

  async #window(opener: Locator, title: string): Promise<void> {
    await opener.click();
    await this.#stop(this.#gm.window(title), title);
    await closeWindow(this.#gm.window(title));
  }

  async #tabs(sheet: Locator, name: string): Promise<void> {
    await sheet.getByRole("tablist").waitFor();
    for (const tab of await sheet.getByRole("tab").all()) {
      await tab.click();
      await expect(tab).toHaveAttribute("aria-selected", "true");
      await this.#stop(sheet, `${name}: ${await tab.textContent()}`);
    }
  }

  async #unfolded(screen: Locator, name: string): Promise<void> {
    await screen.waitFor();
    for (const fold of await screen.locator("summary").all()) await fold.click();
    await this.#stop(screen, name);
  }

  #stop(screen: Locator, name: string): Promise<void> {
    return stopAt(screen, name, this.#inspect);
  }
}

/** Foundry's own window frame is left out. */
export async function stopAt(screen: Locator, name: string, inspect: Inspect): Promise<void> {
  const ours = screen.and(screen.page().locator(".primrose")).or(screen.locator(".primrose")).first();
  await ours.waitFor();
  await screen.page().mouse.move(0, 0);
  await test.step(name, () => inspect(ours, name));
}

function button(within: Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name });
}
