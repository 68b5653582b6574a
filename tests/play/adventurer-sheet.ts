import { useTool } from "./gm.ts";
import type { Locator } from "@playwright/test";
import type { Seat } from "../support/fixtures.ts";
import { Card } from "./card.ts";
import { Sheet } from "./sheet.ts";
import { submit } from "./windows.ts";

/** The open sheet of an adventurer or a denizen. */
export class AdventurerSheet extends Sheet {
  static override async open(seat: Seat, actor: string): Promise<AdventurerSheet> {
    return new AdventurerSheet(seat, await seat.openActor(actor));
  }

  /** The filled pips. */
  points(track: "Resolve" | "Lore"): Locator {
    return this.root.getByRole("group", { name: track }).getByRole("button", { pressed: true });
  }

  get conditions(): Locator {
    return this.root.getByRole("group", { name: "Conditions" }).getByRole("button", { pressed: true });
  }

  field(label: string): Locator {
    return this.root.getByLabel(label, { exact: true });
  }

  /** On the Gear tab. */
  place(name: "Hands" | "Belt" | "Pack"): Locator {
    return this.root.getByRole("region", { name, exact: true });
  }

  tile(name: string, within = this.root): Locator {
    return within.getByRole("button", { name: new RegExp(`^${name}\\b`) });
  }

  async gearMenu(name: string): Promise<Locator> {
    await this.tile(name).first().click();
    return this.seat.window(`Handle ${name}`);
  }

  async handle(name: string, button: string): Promise<void> {
    await submit(await this.gearMenu(name), button);
  }
}

/** Uses the GM's control. `choices` are the names of its switches, such as "Piercing". */
export async function bestow(gm: Seat, to: string, ...choices: string[]): Promise<Card> {
  await useTool(gm, "Wound or heal");
  const window = gm.window("Wound or heal");
  await window.getByRole("checkbox", { name: to }).check();
  for (const name of choices) await window.getByRole("radio", { name }).check();
  return Card.postedBy(gm, () => submit(window, "Apply it"));
}
