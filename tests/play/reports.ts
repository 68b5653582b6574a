import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/fixtures.ts";
import { submit } from "./windows.ts";

/** The window in which a play report is written. */
export class ReportForm {
  readonly root: Locator;
  readonly title: Locator;
  readonly text: Locator;
  readonly link: Locator;

  constructor(seat: Seat) {
    this.root = seat.window("Play report");
    this.title = this.root.getByLabel("Title");
    this.text = this.root.getByLabel("What happened");
    this.link = this.root.getByLabel("Or a link");
  }

  /** `sheet` is her delver's. */
  static async open(seat: Seat, sheet: Locator): Promise<ReportForm> {
    await sheet.getByRole("tab", { name: "Company" }).click();
    await sheet.getByRole("button", { name: /Write a report|Continue the draft/ }).click();
    return new ReportForm(seat);
  }

  async write({ title, text, link }: { title?: string; text?: string; link?: string }): Promise<void> {
    if (title !== undefined) await this.title.fill(title);
    if (text !== undefined) await this.text.fill(text);
    if (link !== undefined) await this.link.fill(link);
  }

  file(): Promise<void> {
    return submit(this.root, "File the report");
  }
}

/** A party's Chronicle tab. */
export class Chronicle {
  readonly sheet: Locator;

  constructor(sheet: Locator) {
    this.sheet = sheet;
  }

  static async open(seat: Seat, party: string): Promise<Chronicle> {
    const sheet = await seat.openActor(party);
    await sheet.getByRole("tab", { name: "Chronicle" }).click();
    return new Chronicle(sheet);
  }

  report(title: string): Locator {
    return this.sheet.getByRole("article", { name: title });
  }

  async approve(title: string): Promise<void> {
    await this.report(title).getByRole("button", { name: "Approve for 100 XP" }).click();
    await expect(this.report(title).getByText("Approved", { exact: true })).toBeVisible();
  }
}
