import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/fixtures.ts";
import { barTool, reach } from "./gm.ts";
import { Sheet } from "./sheet.ts";

/** Classes, stats, moves and spells go by the names that the builder shows. */
export interface Choices {
  name: string;
  class: string;
  /** The stat that takes the +1. Hard, unless told. */
  raise?: string;
  /** A move that her class requires may be listed or left out. */
  moves: string[];
  spells?: string[];
  weapon?: string;
  answers?: string[];
}

export const ANSWERS = ["A wedding", "The miller", "More than I say"];

/** The builder's open window, as one seat sees it. */
export class Builder {
  readonly seat: Seat;
  readonly root: Locator;
  readonly name: Locator;
  readonly answers: Locator;
  readonly destination: Locator;
  readonly missing: Locator;
  readonly finishButton: Locator;

  constructor(seat: Seat) {
    this.seat = seat;
    this.root = seat.window("New character");
    this.name = this.root.getByRole("textbox", { name: /^.?Name.?$/ });
    this.answers = this.root.getByRole("region", { name: "Three questions" }).getByRole("textbox");
    this.destination = this.root.getByRole("combobox", { name: "Goes onto" });
    this.missing = this.root.getByRole("status", { name: "Still to do" }).getByRole("listitem");
    this.finishButton = this.root.getByRole("button", { name: "Finish" });
  }

  /** Opens it from the table's bar, or with another button, such as a sheet's. */
  static async open(seat: Seat, button = barTool(seat, "New character")): Promise<Builder> {
    await reach(button);
    const builder = new Builder(seat);
    await builder.name.waitFor();
    return builder;
  }

  /** The box or radio button of a class, a stat, a move or a spell. */
  option(name: string): Locator {
    const named = { name: new RegExp(`^⟦?${name}⟧?$`) };
    return this.root.getByRole("radio", named).or(this.root.getByRole("checkbox", named));
  }

  /** The whole card of a class, a move or a spell. */
  offer(name: string): Locator {
    return offerIn(this.root, name);
  }

  /** Text is typed wherever the builder has put the focus, so that no click goes uncounted. */
  async choose({ name, raise = "Hard", moves, spells = [], weapon, answers = ANSWERS, ...choices }: Choices) {
    const { keyboard } = this.seat.page;
    await expect(this.name).toBeFocused();
    await keyboard.press("ControlOrMeta+a");
    await keyboard.insertText(name);
    await this.option(choices.class).click();
    await expect(this.answers.first()).toBeFocused();
    for (const answer of answers) {
      await keyboard.insertText(answer);
      await keyboard.press("Enter");
    }
    await this.option(raise).click();
    for (const move of moves) if (await this.option(move).count()) await this.option(move).click();
    for (const spell of spells) await this.option(spell).click();
    if (!weapon) return;
    await this.root.getByLabel("Her favoured weapon").click();
    await keyboard.insertText(weapon);
  }

  /** Presses Finish, and returns the sheet that opens in the builder's place. */
  async finish(): Promise<Sheet> {
    const name = await this.name.inputValue();
    await this.finishButton.click();
    await expect(this.root).toBeHidden();
    const sheet = this.seat.window(name);
    await sheet.waitFor();
    return new Sheet(this.seat, sheet);
  }
}

export function offerIn(window: Locator, name: string): Locator {
  const title = window.page().locator(".primrose-offer__name").getByText(name, { exact: true });
  return window.locator(".primrose-offer", { has: title });
}

/** Builds a character from the table's bar. A player needs a GM on, or an empty actor of her own. */
export async function buildCharacter(seat: Seat, choices: Choices): Promise<Sheet> {
  const builder = await Builder.open(seat);
  await builder.choose(choices);
  return builder.finish();
}
