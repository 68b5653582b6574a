import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/fixtures.ts";
import { barTool, reach } from "./gm.ts";

/** Classes and spells go by the names that the builder shows. Dice that are not given fall as they will. */
export interface DelverChoices {
  name: string;
  class: string;
  /** Str, Int, Wis, Dex, Con and Cha, each from 6 to 16. */
  scores?: number[];
  level?: number;
  /** The faces of her hit dice and of her 3d6 for money. */
  fortune?: { hitDie: number; hitFaces: number[]; money: number[] };
  takesMoney?: boolean;
  spells?: string[];
}

/** The delver builder's open window, as one seat sees it. */
export class DelverBuilder {
  readonly seat: Seat;
  readonly root: Locator;
  readonly name: Locator;
  readonly scores: Locator;
  readonly level: Locator;
  readonly missing: Locator;

  constructor(seat: Seat) {
    this.seat = seat;
    this.root = seat.window("New delver");
    this.name = this.root.getByRole("textbox", { name: /^.?Name.?$/ });
    this.scores = this.root.locator(".primrose-ability__score");
    this.level = this.root.getByRole("spinbutton", { name: "Level" });
    this.missing = this.root.getByRole("status", { name: "Still to do" }).getByRole("listitem");
  }

  /** Opens it from the table's bar, or with another button, such as a sheet's. */
  static async open(seat: Seat, button = barTool(seat, "New delver")) {
    await reach(button);
    const builder = new DelverBuilder(seat);
    await builder.name.waitFor();
    return builder;
  }

  button(name: string): Locator {
    return this.root.getByRole("button", { name });
  }

  /** The radio button or box of a class, a spell, the pack or the money. */
  option(name: string): Locator {
    const named = { name: new RegExp(`^⟦?${name}⟧?$`) };
    return this.root.getByRole("radio", named).or(this.root.getByRole("checkbox", named));
  }

  /** It is typed where the builder has put the focus, so that no click goes uncounted. */
  async typeName(name: string) {
    await expect(this.name).toBeFocused();
    await this.seat.page.keyboard.press("ControlOrMeta+a");
    await this.seat.page.keyboard.insertText(name);
  }

  async rollAbilities(scores: number[] = []) {
    const faces = scores.flatMap((score) => [Math.floor((score - 4) / 2), Math.ceil((score - 4) / 2)]);
    if (faces.length) await this.seat.scriptDice(...faces);
    await this.button("Roll abilities").click();
    await expect(this.scores.first()).toHaveText(/\d/);
  }

  async rollFortune({ level, fortune }: Pick<DelverChoices, "level" | "fortune"> = {}) {
    if (level !== undefined) {
      await this.level.click();
      await this.level.fill(String(level));
    }
    if (fortune)
      await this.seat.scriptDice(...fortune.hitFaces.map((face) => ({ face, of: fortune.hitDie })), ...fortune.money);
    await this.button("Roll hit points and money").click();
    await expect(this.level).toBeHidden();
  }

  /** Presses Finish, and returns the window of the sheet that opens in the builder's place. */
  async finish(): Promise<Locator> {
    const sheet = this.seat.window(await this.name.inputValue());
    await this.button("Finish").click();
    await expect(this.root).toBeHidden();
    await sheet.waitFor();
    return sheet;
  }
}

/** Builds a delver from the table's bar, and returns her sheet's window. A player needs a GM on, or a blank delver. */
export async function buildDelver(seat: Seat, choices: DelverChoices): Promise<Locator> {
  const builder = await DelverBuilder.open(seat);
  await builder.typeName(choices.name);
  await builder.rollAbilities(choices.scores);
  await builder.option(choices.class).click();
  await builder.rollFortune(choices);
  if (choices.takesMoney) await builder.option("Take the money").click();
  for (const spell of choices.spells ?? []) await builder.option(spell).click();
  return builder.finish();
}
