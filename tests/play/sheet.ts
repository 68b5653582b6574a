import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/fixtures.ts";
import { Card } from "./card.ts";
import { pick, submit } from "./windows.ts";

export type Dice = [number, number];

/** An actor's open sheet, as one seat sees it. */
export class Sheet {
  readonly seat: Seat;
  readonly root: Locator;
  readonly name: Locator;
  /** The marked pips of each track. */
  readonly hurt: Locator;
  readonly experience: Locator;
  readonly notes: Locator;
  readonly gmNotes: Locator;

  constructor(seat: Seat, root: Locator) {
    const marked = (name: string) =>
      root.getByRole("group", { name, exact: true }).getByRole("button", { pressed: true });
    this.seat = seat;
    this.root = root;
    this.name = root.getByLabel("Name", { exact: true });
    this.hurt = marked("Hurt");
    this.experience = marked("Experience");
    this.notes = root.locator("[data-notes=shared]");
    this.gmNotes = root.locator("[data-notes=gm]");
  }

  static async open(seat: Seat, actor: string): Promise<Sheet> {
    return new Sheet(seat, await seat.openActor(actor));
  }

  button(name: string | RegExp): Locator {
    return this.root.getByRole("button", { name, exact: true });
  }

  /** The button that rolls a move or a stat. */
  rollButton(move: string): Locator {
    return this.button(new RegExp(`^Roll ${move}\\b`));
  }

  /** The rows under one of the current tab's headings, such as "Modifiers". */
  rows(section: string): Locator {
    return this.root.getByRole("region", { name: section, exact: true }).getByRole("listitem");
  }

  async showTab(name: string): Promise<Locator> {
    const named = { name: new RegExp(`^⟦?${name}⟧?$`) };
    await this.root.getByRole("tab", named).click();
    const panel = this.root.getByRole("tabpanel", named);
    await panel.waitFor();
    return panel;
  }

  /** Shows the history, and returns its lines, newest first. */
  async showHistory(): Promise<Locator> {
    return (await this.showTab("History")).getByRole("listitem");
  }

  /** Expects her to hold exactly these Bonds, by the name of whom they are on. The tab that lists them must be shown. */
  async expectBonds(bonds: Record<string, number>): Promise<void> {
    const hearts = this.rows("Bonds").getByRole("img", { name: /^Bonds that/ });
    const held = async () => {
      const labels = await hearts.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel ?? ""));
      const counts = labels.map((label) => /holds on (.+): (\d+)$/.exec(label) ?? []);
      return Object.fromEntries(counts.map(([, name, count]) => [name, Number(count)]).filter(([, count]) => count));
    };
    await expect(this.root.getByRole("region", { name: "Bonds" })).toBeVisible();
    await expect.poll(held).toEqual(bonds);
  }

  /** Rolls a move or a stat with one click, and names its target in the picker if `at` is given. */
  roll(move: string, dice: Dice, { at }: { at?: string } = {}): Promise<Card> {
    return Card.postedBy(this.seat, async () => {
      await this.seat.scriptDice(...dice);
      await this.rollButton(move).click();
      if (at) await pick(this.seat, at);
    });
  }

  async openOptions(move: string): Promise<Locator> {
    await this.button(`Options for ${move}`).click();
    return this.seat.window(`: ${move}`);
  }

  rollFromOptions(options: Locator, dice: Dice): Promise<Card> {
    return Card.postedBy(this.seat, async () => {
      await this.seat.scriptDice(...dice);
      await submit(options, /^Roll 2d6/);
    });
  }

  async openSpending(other: string): Promise<Locator> {
    await this.button(`Spend a Bond on ${other}`).click();
    return this.seat.window(`Spend a Bond on ${other}`);
  }

  async addModifier(value: number, reason: string, reach: string): Promise<void> {
    await this.button("Add a modifier").click();
    const prompt = this.seat.window("Add a modifier");
    await prompt.getByLabel("Modifier", { exact: true }).fill(String(value));
    await prompt.getByLabel("Reason").fill(reason);
    await prompt.getByLabel("Applies to").selectOption({ label: reach });
    await submit(prompt, "Put it on her sheet");
  }
}
